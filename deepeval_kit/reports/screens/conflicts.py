"""One quantity given two values that cannot both be true."""

from collections import defaultdict
from collections.abc import Iterator

from deepeval_kit.core.question import Document, Finding, Question, Verdict
from deepeval_kit.core.text.words import names
from deepeval_kit.reports.screens.passages import read_passages
from deepeval_kit.reports.screens.quantities import Quantity, quantities_in
from deepeval_kit.reports.screens.sameness import same_quantity
from deepeval_kit.reports.screens.wording import key_words

_MOST_COMPARISONS = 50


def screen_conflicting_figures(document: Document, question: Question) -> Verdict:
    """List pairs of statements that give one quantity, for one subject and period, incompatible values."""
    passages = read_passages(document.text)
    body = [passage for passage in passages if passage.statement.kind != "heading"]
    quantities = [quantity for passage in body for quantity in quantities_in(passage)]
    title = next((passage.text for passage in passages if passage.statement.kind == "heading"), "")
    subject = key_words(f"{document.query}\n{title}")
    proper = frozenset(name for passage in body if passage.statement.kind == "sentence" for name in names(passage.text))
    findings: list[Finding] = []
    seen: set[tuple[object, ...]] = set()
    for first, second in _candidates(quantities):
        values = (
            min(first.figure.high, second.figure.high),
            max(first.figure.high, second.figure.high),
            first.figure.unit,
        )
        pair = (first.passage.index, second.passage.index)
        if values not in seen and pair not in seen and same_quantity(first, second, subject, proper):
            seen.update((values, pair))
            one, other = (quantity.passage.written(quantity.figure) for quantity in (first, second))
            quotes = (first.passage.quote(document.text), second.passage.quote(document.text))
            findings.append(Finding(f"The same quantity seems to be given as {one} and as {other}.", quotes))
    reason = "Only figures were compared; other contradictions need an LLM judge."
    return Verdict("ok", reason=reason, findings=tuple(findings), method="screen")


def _candidates(quantities: list[Quantity]) -> Iterator[tuple[Quantity, Quantity]]:
    """Pairs from different statements with a word in common and incompatible values, in reading order."""
    earlier: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for place, quantity in enumerate(quantities):
        lists = [earlier[quantity.figure.unit, word] for word in quantity.wording.words]
        for other in sorted({other for places in lists for other in places[-_MOST_COMPARISONS:]}):
            if quantities[other].passage is not quantity.passage and quantities[other].figure.contradicts(
                quantity.figure
            ):
                yield quantities[other], quantity
        for places in lists:
            places.append(place)
