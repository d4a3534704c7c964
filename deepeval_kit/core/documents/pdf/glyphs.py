"""Running a page's drawing commands to find where each glyph lands.

pypdf's own extraction gives no glyph positions, which links and superscripts need.
"""

import cmath
import math
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pypdf.generic import ByteStringObject, ContentStream, TextStringObject

from deepeval_kit.core.documents.blocks import too_large
from deepeval_kit.core.documents.pdf.fonts import Font
from deepeval_kit.core.files import limits

Matrix = tuple[float, ...]
_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_DEEPEST_FORM = 8
# So that a tiny form, drawn again and again, also uses up the allowance.
_LEAST_FORM_BYTES = 500
_SETTINGS = {b"Tc": "letter_spacing", b"Tw": "word_spacing", b"TL": "leading", b"Ts": "rise", b"Tz": "stretch"}


class Glyph(NamedTuple):
    """`origin` is x + yj on the page, and `angle` the text's direction in degrees. `mark` is its id among the tags."""

    text: str
    origin: complex
    width: float
    size: float
    angle: int
    bold: bool
    is_monospaced: bool
    mark: int | None


@dataclass
class _State:
    matrix: Matrix = _IDENTITY
    font: Font | None = None
    size: float = 1
    letter_spacing: float = 0
    word_spacing: float = 0
    leading: float = 0
    rise: float = 0
    stretch: float = 100
    is_stroked: bool = False


@dataclass
class _Marked:
    mark: int | None = None
    actual_text: str | None = None


class Typesetter:
    """Reads the pages of one file, within the limits on commands and characters."""

    def __init__(self) -> None:
        self._fonts: dict[int, Font] = {}
        self._forms: dict[int, Any] = {}
        self._bytes = self._characters = 0
        self._glyphs: list[Glyph] = []
        self._marked = [_Marked()]
        self._line = self._cursor = _IDENTITY

    def charge(self, size: int) -> None:
        self._bytes += size
        if self._bytes > limits.PDF_CONTENT_BYTES:
            raise too_large(f"{limits.PDF_CONTENT_BYTES // limits.MEGABYTE} MB of drawing commands once unpacked")

    def read(self, page: Any) -> list[Glyph]:
        """The page's glyphs, in the order in which they are drawn."""
        self._glyphs, self._marked = [], [_Marked()]
        if (contents := page.get_contents()) is not None:
            self._run(contents.operations, entry(page, "/Resources"), _State(), 0)
        return self._glyphs

    def _run(self, operations: Any, resources: Any, state: _State, depth: int) -> None:
        saved: list[_State] = []
        for operands, operator in operations:
            try:
                if operator == b"q":
                    saved.append(replace(state))
                elif operator == b"Q":
                    state = saved.pop()
                elif operator == b"Do":
                    self._draw_form(entry(entry(resources, "/XObject"), operands[0]), resources, state, depth)
                elif operator == b"Tf":
                    state.size = float(operands[1])
                    state.font = self._font(entry(entry(resources, "/Font"), operands[0]))
                else:
                    self._obey(operator, operands, state)
            except (IndexError, TypeError, ValueError):
                continue  # Viewers skip a malformed command too.

    def _obey(self, operator: bytes, operands: Any, state: _State) -> None:
        if operator in (b"Tj", b"TJ", b"'", b'"'):
            if operator in (b"'", b'"'):
                self._move(0, -state.leading)
            for item in operands[-1] if operator == b"TJ" else operands[-1:]:
                self._show(item, state)
        elif operator in (b"Td", b"TD"):
            self._move(float(operands[0]), float(operands[1]))
            state.leading = -float(operands[1]) if operator == b"TD" else state.leading
        elif operator == b"T*":
            self._move(0, -state.leading)
        elif operator in (b"BT", b"Tm"):
            self._line = self._cursor = _multiply(tuple(map(float, operands)) or _IDENTITY, _IDENTITY)
        elif operator == b"cm":
            state.matrix = _multiply(tuple(map(float, operands)), state.matrix)
        elif operator in _SETTINGS:
            setattr(state, _SETTINGS[operator], float(operands[0]))
        elif operator == b"Tr":
            state.is_stroked = operands[0] == 2  # How Word makes Chinese bold.
        elif operator in (b"BMC", b"BDC"):
            mark, text = entry(operands[-1], "/MCID"), entry(operands[-1], "/ActualText")
            actual_text = text[:100].replace("\u200b", " ") if isinstance(text, str) else None
            self._marked.append(_Marked(self._marked[-1].mark if mark is None else int(mark), actual_text))
        elif operator == b"EMC" and len(self._marked) > 1:
            self._marked.pop()

    def _move(self, x: float, y: float) -> None:
        self._line = self._cursor = _multiply((1, 0, 0, 1, x, y), self._line)

    def _show(self, item: Any, state: _State) -> None:
        stretch, advance = state.stretch / 100, 0.0
        if not isinstance(item, TextStringObject | ByteStringObject | bytes):
            advance = -float(item) / 1000 * state.size * stretch
        elif state.font:
            shown = item.original_bytes if isinstance(item, TextStringObject) else bytes(item)
            self._count(len(shown) // 2)
            a, b, c, d, e, f = _multiply(self._cursor, state.matrix)
            along, marked = complex(a, b), self._marked[-1]
            start, size = complex(e, f) + state.rise * complex(c, d), abs(state.size) * math.hypot(c, d)
            angle = round(math.degrees(cmath.phase(along)))
            look = round(size, 1), angle, state.font.bold or state.is_stroked, state.font.is_monospaced
            before = len(self._glyphs)
            for text, ems, is_spaced in state.font.read(shown):
                if marked.actual_text is not None:
                    text, marked.actual_text = marked.actual_text, ""
                width = (ems * state.size + state.letter_spacing + is_spaced * state.word_spacing) * stretch
                self._glyphs.append(Glyph(text, start + advance * along, width * abs(along), *look, marked.mark))
                advance += width
            self._count(sum(len(glyph.text) or 1 for glyph in self._glyphs[before:]) - len(shown) // 2)
        self._cursor = _multiply((1, 0, 0, 1, advance, 0), self._cursor)

    def _count(self, characters: int) -> None:
        self._characters += characters
        if self._characters > limits.PDF_CHARACTERS:
            raise too_large(f"{limits.PDF_CHARACTERS:,} characters")

    def _font(self, dictionary: Any) -> Font | None:
        if dictionary is not None and id(dictionary) not in self._fonts:
            self._fonts[id(dictionary)] = Font(dictionary)
        return self._fonts.get(id(dictionary))

    def _draw_form(self, form: Any, resources: Any, state: _State, depth: int) -> None:
        if entry(form, "/Subtype") != "/Form" or depth >= _DEEPEST_FORM:
            return
        self.charge(max(len(form.get_data()), _LEAST_FORM_BYTES))
        if id(form) not in self._forms:
            self._forms[id(form)] = ContentStream(form, None).operations
        matrix = _multiply(tuple(map(float, entry(form, "/Matrix") or _IDENTITY)), state.matrix)
        self._run(
            self._forms[id(form)], entry(form, "/Resources") or resources, replace(state, matrix=matrix), depth + 1
        )


def entry(dictionary: Any, key: str) -> Any:
    """The value under a key, with references followed. None if either is missing."""
    return dictionary[key] if isinstance(dictionary, dict) and key in dictionary else None


def _multiply(first: Matrix, second: Matrix) -> Matrix:
    (a, b, c, d, e, f), (g, h, i, j, k, m) = first, second
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m
