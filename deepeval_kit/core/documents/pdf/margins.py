"""What interrupts the text at the top and foot of pages: running heads, page numbers and footnotes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from deepeval_kit.core.documents.blocks import Run
from deepeval_kit.core.documents.pdf.lines import Line

_PAGE_NUMBER = re.compile(r"(?:page |第 ?)?[-–— ]*#[-–— ]*(?:(?:/|of) ?#)?(?: ?页(?:\W*共 ?# ?页)?)?", re.IGNORECASE)
_NOTE_NUMBER = re.compile(r"(\d{1,3})\.?(?: |$)")
_MOST_MARGIN_ROWS = 3
# In ems: the space between the text and a running head.
_SET_APART = 1.8


def drop_running_lines(pages: Sequence[list[Line]], heights: Sequence[tuple[float, float]]) -> list[list[Line]]:
    """The pages without their numbers, and without what recurs in the same place in a margin."""
    marginal = [line for lines, height in zip(pages, heights, strict=True) for line in _in_margins(lines, *height)]
    recurring: dict[tuple[str, int], set[int]] = defaultdict(set)
    for line in marginal:
        recurring[_pattern(line), round(line.y)].add(line.page)
    # A third, as left and right pages may differ and the first may have none.
    enough = max(2, len(pages) / 3)
    dropped = {
        id(line)
        for line in marginal
        if _PAGE_NUMBER.fullmatch(_pattern(line)) or len(recurring[_pattern(line), round(line.y)]) >= enough
    }
    return [[line for line in lines if id(line) not in dropped] for lines in pages]


def _pattern(line: Line) -> str:
    return re.sub(r"\d+", "#", line.text)


def _in_margins(lines: Sequence[Line], bottom: float, top: float) -> list[Line]:
    """The outermost lines, if they are near the edge and set apart from the rest."""
    found: list[Line] = []
    for edge, band in ((bottom, (top - bottom) / 8), (top, (top - bottom) / 10)):
        inward = sorted(lines, key=lambda line: abs(line.y - edge))
        outer: list[Line] = []
        for index, line in enumerate(inward):
            if abs(line.y - edge) > band or len({round(other.y) for other in inward[: index + 1]}) > _MOST_MARGIN_ROWS:
                break
            if all(abs(inner.y - line.y) > _SET_APART * line.size for inner in inward[index + 1 : index + 2]):
                outer = inward[: index + 1]
        found += [line for line in outer if not line.tag.table and not _opens_note(line)]
    return found


def _opens_note(line: Line) -> bool:
    return line.runs[0].raised and line.runs[0].text.strip().isdigit()


def take_footnotes(pages: Sequence[list[Line]], body_size: float) -> list[list[Line]]:
    """Remove the notes from the foot of each page, and give the lines of each. Their marks become `[^1]`."""
    notes: list[list[Line]] = []
    for lines in pages:
        start = len(lines)
        while start and lines[start - 1].size < 0.95 * body_size:
            start -= 1
        marks = {run.text.strip() for line in lines[:start] for run in line.runs if run.raised}
        openings = [index for index in range(start, len(lines)) if _note_number(lines[index]) in marks]
        # Small numbered lines straight under a title are a reference list.
        if not openings or lines[openings[0] - 1].size > 1.05 * body_size or lines[openings[0] - 1].runs[-1].bold:
            continue
        labels = {}
        for first, after in zip(openings, [*openings[1:], len(lines)], strict=True):
            number, (mark, *runs) = _note_number(lines[first]) or "", lines[first].runs
            labels[number] = label = f"[^{len(notes) + 1}]"
            runs = [
                Run(f"{label}: "),
                replace(mark, text=mark.text.removeprefix(number).lstrip("."), raised=False),
                *runs,
            ]
            notes.append([replace(lines[first], runs=runs), *lines[first + 1 : after]])
        del lines[openings[0] :]
        for line in lines:
            line.runs = [_relabelled(run, labels) if run.raised else run for run in line.runs]
    return notes


def _note_number(line: Line) -> str | None:
    if _opens_note(line):
        return line.runs[0].text.strip()
    typed = _NOTE_NUMBER.match(line.text)
    return typed[1] if typed and "." not in typed[0] else None


def _relabelled(run: Run, labels: dict[str, str]) -> Run:
    number = run.text.strip()
    return replace(run, text=run.text.replace(number, labels[number]), url="") if number in labels else run
