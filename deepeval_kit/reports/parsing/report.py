"""Parsing a whole report."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from deepeval_kit.core.text.recent import ForRecentTexts
from deepeval_kit.reports.parsing.blocks import Lines, read_blocks
from deepeval_kit.reports.parsing.citations import find_citations
from deepeval_kit.reports.parsing.prose import Prose
from deepeval_kit.reports.parsing.records import Block, ParsedReport
from deepeval_kit.reports.parsing.references import find_references
from deepeval_kit.reports.parsing.rows import Row, read_rows
from deepeval_kit.reports.parsing.statements import build_statements, count_words


@ForRecentTexts
def parse_report(text: str) -> ParsedReport:
    """Parse Markdown with `\\n` line ends. Any text parses, in time proportional to its length."""
    lines = Lines(text)
    blocks = read_blocks(text, lines)
    rows = list(read_rows(text, blocks))
    references = find_references(text, rows)
    body = [(block, Prose(text, block.start, block.end)) for block in _body(rows, references.outside_body)]
    citations = find_citations(text, body, references, lines)
    statements = build_statements(body, citations, lines)
    lists = tuple(references.lists)
    return ParsedReport(tuple(statements), tuple(citations), lists, count_words(statements), tuple(blocks))


def _body(rows: Sequence[Row], outside: set[int]) -> Iterator[Block]:
    """The blocks, cut down to their lines of body text: a reference list may begin in mid-paragraph."""
    for (block, is_outside), group in groupby(rows, lambda row: (row.block, row.line in outside)):
        if not is_outside:
            run = list(group)
            start, end = run[0].start, run[-1].end
            whole = (start, end) == (block.start, block.end)
            yield block if whole else replace(block, start=start, end=end, line=run[0].line)
