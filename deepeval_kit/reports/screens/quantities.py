"""What each figure in a report is a figure of: the words, period and qualifiers that go with it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from deepeval_kit.core.text.figures import Figure, find_figures
from deepeval_kit.core.text.folding import blank, fold
from deepeval_kit.core.text.words import names
from deepeval_kit.reports.screens.mismatches import direction
from deepeval_kit.reports.screens.passages import Passage
from deepeval_kit.reports.screens.wording import BREAK, FIGURE, Wording, key_words, read_wording

_CLAUSE_BREAK = re.compile(
    r"[,;。()|—]| - |而|但| (?:while|whereas|but|which|so|because|versus|vs\.?|against|compared) "
)
_JOINER = re.compile(r" (?:and|or|with) |[、和及与]")
_FROM = re.compile(r"(?:\bfrom|从|由)(?:.{0,8}年的?)?\s?(?:about |around |approximately |约)?$")
_SETS_SCENE = re.compile(r"\W*(?:in|for|among|at|under|across|within|on|with|without|when|if|according)\b", re.I)
_DEPENDENT = re.compile(r" (?:account|represent|reach|total|mak|compris|hold|generat)l?ing\b")
_ASIDE = re.compile(r"(?<=[a-z] )\([A-Z]{2,8}\)|\((?:including|包括)[^()#]{1,60}\)")
_LONGEST_STATEMENT = 1500
_MOST_FIGURES = 20
_FEWEST_OWN_WORDS = 2


@dataclass(frozen=True)
class Quantity:
    """A figure with the wording that says what it measures.

    `numbers` are others that go with it, as in "aged 65" or "Phase 2". `is_start` marks the 5 in "from 5 to 8".
    """

    figure: Figure
    passage: Passage
    wording: Wording
    years: frozenset[float]
    numbers: frozenset[tuple[float, float]]
    direction: int
    is_start: bool


def quantities_in(passage: Passage) -> Iterator[Quantity]:
    figures = [figure for figure in passage.figures if figure.is_quantity]
    if not 0 < len(figures) <= _MOST_FIGURES or len(passage.text) > _LONGEST_STATEMENT:
        return
    masked = blank(_ASIDE, _mask(passage.text, passage.figures))
    for figure in figures:
        if passage.written(figure).lower() == "one":
            continue
        is_row = passage.statement.kind == "row"
        spans = _cells(masked, figure) if is_row else _clauses(masked, figure, figures)
        heading = _column_heading(passage, figure) if is_row else ""
        # A bare number under "Sales (millions)" is not the number it seems.
        if not (heading and not figure.unit and "(" in heading):
            yield _describe(figure, passage, masked, spans, heading)


def years_of(figures: Iterable[Figure]) -> frozenset[float]:
    return frozenset(value for figure in figures if figure.is_year for value in (figure.low, figure.high))


def _describe(figure: Figure, passage: Passage, masked: str, spans: list[tuple[int, int]], heading: str) -> Quantity:
    text = f"{BREAK} ".join([*(masked[start:end] for start, end in spans), heading])
    start, end = spans[-1]
    others = [other for other in passage.figures if other is not figure and any(a <= other.start < b for a, b in spans)]
    years = (
        years_of(find_figures(heading))
        or _nearest_year(figure, [other for other in others if other.start >= start], passage.text)
        or years_of(other for other in passage.figures if other.start < start)
        or years_of(_years_after(passage, masked, end))
    )
    numbers = frozenset((other.low, other.high) for other in others if not other.is_year)
    is_start = bool(_FROM.search(passage.text[max(start, figure.start - 25) : figure.start]))
    return Quantity(figure, passage, read_wording(text), years, numbers, direction(masked[start:end]), is_start)


def _years_after(passage: Passage, masked: str, position: int) -> Iterator[Figure]:
    """Later years, without those that date another figure."""
    quantities = [figure for figure in passage.figures if figure.is_quantity]
    for year in passage.figures:
        if year.is_year and year.start >= position:
            start, end = _clause(masked, year, [])
            if not any(max(start, position) <= figure.start < end for figure in quantities):
                yield year


def _nearest_year(figure: Figure, others: list[Figure], text: str) -> frozenset[float]:
    """The clause's years, or only its own where each figure has one: "from 5% in 2020 to 8% in 2024"."""
    years = [other for other in others if other.is_year]
    if len(years) > 1 and any(other.unit == figure.unit for other in others):
        follows = [year for year in years if re.fullmatch(r"[a-z ]{0,15} (?:in|by) ", text[figure.end : year.start])]
        years = follows[:1] or [year for year in years if year.start < figure.start][-1:]
    return years_of(years)


def _mask(text: str, figures: Iterable[Figure]) -> str:
    for figure in figures:
        # The number in a name such as GPT-4 stays part of the name.
        if not text[: figure.start].endswith("-") or figure.is_quantity:
            text = text[: figure.start] + FIGURE * (figure.end - figure.start) + text[figure.end :]
    return text


def _clauses(masked: str, figure: Figure, figures: list[Figure]) -> list[tuple[int, int]]:
    """The spans that describe a figure, ending with its own clause."""
    start, end = own = _clause(masked, figure, figures)
    first = _clause(masked, figures[0], figures)
    is_thin = len(key_words(masked[start:end])) < _FEWEST_OWN_WORDS or masked[:start].endswith("(")
    is_dependent = _DEPENDENT.match(masked, first[0]) is not None
    spans, position = [], 0
    # What comes before the first figure's clause may be its subject, or set the scene: "In Norway, ...".
    for match in _CLAUSE_BREAK.finditer(masked, 0, first[0]):
        piece = masked[position : match.start()]
        if is_thin or is_dependent or not piece.isascii() or ":" in piece or _SETS_SCENE.match(piece) or names(piece):
            spans.append((position, match.start()))
        position = match.end()
    # A later figure leans on the subject of the first: "Norvik sold 5 million, up 8%".
    if own != first and (is_thin or not names(f" {masked[start : figure.start]}")):
        spans.append((first[0], figures[0].start))
    if is_thin and start > first[1]:
        spans.append((_clause_start(masked, start - 2), start))
    return [*spans, own]


def _clause_start(masked: str, position: int) -> int:
    return max((match.end() for match in _CLAUSE_BREAK.finditer(masked, 0, position)), default=0)


def _clause(masked: str, figure: Figure, figures: list[Figure]) -> tuple[int, int]:
    start = _clause_start(masked, figure.start)
    following = _CLAUSE_BREAK.search(masked, figure.end)
    end = following.start() if following else len(masked)
    # "And" parts two clauses only where each has a figure.
    for other in figures:
        if start <= other.start < figure.start and (joiner := _JOINER.search(masked, other.end, figure.start)):
            start = joiner.end()
        elif figure.end <= other.start < end and (joiner := _JOINER.search(masked, figure.end, other.start)):
            end = joiner.start()
    return start, end


def _cells(masked: str, figure: Figure) -> list[tuple[int, int]]:
    """The cells that name a row, then the figure's own."""
    cells = [match.span() for match in re.finditer(r"[^|]+", masked)]
    own = next(cell for cell in cells if cell[1] >= figure.end)
    labels = [cell for cell in cells[:2] if cell < own and (cell == cells[0] or FIGURE not in masked[slice(*cell)])]
    return [*labels, own]


def _column_heading(passage: Passage, figure: Figure) -> str:
    headings = fold(passage.statement.context).split("|")
    column = passage.text.count("|", 0, figure.start)
    return headings[column] if column < len(headings) else ""
