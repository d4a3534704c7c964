"""Gathering a page's glyphs into lines, with their links and superscripts."""

import cmath
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from deepeval_kit.core.documents.blocks import Run, text_of
from deepeval_kit.core.documents.pdf.glyphs import Glyph, entry
from deepeval_kit.core.documents.pdf.tags import Tag

BULLET = r"[•●○◦▪■‣∙·\uf0b7\uf0a7]"
_LONE_MARKER = re.compile(rf"{BULLET}|[-–*o]|\(?\w{{1,3}}[.)]|\[\d{{1,4}}\]:?")
_MOST_LINKS = 1000
_TALLEST_LINK = 200
# In ems.
_SPACE, _CELL_GAP, _MARKER_GAP = 0.15, 1.0, 4.0


@dataclass
class Line:
    """Text on one baseline, up to a gap wide enough to part two cells. `y` rises up the page."""

    runs: list[Run]
    page: int
    x: float
    end: float
    y: float
    size: float
    tag: Tag
    is_monospaced: bool = False

    @property
    def text(self) -> str:
        return text_of(self.runs)


class Links:
    """A page's link annotations, by the area that each covers. A link within the file is `#` and a number."""

    def __init__(self, page: Any) -> None:
        self._rows: dict[int, list[tuple[float, float, str]]] = defaultdict(list)
        annotations = entry(page, "/Annots")
        for number, reference in enumerate(annotations[:_MOST_LINKS] if isinstance(annotations, list) else ()):
            annotation = reference.get_object()
            url, box = entry(entry(annotation, "/A"), "/URI"), entry(annotation, "/Rect")
            url = url.decode(errors="replace") if isinstance(url, bytes) else str(url)
            url = url if url.lower().startswith(("http://", "https://")) else f"#{number}"
            if entry(annotation, "/Subtype") == "/Link" and isinstance(box, list) and len(box) == 4:
                (left, right), (bottom, top) = sorted(map(float, box[::2])), sorted(map(float, box[1::2]))
                for row in range(round(bottom), round(min(top, bottom + _TALLEST_LINK)) + 1):
                    self._rows[row].append((left, right, url.strip()))

    def at(self, glyph: Glyph) -> str:
        middle = glyph.origin + complex(glyph.width / 2, glyph.size / 3) * _turn(glyph.angle)
        row = self._rows.get(round(middle.imag), ())
        return next((url for left, right, url in row if left <= middle.real <= right), "")


def read_lines(glyphs: Sequence[Glyph], page: int, links: Links, tags: Mapping[int | None, Tag]) -> list[Line]:
    """The lines in drawing order, which is reading order in what word processors and browsers write."""
    # Text at another angle than the page's is a watermark or a note in the margin.
    angle = next((angle for angle, _ in Counter(glyph.angle for glyph in glyphs).most_common(1)), 0)
    turn = _turn(angle)
    placed = [
        (glyph._replace(origin=glyph.origin / turn) if angle else glyph, links.at(glyph))
        for glyph in glyphs
        if glyph.angle == angle and glyph.size
    ]
    return _attach_markers([_line(group, page, tags) for group in _baselines(placed, tags)])


def _turn(angle: int) -> complex:
    return cmath.rect(1, math.radians(angle)) if angle else 1


def _baselines(
    placed: Sequence[tuple[Glyph, str]], tags: Mapping[int | None, Tag]
) -> Iterator[list[tuple[Glyph, str]]]:
    line: list[tuple[Glyph, str]] = []
    last: Glyph | None = None
    for glyph, url in placed:
        if glyph.text.isspace():
            if line:
                line.append((glyph, url))
            continue
        if last:
            step, em = glyph.origin - last.origin, max(glyph.size, last.size)
            if glyph.text == last.text and abs(step) < min(em / 20, last.width / 2):
                continue  # Drawn twice, to look bold.
            is_apart = not -em < step.real - last.width < _CELL_GAP * em or abs(step.imag) > 0.7 * em
            if is_apart or (glyph.mark != last.mark and tags.get(glyph.mark) != tags.get(last.mark)):
                yield line
                line = []
        line.append((glyph, url))
        last = glyph
    if line:
        yield line


def _line(placed: list[tuple[Glyph, str]], page: int, tags: Mapping[int | None, Tag]) -> Line:
    inked = [glyph for glyph, _ in placed if not glyph.text.isspace()]
    sizes = Counter(glyph.size for glyph in inked)
    size = max(sizes, key=lambda size: (4 * sizes[size] >= len(inked), size))
    y = next(glyph.origin.imag for glyph in inked if glyph.size == size)
    pieces: list[tuple[str, tuple[str, bool, bool]]] = []
    last, last_url = placed[0]
    for glyph, url in placed:
        is_raised = glyph.origin.imag - y > 0.15 * size and glyph.size < 0.95 * size
        look = "" if url.startswith("#") else url, glyph.bold, is_raised
        if is_raised and url != last_url and url[:1] == last_url[:1] == "#" and (last.text + glyph.text).isdigit():
            pieces.append((" ", look))  # Only their links tell 1 and 2 from 12.
        gap = (glyph.origin - last.origin).real - last.width
        is_chinese = glyph.text >= "\u2e80" and last.text >= "\u2e80"
        if gap > _SPACE * size and not is_chinese and not (glyph.text.isspace() or last.text.isspace()):
            pieces.append((" ", (look[0] if url == last_url else "", look[1], look[2] and pieces[-1][1][2])))
        pieces.append((glyph.text, look))
        last, last_url = glyph, url
    runs = [
        Run("".join(text for text, _ in group), url, bold, raised, size=size)
        for (url, bold, raised), group in groupby(pieces, lambda piece: piece[1])
    ]
    end = inked[-1].origin.real + inked[-1].width
    is_monospaced = inked[0].is_monospaced and all(glyph.is_monospaced for glyph in inked if glyph.text.isascii())
    return Line(runs, page, inked[0].origin.real, end, y, size, tags.get(inked[0].mark, Tag()), is_monospaced)


def _attach_markers(lines: list[Line]) -> list[Line]:
    """Join each bullet or number to the line on its right, which may be drawn long before or after it."""
    by_height: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        by_height[round(line.y)].append(line)
    attached = set()
    for marker in lines:
        if marker.tag.table or not _LONE_MARKER.fullmatch(marker.text):
            continue
        level = [line for offset in range(-2, 3) for line in by_height[round(marker.y) + offset][:20]]
        beside = [line for line in level if -1 < line.x - marker.end < _MARKER_GAP * line.size and line is not marker]
        if beside and not any(line.end < marker.x < line.end + _MARKER_GAP * line.size for line in level):
            line = min(beside, key=lambda line: line.x)
            line.runs[:0] = [replace(line.runs[0], text=f"{marker.text} ", url="", raised=False)]
            line.x = marker.x
            attached.add(id(marker))
    return [line for line in lines if id(line) not in attached and line.text]
