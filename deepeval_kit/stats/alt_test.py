"""The alternative annotator test of Calderon, Reichart and Dror (2025)."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy import stats

from deepeval_kit.stats.arrays import Floats, Indexes, group_sums
from deepeval_kit.stats.distances import distance_sums
from deepeval_kit.stats.ratings import Ratings

Conclusion = Literal["can_replace", "cannot_replace", "more_labels"]

DEFAULT_EPSILON = 0.1
FEWEST_ITEMS = 30
_FALSE_DISCOVERY_RATE = 0.05
_POWER = 0.8
# A judge that would need over ten times the labels is too close to the margin for more labels to be good advice.
_GROWTHS = np.arange(1.05, 10.01, 0.05)


@dataclass(frozen=True)
class Contest:
    """The judge against one human. `advantage_probability` is the share of items on which it did at least as well."""

    items: int
    advantage_probability: float
    p: float
    won: bool


@dataclass(frozen=True)
class AltTest:
    """The rates are None if no human could be tested. `more_labels` goes with the conclusion of that name."""

    winning_rate: float | None
    advantage_probability: float | None
    epsilon: float
    conclusion: Conclusion
    more_labels: int | None
    reason: str
    humans: dict[str, Contest]


def alt_test(ratings: Ratings, judged: Floats, epsilon: float) -> AltTest:
    """Leave each human out in turn, and ask whether the judge is as close to the others, give or take `epsilon`."""
    usable = (ratings.humans_of_item[ratings.item] > 1) & ~np.isnan(judged[ratings.item])
    item, rater = ratings.item[usable], ratings.rater[usable]
    counts = np.bincount(rater, minlength=len(ratings.humans))
    tested = np.flatnonzero(counts >= FEWEST_ITEMS)
    if not len(tested):
        reason = f"it needs {FEWEST_ITEMS} items that one human shares with another and with the judge"
        return AltTest(None, None, epsilon, "more_labels", _labels_to_start(ratings, judged, counts), reason, {})
    lead = _human_lead(item, ratings.value[usable], judged[item], ratings.level == "nominal")
    n = counts[tested].astype(float)
    mean, square, advantage = (
        group_sums(rater, term, len(counts))[tested] / n for term in (lead, lead**2, (lead <= 0).astype(float))
    )
    deviation = np.sqrt(np.maximum(square - mean**2, 0) * n / (n - 1))
    # With no variation t is infinite, or 0 where the mean is epsilon itself.
    t = (mean - epsilon) * np.sqrt(n) / np.maximum(deviation, 1e-100)
    p = stats.t.cdf(t, n - 1)
    won = _wins(p)
    more = None if won.mean() >= 0.5 else _labels_to_pass(t, n)
    conclusion: Conclusion = "can_replace" if won.mean() >= 0.5 else "more_labels" if more else "cannot_replace"
    contests = {
        ratings.humans[human]: Contest(int(n[index]), float(advantage[index]), float(p[index]), bool(won[index]))
        for index, human in enumerate(tested)
    }
    reason = f"it is shown to be as good as {won.sum()} of {len(won)} humans, and half are needed"
    return AltTest(float(won.mean()), float(advantage.mean()), epsilon, conclusion, more, reason, contests)


def _human_lead(item: Indexes, human: Floats, judge: Floats, nominal: bool) -> Floats:
    """1 where the human is closer to the other humans than the judge is, -1 where the judge is, and 0 for a tie."""
    own = distance_sums(item, human, human, nominal)
    apart = 1.0 * (judge != human) if nominal else (judge - human) ** 2
    judges = distance_sums(item, human, judge, nominal) - apart
    is_tie = np.abs(judges - own) <= 1e-11 * (own + apart)
    return np.where(is_tie | (judge == human), 0.0, np.sign(judges - own))


def _wins(p: Floats) -> np.typing.NDArray[np.bool_]:
    return stats.false_discovery_control(p, method="by") <= _FALSE_DISCOVERY_RATE


def _labels_to_pass(t: Floats, n: Floats) -> int | None:
    """Further labels that would likely pass the judge, if it went on as it has."""
    for growth in _GROWTHS:
        if _wins(stats.t.cdf(t * math.sqrt(growth) + stats.norm.ppf(_POWER), n * growth - 1)).mean() >= 0.5:
            more = math.ceil(n.sum() * (growth - 1))
            return int(round(more, 2 - len(str(more))))
    return None


def _labels_to_start(ratings: Ratings, judged: Floats, counts: Indexes) -> int:
    """The busiest human's items need a second label each, and any further items need two."""
    judged_by_both = np.bincount(ratings.rater[~np.isnan(judged[ratings.item])], minlength=len(counts))
    return int((FEWEST_ITEMS - counts + np.maximum(FEWEST_ITEMS - judged_by_both, 0)).min())
