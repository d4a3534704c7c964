"""Finding the reference lists."""

import re

from deepeval_kit.reports.parsing.blocks import Lines
from deepeval_kit.reports.parsing.prose import Prose
from deepeval_kit.reports.parsing.records import Block, Entry, ReferenceList

_HEADING = re.compile(
    r"\W*(references|sources|works cited|(key )?citations|参考文献|参考资料|引用的著作|关键引用)\W*", re.I
)
_LABEL = re.compile(r"\\?\[\^?(\d[\d_]*)\\?[\].]")


def find_reference_lists(text: str, blocks: list[Block], lines: Lines) -> list[ReferenceList]:
    entries: list[Entry] = []
    start = None
    for block in blocks:
        for row in re.compile(".+").finditer(text, block.start, block.end):
            label = _LABEL.match(row[0])
            if start is None and (_HEADING.fullmatch(row[0]) or (label and "http" in row[0])):
                start = row.start()
            if start is not None and (label or block.marker):
                prose = Prose(text, *row.span())
                labels = (label[1],) if label else (block.marker,) if block.marker.isdigit() else ()
                urls = tuple(span.url for span in prose.spans if span.url)
                entries.append(Entry(labels, prose.read(*row.span()), urls, *row.span(), lines.number(row.start())))
    return [ReferenceList("", tuple(entries), start, len(text), lines.number(start))] if entries and start else []
