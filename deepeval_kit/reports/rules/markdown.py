"""Tables and headings that render as the author meant."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from deepeval_kit.core.question import Verdict
from deepeval_kit.reports.parsing import Block, ParsedReport, parse_report
from deepeval_kit.reports.parsing.fences import is_unclosed
from deepeval_kit.reports.parsing.prose import Prose
from deepeval_kit.reports.parsing.rows import Row, read_rows
from deepeval_kit.reports.parsing.tables import split_cells
from deepeval_kit.reports.rules.faults import Fault, counted, decide, passed

_DELIMITER_ROW = re.compile(r"(?=[^|]*\|)(?=[^-–—]*[-–—])[|:\s–—-]+")
_NO_SPACE = re.compile(r"#{2,6}[^#\s]|#[^#\s\d!][^#]{0,80}(?<![.。])$|#\d+\. ")
_HEADING_IN_LINE = re.compile(r"(?:[.。!?！？:：\]] ?|^\*\*)#{2,6} \S")
_EMPTY_HEADING = re.compile(r" {0,3}#{1,6}[ \t#]*")
_PLAIN_TITLE = re.compile(r"[^\n]{2,80}(?<![.。!！:：,，;；\])])")
_FEWEST_IMITATIONS = 3


def valid_markdown(text: str) -> Verdict:
    report = parse_report(text)
    blocks = report.blocks
    faults = [*_ragged_rows(text, blocks), *_unclosed_fences(text, blocks), *_empty_headings(text, blocks)]
    for block in blocks:
        if block.kind in ("paragraph", "item", "bold_line") and re.search(r"[|#]", text[block.start : block.end]):
            shape = Prose(text, block.start, block.end).shape
            rows = [(row, shape[row.start - block.start : row.end - block.start]) for row in read_rows(text, [block])]
            faults += [*_unrendered_tables(rows), *_unrendered_headings(rows)]
    headings, tables = (sum(block.kind == kind for block in blocks) for kind in ("heading", "header"))
    if not faults and not headings:
        faults += _imitated_headings(text, report)
    if not (faults or headings or tables):
        return passed("Nothing to check: the report has no headings or tables.")
    return decide(text, faults, f"{counted(headings, 'heading')} and {counted(tables, 'table')}, all well formed.")


def _ragged_rows(text: str, blocks: Sequence[Block]) -> Iterator[Fault]:
    columns = 0
    for block in blocks:
        if block.kind in ("header", "row"):
            cells = len(split_cells(text[block.start : block.end]))
            if block.kind == "header":
                columns = cells
            elif "|" not in text[block.start : block.end]:
                yield Fault.at(block, "text joins the table above it, for want of a blank line")
            elif cells != columns:
                yield Fault.at(block, f"a table row has {counted(cells, 'cell')}, and its header has {columns}")


def _unrendered_tables(rows: list[tuple[Row, str]]) -> Iterator[Fault]:
    """Rows of cells that Markdown left in a paragraph."""
    for has_pipes, group in groupby(rows, lambda row: "|" in row[1]):
        run = list(group)
        if not has_pipes:
            continue
        bordered = [row for row, shape in run if shape[0] == shape[-1] == "|" and shape.count("|") > 2]
        delimiters = [row for row, _ in run if _DELIMITER_ROW.fullmatch(row.text)]
        if delimiters:
            yield Fault.at(delimiters[0], "a table does not render: its delimiter row does not match a header above it")
        elif bordered:
            yield Fault.at(bordered[0], "table rows do not render: they have no header and delimiter row above them")


def _unrendered_headings(rows: list[tuple[Row, str]]) -> Iterator[Fault]:
    for row, shape in rows:
        if re.match(r"#{7,}", shape):
            yield Fault.at(row, "a heading has more than six # signs")
        elif _NO_SPACE.match(shape) and not row.marker:
            yield Fault.at(row, "a heading has no space after #")
        elif _HEADING_IN_LINE.search(row.text) and "##" in shape:
            yield Fault.at(row, "a heading does not start its line")


def _empty_headings(text: str, blocks: Sequence[Block]) -> Iterator[Fault]:
    for block in blocks:
        if block.kind == "heading" and _EMPTY_HEADING.fullmatch(text, block.start, block.end):
            yield Fault.at(block, "a heading is empty")


def _unclosed_fences(text: str, blocks: Sequence[Block]) -> Iterator[Fault]:
    """A fence left open turns every table and heading after it into code."""
    for block in blocks:
        if block.kind == "code" and is_unclosed(text[block.start : block.end]):
            yield Fault.at(block, "a code fence is not closed by a fence alone on its line")


def _imitated_headings(text: str, report: ParsedReport) -> list[Fault]:
    """Section titles in bold or plain text, in a report with no real heading."""
    titles = [
        block
        for block, following in pairwise(report.blocks)
        if block.kind == "bold_line"
        or (
            block.kind == following.kind == "paragraph"
            and _PLAIN_TITLE.fullmatch(text, block.start, block.end)
            and "http" not in text[block.start : block.end]
            and following.end - following.start > max(80, 2 * (block.end - block.start))
        )
    ]
    if len(titles) < _FEWEST_IMITATIONS:
        return []
    return [Fault.at(title, "a section title is bold or plain text, not a heading") for title in titles]
