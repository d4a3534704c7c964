"""Deciding where paragraphs and list items begin."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from deepeval_kit.core.documents.blocks import Paragraph
from deepeval_kit.core.documents.pdf.joining import Joiner
from deepeval_kit.core.documents.pdf.lines import BULLET, Line

_MARKER = re.compile(rf"\s*(?:{BULLET}\s*|[-–*]\s+|(?P<number>\d{{1,3}})[.)](?:\s+|$))")
_ENTRY = re.compile(r"\[(\d{1,4})\]:? ?[^\s\[.,;。，]")
_FIRST_WORD = re.compile(r"[!-~]+|.")
_FINISHED = re.compile(r"[.!?:。！？：][\"”’)）]?(?: ?\[?[\d,–-]{1,12}\]?){0,8}$")
_MOST_INDENT = 3


class Layout:
    """A document's usual line spacing and right margins."""

    def __init__(self, lines: Sequence[Line], page_width: float) -> None:
        pitches = Counter(
            round((a.y - b.y) / b.size, 1) for a, b in pairwise(lines) if 0.9 < (a.y - b.y) / b.size < 2.4
        )
        # The closest spacing that is common: where paragraphs are short, the gap between them is commoner still.
        self._pitch = min(
            (pitch for pitch, count in pitches.items() if 4 * count >= max(pitches.values())), default=1.2
        )
        self._middle = page_width / 2
        ends = defaultdict(list)
        for line in lines:
            ends[line.x > self._middle].append(line.end)
        self._margins = {side: sorted(found)[len(found) * 9 // 10] for side, found in ends.items()}
        if self._margins.get(False, 0) < 0.4 * page_width:
            self._margins[False] = 0.8 * page_width

    def breaks(self, paragraph: Sequence[Line], line: Line) -> bool:
        """Whether `line` opens a new paragraph after the lines of `paragraph`."""
        previous, text = paragraph[-1], line.text
        if line.tag.paragraph != previous.tag.paragraph:
            return True
        drop = (previous.y - line.y) / max(line.size, previous.size) if line.page == previous.page else -1
        if abs(drop) < 0.7 or (_is_one_link(previous, line) and drop < 2):
            return False
        room = self._room(previous, line)
        is_finished = bool(_FINISHED.search(previous.text[-120:]))
        if (marker := _MARKER.match(text)) or _ENTRY.match(text):
            opening = paragraph[0].text
            in_list = (_MARKER if marker else _ENTRY).match(opening) and line.x < paragraph[0].x + line.size
            if in_list or room > 2 or re.match(BULLET, text) or (marker and is_finished):
                return True
        if line.tag.paragraph or text.replace(",", "").isdigit():
            return False
        # A superscript or a second font makes a line taller, so a gap says less in mid-sentence.
        slack = 0.25 + 0.3 * any(run.raised for run in line.runs) + 0.5 * (not is_finished and room < 2)
        if abs(line.size - previous.size) > 0.06 * line.size or drop > self._pitch + slack:
            return True
        if text.startswith("http") or (text[0].islower() and not is_finished):
            return False
        is_indented = len(paragraph) > 1 and drop > 0 and 0.8 < (line.x - previous.x) / line.size < _MOST_INDENT
        ends_title = _is_bold(previous) and not _is_bold(line) and room > 0
        return ends_title or room > (1 if is_finished else 6) or (is_finished and is_indented)

    def _room(self, previous: Line, line: Line) -> float:
        """How many ems would be left on `previous` with the first word of `line` added."""
        text = line.text
        word = (line.end - line.x) * len(next(_FIRST_WORD.finditer(text))[0]) / len(text)
        return (self._margins[previous.x > self._middle] - previous.end - word) / previous.size


def _is_one_link(previous: Line, line: Line) -> bool:
    return any(run.url and run.url == line.runs[0].url for run in previous.runs[-2:])


def _is_bold(line: Line) -> bool:
    return all(run.bold for run in line.runs if run.text.strip())


def read_paragraphs(lines: Sequence[Line], layout: Layout, joiner: Joiner) -> Iterator[Paragraph]:
    groups: list[list[Line]] = []
    for line in lines:
        if not groups or layout.breaks(groups[-1], line):
            groups.append([])
        groups[-1].append(line)
    indents: list[float] = []
    for group in groups:
        first, runs = group[0], joiner.join(group)
        marker = _MARKER.match(runs[0].text)
        if first.tag.level or not (marker or first.tag.item) or _ENTRY.match(first.text):
            indents = []
            yield Paragraph(runs, first.tag.level)
            continue
        indents = [*(x for x in indents if x < first.x - first.size), first.x]
        if marker:
            runs[0] = replace(runs[0], text=runs[0].text[marker.end() :])
        written = f"{marker['number']}." if marker and marker["number"] else "-"
        yield Paragraph(runs, depth=first.tag.depth or len(indents), marker=written)
