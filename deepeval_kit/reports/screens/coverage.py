"""Whether a report covers a checklist item, as far as shared words, numbers and names can tell."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from deepeval_kit.core.question import MET, UNMET, Document, Question, Quote, Verdict
from deepeval_kit.core.text.figures import Figure, find_figures
from deepeval_kit.core.text.words import Script, content_words, is_han, main_script, names
from deepeval_kit.reports.screens.items import Demand, read_item
from deepeval_kit.reports.screens.mismatches import opposes, swapped_name
from deepeval_kit.reports.screens.passages import Passage, read_passages

THRESHOLD = 0.55
"""The share of a fact's words that one passage must hold. `benchmarks/screens.py` cross-validates it."""

_NEARBY_CREDIT = 0.7
_REACH = 2
_CANDIDATES = 8
_ABSENT_SHARE = 0.2
_RUNNER_UP_MARGIN = 0.15
_FEWEST_TOPIC_WORDS = 3
_LONGEST_PLAIN_FACT = 10
_HINT = "Use an LLM judge for this item, with --judge."


@dataclass(frozen=True)
class Match:
    """A passage and the share of an item's words in and around it. `objection` says why it cannot be the fact."""

    passage: Passage
    share: float
    objection: str = ""


@dataclass(frozen=True)
class _Index:
    passages: tuple[Passage, ...]
    frequency: Counter[str]
    names: set[str]
    script: Script

    def around(self, passage: Passage) -> Sequence[Passage]:
        nearby = self.passages[max(0, passage.index - _REACH) : passage.index + _REACH + 1]
        return [other for other in nearby if other.statement.section == passage.statement.section]


def screen_coverage(document: Document, question: Question) -> Verdict:
    """Decide an item that states a fact. Fail an open-ended one only if its topic is absent; otherwise abstain."""
    demand, index = read_item(question.text), _index(document.text)
    if not index.passages:
        return Verdict("ok", UNMET, "The report has no prose.", method="screen")
    if main_script(question.text) != index.script:
        return _abstain("The item and the report are in different languages.")
    if not demand.words:
        return _abstain("The item has no words to look for.")
    match = best_match(demand, document)
    quotes = (match.passage.quote(document.text),) if match else ()
    if demand.kind != "fact":
        if _topic_is_absent(demand, index):
            return Verdict("ok", UNMET, "Almost none of the item's words occur in the report.", method="screen")
        return _abstain("Word overlap cannot decide an open-ended item.", quotes)
    if match is None:
        return Verdict("ok", UNMET, "None of the item's words occur in the report.", method="screen")
    is_met = match.share >= THRESHOLD and not match.objection
    if match.share < THRESHOLD and _may_be_paraphrased(demand, index):
        return _abstain("The item is long, so the report may say it in other words.", quotes)
    reason = f"The nearest passage matches {match.share:.0%} of the item's words"
    reason += f", but {match.objection}." if match.objection and match.share >= THRESHOLD else "."
    return Verdict("ok", MET if is_met else UNMET, reason, quotes, method="screen")


def best_match(demand: Demand, document: Document) -> Match | None:
    """The passage that comes closest to the item, preferring one with no objection. None if no word is shared."""
    index = _index(document.text)
    # A word that is all over the report says little about any one passage.
    weights = {word: 1 / (1 + math.log1p(index.frequency[word] / 10)) for word in sorted(demand.words)}
    figures = find_figures(demand.text)
    # A report need not repeat in every sentence whom or what it is about.
    subject = {word for word in content_words(document.query) if index.frequency[word]}
    matches = [
        Match(passage, _share(passage, weights, figures, subject, index))
        for passage in index.passages
        if not passage.words.isdisjoint(weights)
    ]
    nearest = sorted(matches, key=lambda match: -match.share)[:_CANDIDATES]
    checked = [
        Match(match.passage, match.share, _objection(demand, figures, match.passage, index)) for match in nearest
    ]
    sound = (match for match in checked if not match.objection and match.share >= checked[0].share - _RUNNER_UP_MARGIN)
    return next(sound, checked[0] if checked else None)


def _share(
    passage: Passage, weights: dict[str, float], figures: list[Figure], subject: set[str], index: _Index
) -> float:
    around = index.around(passage)
    earned = 0.0
    for word, weight in weights.items():
        if word in passage.words:
            earned += weight
        elif word in subject or word in passage.setting or any(word in other.words for other in around):
            earned += weight * _NEARBY_CREDIT
    earned += sum(_gives(passage.figures, figure) for figure in figures)
    return earned / (sum(weights.values()) + len(figures))


def _objection(demand: Demand, figures: list[Figure], passage: Passage, index: _Index) -> str:
    if demand.kind != "fact":
        return ""
    nearby = [figure for other in index.around(passage) for figure in other.figures]
    nearby += find_figures(f"{passage.statement.section} | {passage.statement.context}")
    unclaimed = {figure.unit for figure in passage.figures if not _gives(figures, figure)}
    for figure in figures:
        # A neighbour may supply a figure, unless the passage has another of that kind in its place.
        if not _gives(passage.figures, figure) and (figure.unit in unclaimed or not _gives(nearby, figure)):
            return f"it does not give {demand.text[figure.start : figure.end]}"
    known = passage.setting.union(passage.words)
    if swapped := swapped_name(demand.text, passage.text, known, index.names):
        return f"it names {swapped[1]} in place of {swapped[0]}"
    return "it seems to say the opposite" if opposes(demand.text, passage.text) else ""


def _gives(figures: Sequence[Figure], wanted: Figure) -> bool:
    if wanted.is_year:
        return any(figure.low <= wanted.high and wanted.low <= figure.high for figure in figures if figure.is_year)
    loose = wanted.bound != "exact"
    return any(
        wanted.equals(figure)
        or (loose and figure.unit == wanted.unit and not wanted.contradicts(figure) and _is_close(figure, wanted))
        for figure in figures
    )


def _is_close(one: Figure, other: Figure) -> bool:
    return math.isclose(one.high, other.high, rel_tol=0.25)


def _may_be_paraphrased(demand: Demand, index: _Index) -> bool:
    """Whether an item is a long thesis on a topic that the report treats, with no figure that the report lacks."""
    length = sum(0.5 if is_han(word) else 1 for word in demand.words)
    present = sum(index.frequency[word] > 0 for word in demand.words)
    if length <= _LONGEST_PLAIN_FACT or 3 * present <= len(demand.words):
        return False
    given = [figure for passage in index.passages for figure in passage.figures]
    return all(_gives(given, figure) for figure in find_figures(demand.text))


def _topic_is_absent(demand: Demand, index: _Index) -> bool:
    present = sum(index.frequency[word] > 0 for word in demand.words)
    enough = len(demand.words) >= _FEWEST_TOPIC_WORDS
    return demand.kind == "topic" and enough and present < _ABSENT_SHARE * len(demand.words)


def _abstain(reason: str, quotes: tuple[Quote, ...] = ()) -> Verdict:
    return Verdict("skipped", reason=f"{reason} {_HINT}", quotes=quotes, method="screen")


@lru_cache(maxsize=16)
def _index(report: str) -> _Index:
    passages = read_passages(report)
    frequency = Counter(word for passage in passages for word in passage.words)
    proper = {name for passage in passages for name in names(passage.text)}
    return _Index(passages, frequency, proper, main_script(" ".join(passage.text for passage in passages)))
