"""Tells a body's format, by its bytes before its label, and reads it."""

import html
import json
import re
from dataclasses import replace

from deepeval_kit.core.files.encoding import UndecodableError
from deepeval_kit.sources.reading.charset import decode_body
from deepeval_kit.sources.reading.document import CUT_AT_CHARACTERS, MAX_CHARACTERS, Document, printable, unreadable
from deepeval_kit.sources.reading.html import read_html
from deepeval_kit.sources.reading.walls import Sight, find_wall

_PAGE = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.{0,2000}?-->\s*){0,5}<(?:!doctype html|html|head|body)\b", re.I | re.S
)
_TAG = re.compile(r"<[a-zA-Z][^<>]*>")
_XML_TAG = re.compile(r"<[^<>]*>")
_INLINE_TAG = re.compile(r"</?(?:sup|sub|i|em|italic|bold|strong)>")
_MAX_TITLE = 300


def read_document(data: bytes, content_type: str, *, screen: bool = True) -> Document:
    """With `screen`, an error page, a paywall and the like are told from content."""
    document = _read(data, content_type, screen)
    text = printable(document.text[:MAX_CHARACTERS]).strip()
    if document.status == "ok" and not any(map(str.isalnum, text)):
        document = replace(document, status="unreadable", reason="there is no text in it")
    if document.status == "ok" and len(document.text) > MAX_CHARACTERS:
        document = replace(document, reason=CUT_AT_CHARACTERS)
    title = " ".join(printable(document.title).split())[:_MAX_TITLE]
    return replace(document, text=text if document.status == "ok" else "", title=title)


def _read(data: bytes, content_type: str, screen: bool) -> Document:
    if data.lstrip()[:5] == b"%PDF-" or ("pdf" in content_type and b"%PDF-" in data[:1024]):
        # Most batches hold few PDFs, and pypdf is slow to import.
        from deepeval_kit.sources.reading.pdf import read_pdf

        return read_pdf(data)
    try:
        text = decode_body(data, content_type)
    except UndecodableError as error:
        return unreadable(str(error))
    if text.lstrip().startswith(("{", "[")) and (values := _json_text(text)) is not None:
        return Document(text=values)
    if text.lstrip().startswith("<?xml") and not _PAGE.match(text) and "html" not in content_type:
        return Document(text=_xml_text(text))
    labelled = "html" in content_type or "xml" in content_type
    unlabelled = not content_type.startswith("text/") and text.lstrip().startswith("<")
    if _PAGE.match(text) or ((labelled or unlabelled) and _TAG.search(text)):
        return read_html(text, screen=screen)
    if screen and (wall := find_wall(Sight(text=text.strip(), lines=text.strip().splitlines()))):
        return wall
    return Document(text=text)


def _xml_text(text: str) -> str:
    """One line for each run of text. No parser is used, so no entity is expanded or fetched."""
    marked = text.replace("<![CDATA[", "").replace("]]>", "").replace("<sup>", "^")
    runs = (" ".join(run.split()) for run in _XML_TAG.split(_INLINE_TAG.sub("", marked)))
    return html.unescape("\n".join(filter(None, runs)))


def _json_text(text: str) -> str | None:
    """One `path: value` line for each value, with numbers as they were written."""
    try:
        pending = [("", json.loads(text, parse_float=str, parse_int=str, strict=False))]
    except (ValueError, RecursionError):
        return None
    lines, size = [], 0
    while pending and size <= MAX_CHARACTERS:
        path, value = pending.pop()
        if isinstance(value, dict):
            pending.extend((f"{path}.{key}".lstrip("."), inner) for key, inner in reversed(value.items()))
        elif isinstance(value, list):
            pending.extend((path, inner) for inner in reversed(value))
        elif value is not None:
            shown = value if isinstance(value, str) else json.dumps(value)
            lines.append(f"{path}: {shown}" if path else shown)
            size += len(lines[-1])
    return "\n".join(lines)
