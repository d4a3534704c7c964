"""A page as a list of lines of text, each with what is known of its place."""

import re
from dataclasses import dataclass, replace

from lxml.etree import iterwalk
from lxml.html import HtmlElement

_BLOCK_TAGS = frozenset((
    "address", "article", "aside", "blockquote", "body", "br", "button", "caption", "center", "dd", "details", "div",
    "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header",
    "hr", "li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul",
))  # fmt: skip
_PERIPHERAL_ROLES = ("navigation", "banner", "contentinfo", "search", "menu", "dialog")
_PERIPHERAL_NAME = re.compile(
    r"(?:^|[\s_-])(?:related|recommended|trending|popular|newsletter|share|sharing|social|promo|advert\w*|ads?|sidebar"
    r"|breadcrumbs?|menu|nav|navbar|footer|modal|popup|teaser)(?:$|[\s_-])",
    re.I,
)
_HIDDEN = re.compile(r"display\s*:\s*none", re.I)
_MAX_CELL = 1000


@dataclass(frozen=True)
class Block:
    """`peripheral`: in a menu, footer, sidebar or the like. `exhibit`: a row of data or a caption."""

    text: str = ""
    tag: str = "body"
    link_share: float = 0.0
    in_main: bool = False
    peripheral: bool = False
    exhibit: bool = False


def split_blocks(root: HtmlElement) -> list[Block]:
    splitter = _Splitter(len(root.text_content()))
    walk = iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            splitter.leave(element)
        elif not splitter.enter(element):
            walk.skip_subtree()
    splitter.flush()
    return splitter.blocks


class _Splitter:
    def __init__(self, page_size: int) -> None:
        self.blocks: list[Block] = []
        self._page_size = page_size
        self._places = [Block()]
        self._pieces: list[str] = []
        self._linked = 0
        self._open_links = 0

    def enter(self, element: HtmlElement) -> bool:
        """False if the element's children have been dealt with."""
        if element.tag in _BLOCK_TAGS:
            self.flush()
            self._places.append(self._place_of(element))
        if element.tag == "tr" and (cells := _data_cells(element)):
            if any(cells):
                self.blocks.append(replace(self._places[-1], text=f"| {' | '.join(cells)} |", exhibit=True))
            return False
        self._open_links += _is_link(element)
        self._add(element.text)
        return True

    def leave(self, element: HtmlElement) -> None:
        self._open_links -= _is_link(element)
        if element.tag in _BLOCK_TAGS:
            self.flush()
            self._places.pop()
        self._add(element.tail)

    def flush(self) -> None:
        place, raw = self._places[-1], "".join(self._pieces)
        if text := raw.strip() if place.tag == "pre" else " ".join(raw.split()):
            self.blocks.append(replace(place, text=text, link_share=self._linked / len(text)))
        self._pieces, self._linked = [], 0

    def _add(self, text: str | None) -> None:
        if text:
            self._pieces.append(text)
            self._linked += len(" ".join(text.split())) if self._open_links else 0

    def _place_of(self, element: HtmlElement) -> Block:
        outer, tag = self._places[-1], element.tag
        names = f"{element.get('id', '')} {element.get('class', '')}"
        is_main = tag in ("main", "article") or element.get("role") == "main"
        peripheral = (
            tag in ("nav", "button")
            or (tag in ("aside", "footer") and not outer.in_main)
            or (tag == "header" and not outer.in_main and element.find(".//h1") is None)
            or element.get("role") in _PERIPHERAL_ROLES
            or bool(_PERIPHERAL_NAME.search(names) or _HIDDEN.search(element.get("style", "")))
        )
        if "paywall" in names.lower() and not _HIDDEN.search(element.get("style", "")):
            peripheral = False
        # Wrappers of the whole article have names such as `with-sidebar`.
        if peripheral and tag != "nav" and (is_main or len(element.text_content()) > self._page_size / 2):
            peripheral = False
        return Block(
            tag=tag,
            in_main=outer.in_main or is_main,
            peripheral=(outer.peripheral or peripheral) and tag != "main",
            exhibit=outer.exhibit or tag in ("figcaption", "caption") or "caption" in names.lower(),
        )


def _is_link(element: HtmlElement) -> bool:
    return element.tag == "a" and element.get("href") is not None


def _data_cells(row: HtmlElement) -> list[str]:
    """Empty for a row that lays out the page."""
    cells = [cell for cell in row if cell.tag in ("td", "th")]
    if len(cells) < 2 or row.find(".//table") is not None:
        return []
    for inner in row.iter("br", "p", "li", "div"):
        inner.tail = f" {inner.tail or ''}"
    texts = [" ".join(cell.text_content().split()) for cell in cells]
    return texts if max(map(len, texts)) <= _MAX_CELL else []
