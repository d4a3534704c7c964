"""Parsing a page, and removing what is not the report: scripts, styles, menus, banners and hidden text."""

import re
from contextlib import suppress

from lxml import etree

from deepeval_kit.core.documents.blocks import UnreadableError, too_large
from deepeval_kit.core.files.encoding import UndecodableError, decode
from deepeval_kit.core.files.text import clean_text

_NEVER_TEXT = (
    *("head", "script", "style", "noscript", "template", "svg", "canvas", "iframe", "object", "video", "audio"),
    *("select", "textarea", "dialog", "del", "rt", "rp"),
)
_FURNITURE_TAGS = ("nav", "footer", "button", "menu")
_FURNITURE_ROLES = ("navigation", "banner", "contentinfo", "search", "dialog", "tooltip", "doc-toc", "doc-backlink")
_FURNITURE_NAME = re.compile(
    r"(?:^|\s)(?:(?:site|page|mobile|main|top|section)[-_])?"
    r"(?:toc|table-of-contents|nav|navbar|menu|sidebar|footer|breadcrumbs?|cookie[\w-]{0,12}|share|toggle|icon"
    r"|skip-link|sr-only|visually-hidden|tooltip-?(?:text|content)|headerlink|mw-editsection|mw-cite-backlink)(?:\s|$)",
    re.IGNORECASE,
)
_HIDDEN = re.compile(r"display: ?none|visibility: ?hidden", re.IGNORECASE)
_LISTS_SOURCES = re.compile(r"\b(?:references|sources|footnotes|notes|works cited|bibliography)\b|参考|来源", re.I)
_CHARSET = re.compile(rb"""<meta[^<>]{0,200}charset=["']?([\w-]{3,20})""", re.IGNORECASE)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


def parse_page(data: bytes) -> etree._Element:
    """The page's tree, with only what a reader would call the report."""
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, remove_comments=True, remove_pis=True)
    # Embedded pictures can pass the parser's limit on one attribute.
    text = re.sub(r"(?<=;base64,)[\w+/=]{1000,}", "", _decode(data))
    root = etree.fromstring(text.encode() or b" ", parser)
    if any(error.type_name == "ERR_RESOURCE_LIMIT" or "Excessive depth" in error.message for error in parser.error_log):
        raise too_large("256 nested elements, or 10 MB in one element")
    if root is None:
        return etree.Element("html")
    is_scripted = root.find(".//script") is not None
    etree.strip_elements(root, *_NEVER_TEXT, with_tail=False)
    _drop_furniture(root, len(words_of(root)))
    if is_scripted and not words_of(root):
        remedy = "Open it in a browser and print it to PDF, or save the report as Markdown."
        raise UnreadableError("the page has no text until its scripts run", remedy)
    return root


def words_of(element: etree._Element) -> str:
    return " ".join(etree.tostring(element, method="text", encoding="unicode", with_tail=False).split())


def names_of(element: etree._Element) -> str:
    return f"{element.get('class', '')} {element.get('id', '')}"


def _decode(data: bytes) -> str:
    try:
        data.decode()
    except UnicodeDecodeError:
        # A page that was saved again often keeps a declaration that is no longer true.
        declared = _CHARSET.search(data, 0, 4096)
        if declared and not declared[1].lower().startswith((b"utf", b"iso-8859-1")):
            with suppress(LookupError, ValueError):
                return clean_text(data.decode(declared[1].decode()))
    try:
        return clean_text(decode(data)).lstrip("\ufeff")
    except UndecodableError as error:
        raise UnreadableError(str(error), "Save the page as HTML in UTF-8, or correct the file's ending.") from None


def _drop_furniture(parent: etree._Element, page_length: int) -> None:
    for element in parent:
        if _is_hidden(element) or (_looks_like_furniture(element) and not _holds_report(element, page_length)):
            element.clear(keep_tail=True)
        else:
            _drop_furniture(element, page_length)


def _is_hidden(element: etree._Element) -> bool:
    is_hidden = element.get("hidden") is not None or element.get("aria-hidden") == "true"
    # A tab that is not the open one is a click away.
    is_shown_later = element.tag == "body" or element.get("role") == "tabpanel"
    return (is_hidden or bool(_HIDDEN.search(element.get("style", "")))) and not is_shown_later


def _looks_like_furniture(element: etree._Element) -> bool:
    if element.tag == "header":
        return next(element.iter(*_HEADINGS), None) is None
    # A heading's id is made of its words, and a report may well have a section on cookies.
    names = element.get("class", "") if element.tag in (*_HEADINGS, "section") else names_of(element)
    return (
        element.tag in _FURNITURE_TAGS or element.get("role") in _FURNITURE_ROLES or bool(_FURNITURE_NAME.search(names))
    )


def _holds_report(element: etree._Element, page_length: int) -> bool:
    """Whether what is named like furniture is a heading, a citation, a reference list or most of the page."""
    words = words_of(element)
    if element.tag == "button":
        return words.strip("[]").isdigit() or (element.getparent().tag in _HEADINGS and len(words) > 2)
    titles = " ".join([names_of(element), *map(words_of, element.iter(*_HEADINGS))])
    is_listing = _LISTS_SOURCES.search(titles) or any("fn" in item.get("id", "") for item in element.iter("li"))
    is_wrapper = element.tag not in _FURNITURE_TAGS and 2 * len(words) > page_length
    return bool(is_listing or is_wrapper)
