"""Reading a page's elements into blocks."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lxml import etree

from deepeval_kit.core.documents.blocks import Block, Code, MergedCell, Paragraph, Run, flatten, text_of, unmerge
from deepeval_kit.core.documents.web.citations import ENTRY_LABEL, mark_citations
from deepeval_kit.core.documents.web.page import parse_page, words_of

_LEVELS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = frozenset(
    [
        *("p", "div", "section", "article", "main", "header", "footer", "aside", "blockquote", "figure", "figcaption"),
        *("details", "summary", "dl", "dt", "dd", "address", "center", "form", "hr", "table", "caption", "tr", "td"),
        *("th", "li", "ul", "ol", *_LEVELS),
    ]
)
_SPACE = re.compile(r"\s+")
_WRAPPED_CHINESE = re.compile(r"(?<=[\u3001-\u9fff，；：])\n[ \t]*(?=[\u4e00-\u9fff])")
_RAISED = re.compile(r"vertical-align: ?super")
_BOLD = re.compile(r"font-weight: ?(?:bold|[6-9]00)")
_TYPED_LABEL = re.compile(r"\[\d{1,4}\]|\d{1,4}\. ")


def read_html(data: bytes) -> list[Block]:
    root = parse_page(data)
    mark_citations(root)
    return _blocks_in(root, Run(""))


def _blocks_in(element: etree._Element, style: Run) -> list[Block]:
    reader = _Reader()
    reader.read_inside(element, style)
    reader.end_paragraph()
    return reader.blocks


class _Reader:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._runs: list[Run] = []
        self._level = 0
        self._marker = ""
        # The next number of each open list; None for bullets.
        self._lists: list[int | None] = []

    def read_inside(self, element: etree._Element, style: Run) -> None:
        self._add(element.text, style)
        for child in element:
            self._read(child, _style_of(child, style))
            self._add(child.tail, style)

    def end_paragraph(self) -> None:
        if text := text_of(self._runs):
            marker = "" if _TYPED_LABEL.match(text) else self._marker
            self.blocks.append(Paragraph(self._runs, self._level, len(self._lists), marker))
            self._marker = ""
        self._runs = []

    def _add(self, text: str | None, style: Run) -> None:
        if text:
            self._runs.append(replace(style, text=_SPACE.sub(" ", _WRAPPED_CHINESE.sub("", text))))

    def _read(self, element: etree._Element, style: Run) -> None:
        tag = element.tag
        if label := element.get(ENTRY_LABEL):
            if tag == "li" and self._lists and self._lists[-1] is not None:
                # The items after it may have no label of their own.
                self._lists[-1] = int(label) + 1
            runs = [replace(run, text=run.text.replace("\n", " ")) for run in flatten(_blocks_in(element, style))]
            typed = re.match(rf"\[{re.escape(label)}\]", text_of(runs))
            self._add_block(Paragraph(runs if typed else [Run(f"[{label}] "), *runs]))
        elif tag == "br":
            self._runs.append(Run("\n"))
        elif tag == "pre":
            self._add_block(Code("".join(element.itertext())))
        elif tag == "math":
            source = element.get("alttext") or element.findtext(".//annotation")
            self._add(f"${source.strip()}$" if source else words_of(element), style)
        elif tag == "table" and _holds_data(element):
            for caption in element.findall("caption"):
                self._read(caption, style)
            self._add_block(unmerge([_cell(cell, style) for cell in _cells(row)] for row in element.iter("tr")))
        elif tag in _BLOCKS:
            self._read_block(element, style)
        else:
            if self._runs and self._runs[-1].raised and tag in ("sup", "a"):
                # Keeps <sup>1</sup><sup>2</sup> from becoming 12.
                self._runs.append(Run("\u200b"))
            self.read_inside(element, style)

    def _add_block(self, block: Block) -> None:
        self.end_paragraph()
        self.blocks.append(block)

    def _read_block(self, element: etree._Element, style: Run) -> None:
        self.end_paragraph()
        tag, level, depth = element.tag, self._level, len(self._lists)
        self._level = _LEVELS.get(tag, level)
        if tag in ("ul", "ol") or (tag == "li" and not depth):
            self._lists.append(_number(element, "start", 1) if tag == "ol" else None)
        if tag == "li":
            self._marker = "-"
            if (number := self._lists[-1]) is not None:
                number = _number(element, "value", number)
                self._marker, self._lists[-1] = f"{number}.", number + 1
        self.read_inside(element, style)
        self.end_paragraph()
        self._level = level
        del self._lists[depth:]
        if tag == "li":
            self._marker = ""


def _style_of(element: etree._Element, outer: Run) -> Run:
    tag, css, target = element.tag, element.get("style", ""), element.get("href", "").strip()
    return Run(
        "",
        url=target if tag == "a" and target.lower().startswith(("http://", "https://")) else outer.url,
        bold=outer.bold or tag in ("b", "strong") or bool(_BOLD.search(css)),
        raised=outer.raised or tag == "sup" or bool(_RAISED.search(css)),
        code=outer.code or tag in ("code", "kbd", "samp"),
    )


def _holds_data(table: etree._Element) -> bool:
    """Whether a table is more than a way to lay out the page."""
    if table.get("role") == "presentation" or next(table.iterdescendants("table", "h1", "h2"), None) is not None:
        return False
    widths = [len(list(_cells(row))) for row in table.iter("tr")]
    return len(widths) > 1 and max(widths) > 1


def _cells(row: etree._Element) -> Iterator[etree._Element]:
    yield from row.iterchildren("td", "th")


def _cell(cell: etree._Element, style: Run) -> MergedCell:
    return MergedCell(flatten(_blocks_in(cell, style)), _number(cell, "colspan", 1) or 1, _number(cell, "rowspan", 1))


def _number(element: etree._Element, attribute: str, default: int) -> int:
    written = element.get(attribute, "").strip()
    return int(written) if re.fullmatch("[0-9]{1,6}", written) else default
