"""Statistics that no citation covers."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import permutations

from deepeval_kit.core.question import Document, Finding, Question, Verdict
from deepeval_kit.core.text.figures import Figure, find_figures
from deepeval_kit.reports.screens.citation_reach import covered_statements
from deepeval_kit.reports.screens.passages import Passage, read_passages
from deepeval_kit.reports.screens.statistics import statistics_in

_MOST_COMPARISONS = 100


def screen_uncited_figures(document: Document, question: Question) -> Verdict:
    """List the statements that give a statistic with no citation. A figure, or a table, is reported once."""
    passages = read_passages(document.text)
    covered = covered_statements(passages, document.text)
    accounted = _Accounted(find_figures(document.query))
    for passage in passages:
        if passage.index in covered:
            accounted.add(passage)
    findings, reported_tables = [], set()
    for passage in passages:
        if passage.index in covered:
            continue
        statement = passage.statement
        figures = [figure for figure in statistics_in(passage) if not accounted.has(figure, passage)]
        if figures and statement.block not in reported_tables and not _is_worked_out(figures, passage):
            listed = ", ".join(passage.written(figure) for figure in figures[:3])
            place = " or the rest of this table" if statement.kind == "row" else ""
            findings.append(Finding(f"No citation covers {listed}{place}.", (passage.quote(document.text),)))
            if statement.kind == "row":
                reported_tables.add(statement.block)
        if figures:
            accounted.add(passage)
    reason = "Only statistics were checked; other claims need an LLM judge."
    return Verdict("ok", reason=reason, findings=tuple(findings), method="screen")


class _Accounted:
    """Figures that need no new finding: given by the query, cited, or reported already."""

    def __init__(self, given: Iterable[Figure]) -> None:
        self._given = list(given)
        self._by_size: defaultdict[str, list[tuple[Figure, Passage]]] = defaultdict(list)

    def add(self, passage: Passage) -> None:
        for figure in passage.figures:
            if figure.is_quantity:
                for size in {_size(figure.high * factor) for factor in (0.95, 1, 1.05)}:
                    self._by_size[size].append((figure, passage))

    def has(self, figure: Figure, passage: Passage) -> bool:
        if any(figure.equals(given) for given in self._given):
            return True
        # Round figures recur by chance, so the two statements must also share words.
        is_distinctive = abs(figure.high) >= 100 * figure.step
        return any(
            figure.equals(other)
            and (
                (is_distinctive and figure.high == other.high)
                or len(passage.words & (place.words | place.setting)) >= 2
            )
            for other, place in self._by_size[_size(figure.high)][-_MOST_COMPARISONS:]
        )


def _size(value: float) -> str:
    return f"{value:.0e}"


def _is_worked_out(figures: list[Figure], passage: Passage) -> bool:
    """Whether each figure follows from two others in the same or the previous sentence."""
    known = [figure for figure in passage.figures if figure.is_quantity and figure not in figures]
    known += [figure for figure in find_figures(passage.statement.context) if figure.is_quantity]
    values = [figure.high for figure in known[:3] if figure.high]
    results = []
    for one, other in permutations(set(values), 2):
        percent = 100 * one / other
        results += [one + other, one - other, one * other, one / other, one * other / 100, percent, abs(percent - 100)]
    return all(any(abs(result - figure.high) <= abs(figure.high) / 100 for result in results) for figure in figures)
