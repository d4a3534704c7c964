"""Reads a web page: its text, its title and where it points."""

import re
from dataclasses import replace

from lxml.etree import ParserError
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from deepeval_kit.sources.reading.blocks import split_blocks
from deepeval_kit.sources.reading.clutter import remove_clutter, remove_invisible, spell_out_notation
from deepeval_kit.sources.reading.content import select_content, structured_article
from deepeval_kit.sources.reading.document import Document, printable, unreadable
from deepeval_kit.sources.reading.walls import Sight, find_wall

_REFRESH = re.compile(r"\s*(\d{1,6})[\d.]*\s*[;,]\s*(?:url\s*=\s*)?['\"]?([^'\"]+)", re.I)
# A page that has this much text, or that waits this long, is a page in its own right.
_STUB_CHARACTERS = 500
_STUB_SECONDS = 10
_PAPER_NAMES = ("citation_pdf_url", "bepress_citation_pdf_url", "eprints.document_url", "citation_fulltext_html_url")
_ABSTRACT_NAMES = ("citation_abstract", "dc.description", "dcterms.abstract", "eprints.abstract")
# libxml2 drops whatever follows these, and browsers do not.
_EARLY_END = re.compile(r"</(?:body|html)\s*>", re.I)


def read_html(markup: str, *, screen: bool) -> Document:
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root = document_fromstring(_EARLY_END.sub("", printable(markup)).encode(), parser)
    except ParserError:
        return unreadable("there is no text in it")
    meta = _meta(root)
    title = meta.get("citation_title") or root.findtext("head/title") or root.findtext("body/title") or ""
    links = [meta[name] for name in _PAPER_NAMES if name in meta]
    article = structured_article(root)
    has_scripts = root.find(".//script") is not None
    remove_invisible(root)
    spell_out_notation(root)
    had_consent_notice = remove_clutter(root)
    blocks = split_blocks(root)
    text = select_content(root, blocks)
    if len(article) > 2 * len(text):
        text = article
    abstract = next((meta[name] for name in _ABSTRACT_NAMES if name in meta), "") if "citation_title" in meta else ""
    if abstract and abstract[:60] not in text:
        text = f"{abstract}\n{text}"
    headings = [block.text for block in blocks if block.tag in ("h1", "h2") and not block.peripheral]
    title = title.strip() or meta.get("og:title") or next(iter(headings), "")
    document = Document(text=text, title=title, kind="html", refresh=_refresh(meta, text), paper_links=links)
    lines = [block.text for block in blocks if not block.peripheral]
    sight = Sight(text, lines, title, headings[:2], markup, has_scripts, had_consent_notice, "citation_title" in meta)
    if screen and (wall := find_wall(sight)):
        return replace(document, status=wall.status, reason=wall.reason)
    return document


def _meta(root: HtmlElement) -> dict[str, str]:
    found: dict[str, str] = {}
    for tag in root.iter("meta"):
        name = tag.get("name") or tag.get("property") or tag.get("http-equiv") or ""
        if content := tag.get("content", "").strip():
            found.setdefault(name.lower(), content)
    return found


def _refresh(meta: dict[str, str], text: str) -> str:
    match = _REFRESH.match(meta.get("refresh", ""))
    return match[2].strip() if match and int(match[1]) <= _STUB_SECONDS and len(text) < _STUB_CHARACTERS else ""
