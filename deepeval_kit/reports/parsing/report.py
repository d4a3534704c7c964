"""Parsing a whole report."""

import re
from functools import lru_cache

from deepeval_kit.reports.parsing.blocks import Lines, read_blocks
from deepeval_kit.reports.parsing.prose import Prose
from deepeval_kit.reports.parsing.records import Citation, ParsedReport
from deepeval_kit.reports.parsing.references import find_reference_lists
from deepeval_kit.reports.parsing.statements import build_statements, count_words


@lru_cache(maxsize=16)
def parse_report(text: str) -> ParsedReport:
    """Parse Markdown with `\\n` line ends. Any text parses."""
    lines = Lines(text)
    blocks = read_blocks(text, lines)
    lists = find_reference_lists(text, blocks, lines)
    end = lists[0].start if lists else len(text)
    urls = {label: entry.urls for listed in lists for entry in listed.entries for label in entry.labels}
    body = [(b, Prose(text, b.start, b.end)) for b in blocks if b.start < end and b.kind not in ("code", "rule")]
    citations = []
    for _, prose in body:
        for span in prose.spans:
            inner, where = text[slice(*span.inner)], (span.start, span.end, lines.number(span.start))
            if span.url:
                citations.append(Citation("link", inner, (span.url,), *where))
            elif span.kind == "brackets" and re.fullmatch(r"\^?[1-9][\d_, ]*", inner):
                citations += [Citation("numbered", n, urls.get(n, ()), *where) for n in re.findall(r"[\d_]+", inner)]
                prose.mark_cited(span.start, span.end)
    statements = build_statements(body, citations, lines)
    return ParsedReport(tuple(statements), tuple(citations), tuple(lists), count_words(statements), tuple(blocks))
