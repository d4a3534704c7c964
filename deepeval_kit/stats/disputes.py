"""Where raters differ most: the items, questions and reports to read, and the humans who stand apart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from deepeval_kit.stats.arrays import Floats, Indexes, group_means, group_sums, ratio
from deepeval_kit.stats.distances import disagreements
from deepeval_kit.stats.pairs import Pairs
from deepeval_kit.stats.ratings import Ratings

_LISTED = 10
_FEWEST_SHARED = 10
_OUTLYING_SHORTFALL = 0.2
_OUTLYING_ERRORS = 3


@dataclass(frozen=True)
class DisputedItem:
    """`judge` is None in a dispute among the humans."""

    item: str
    text: str
    gap: float
    humans: dict[str, float | str]
    judge: float | str | None


@dataclass(frozen=True)
class DisputedGroup:
    name: str
    gap: float
    items: int


@dataclass(frozen=True)
class Disputes:
    """The worst ten of each. A gap is the share of pairs that differ (nominal), or else their mean difference.

    A question is a text that several items share, such as a checklist item asked of many reports.
    """

    items: tuple[DisputedItem, ...]
    questions: tuple[DisputedGroup, ...]
    reports: tuple[DisputedGroup, ...]


@dataclass(frozen=True)
class Rater:
    """A human against the others, on the `shared` items. `agreement` is on alpha's scale."""

    labels: int
    shared: int
    agreement: float | None
    leniency: float | None
    outlying: bool


def find_disputes(ratings: Ratings, pairs: Pairs, texts: Mapping[str, str], judged: Floats | None = None) -> Disputes:
    apart = 1.0 * (pairs.human != pairs.other) if ratings.level == "nominal" else np.abs(pairs.human - pairs.other)
    items, place = np.unique(pairs.item, return_inverse=True)
    weights = group_sums(place, pairs.weight)
    gaps = ratio(group_sums(place, pairs.weight * apart), weights)
    worst = []
    for index in _worst(gaps, weights):
        item, name = items[index], ratings.items[items[index]]
        own = np.flatnonzero(ratings.item == item)
        humans = {ratings.humans[ratings.rater[label]]: ratings.shown(ratings.value[label]) for label in own}
        judge = None if judged is None else ratings.shown(judged[item])
        worst.append(DisputedItem(name, texts.get(name, ""), float(gaps[index]), humans, judge))
    questions = [texts.get(ratings.items[item], "") for item in items.tolist()]
    reports = [ratings.reports.names[report] if report >= 0 else "" for report in ratings.reports.of_item[items]]
    return Disputes(tuple(worst), _worst_groups(questions, gaps), _worst_groups(reports, gaps))


def describe_raters(ratings: Ratings) -> dict[str, Rater]:
    """A rater is outlying if their agreement is 0.2 below the median rater's, and by three standard errors."""
    raters, sizes = len(ratings.humans), ratings.humans_of_item[ratings.item]
    item, rater, value = ratings.item[sizes > 1], ratings.rater[sizes > 1], ratings.value[sizes > 1]
    labels, shared = np.bincount(ratings.rater, minlength=raters), np.bincount(rater, minlength=raters)
    agreement, outlying = np.full(raters, np.nan), np.zeros(raters, dtype=bool)
    if len(np.unique(value)) > 1:
        observed, expected = disagreements(item, value, ratings.level)
        scores = 1 - observed / expected
        agreement = group_means(rater, scores, raters)
        error = ratio(np.full(raters, scores.std()), np.sqrt(shared))
        if (comparable := shared >= _FEWEST_SHARED).sum() >= 3:
            shortfall = np.median(agreement[comparable]) - agreement
            outlying = comparable & (shortfall > np.maximum(_OUTLYING_SHORTFALL, _OUTLYING_ERRORS * error))
    others = (group_sums(item, value)[item] - value) / (sizes[sizes > 1] - 1)
    leniency = group_means(rater, value - others, raters) if ratings.has_order else np.full(raters, np.nan)
    return {
        name: Rater(int(labels[at]), int(shared[at]), _known(agreement[at]), _known(leniency[at]), bool(outlying[at]))
        for at, name in enumerate(ratings.humans)
    }


def _known(number: float) -> float | None:
    return None if np.isnan(number) else float(number)


def _worst(gaps: Floats, evidence: Floats) -> Indexes:
    order = np.lexsort((-evidence, -gaps))[:_LISTED]
    return order[gaps[order] > 0]


def _worst_groups(names: Sequence[str], gaps: Floats) -> tuple[DisputedGroup, ...]:
    number = {name: index for index, name in enumerate(dict.fromkeys(names))}
    group = np.array([number[name] for name in names], dtype=np.intp)
    means, sizes, distinct = group_means(group, gaps), np.bincount(group).astype(float), list(number)
    # A group of one item would only repeat the list of items.
    means[(sizes < 2) | np.array([not name for name in distinct], dtype=bool)] = 0
    return tuple(DisputedGroup(distinct[at], float(means[at]), int(sizes[at])) for at in _worst(means, sizes))
