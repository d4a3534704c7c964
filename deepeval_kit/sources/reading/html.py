"""Reads a web page: its text, its title and where it points."""

import re
from dataclasses import replace

from lxml.etree import ParserError
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from deepeval_kit.sources.reading.blocks import split_blocks
from deepeval_kit.sources.reading.clutter import (
    remove_comments,
    remove_consent_notices,
    remove_invisible,
    spell_out_notation,
)
from deepeval_kit.sources.reading.content import select_content, structured_article
from deepeval_kit.sources.reading.document import Document, printable, unreadable
from deepeval_kit.sources.reading.wall_phrases import CONSENT
from deepeval_kit.sources.reading.walls import Sight, find_wall

_REFRESH = re.compile(r"\s*(\d{1,6})[\d.]*\s*[;,]\s*(?:url\s*=\s*)?['\"]?([^'\"]+)", re.I)
# A page that has this much text, or that waits this long, is a page in its own right.
_STUB_CHARACTERS = 500
_STUB_SECONDS = 10
_PAPER_NAMES = ("citation_pdf_url", "bepress_citation_pdf_url", "eprints.document_url", "citation_fulltext_html_url")
_ABSTRACT_NAMES = ("citation_abstract", "dc.description", "dcterms.abstract", "eprints.abstract")
_ON_PRIVACY = re.compile(r"cookie|privacy|隐私", re.I)
# libxml2 drops whatever follows these, and browsers do not.
_EARLY_END = re.compile(r"</(?:body|html)\s*>", re.I)


def read_html(markup: str, *, screen: bool) -> Document:
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root = document_fromstring(_EARLY_END.sub("", printable(markup)).encode(), parser)
    except ParserError:
        return unreadable("there is no text in it")
    meta = _meta(root)
    sight = _look_at(root, meta, markup)
    document = Document(
        text=sight.text,
        title=sight.title,
        kind="html",
        refresh=_refresh(meta, sight.text),
        paper_links=[meta[name] for name in _PAPER_NAMES if name in meta],
    )
    if screen and (wall := find_wall(sight)):
        return replace(document, status=wall.status, reason=wall.reason)
    return document


def _look_at(root: HtmlElement, meta: dict[str, str], markup: str) -> Sight:
    """Strips the tree as it goes."""
    title = meta.get("citation_title") or root.findtext("head/title") or root.findtext("body/title") or ""
    article = structured_article(root)
    has_scripts = root.find(".//script") is not None
    remove_invisible(root)
    spell_out_notation(root)
    remove_comments(root)
    had_consent_notice = remove_consent_notices(root)
    blocks = split_blocks(root)
    lines = [block.text for block in blocks if not block.peripheral]
    headings = [block.text for block in blocks if block.tag in ("h1", "h2") and not block.peripheral]
    if not _ON_PRIVACY.search(title):
        blocks = [block for block in blocks if block.in_main or not _is_bare_notice(block.text)]
        had_consent_notice |= any(map(_is_bare_notice, lines))
    text = select_content(root, blocks)
    return Sight(
        text=_with_abstract(article if len(article) > 2 * len(text) else text, meta),
        lines=lines,
        title=title.strip() or meta.get("og:title") or next(iter(headings), ""),
        headings=headings[:2],
        markup=markup,
        has_scripts=has_scripts,
        had_consent_notice=had_consent_notice,
        is_paper="citation_title" in meta,
        link_lines={block.text for block in blocks if block.link_share > 0.5},
    )


def _with_abstract(text: str, meta: dict[str, str]) -> str:
    abstract = next((meta[name] for name in _ABSTRACT_NAMES if name in meta), "")
    return f"{abstract}\n{text}" if "citation_title" in meta and abstract[:60] not in text else text


def _is_bare_notice(line: str) -> bool:
    """A cookie notice that its markup does not give away."""
    return len(line) < _STUB_CHARACTERS and bool(CONSENT.match(line.lower()))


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
