"""Prediction-powered inference: what the mean would be if humans had labelled everything."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import stats

from deepeval_kit.stats.arrays import Floats, Indexes, group_sums, ratio, renumbered
from deepeval_kit.stats.estimate import CONFIDENCE, Estimate

FEWEST_QUERIES = 5
Bounds = tuple[float, float]
UNBOUNDED = (-math.inf, math.inf)


@dataclass(frozen=True)
class Corrected:
    """A mean over the `judged` items, anchored by the `labelled` ones, which belong to `queries` queries.

    `judge_weight` is how far the judge was relied on, 0 to 1. `reason` says why the mean or its interval is None.
    """

    mean: float | None = None
    low: float | None = None
    high: float | None = None
    judge_mean: float | None = None
    humans_alone: Estimate = Estimate()  # noqa: RUF009
    judge_weight: float | None = None
    judged: int = 0
    labelled: int = 0
    queries: int = 0
    reason: str = ""


@dataclass(frozen=True)
class _Mean:
    """A weighted mean, each cluster's share in its error, and the mean without each cluster."""

    value: float
    influence: Floats
    left_out: Floats


def corrected_mean(
    judge: Floats, human: Floats, cluster: Indexes, chance: Floats, *, bounds: Bounds = UNBOUNDED, step: float = 0.0
) -> Corrected:
    """Each array has an entry for every judged item; `human` is NaN where there is no label.

    `chance` is the chance of selection, up to a constant. `step` is the gap between values of a discrete scale.
    """
    labelled = ~np.isnan(human)
    if not labelled.any():
        reason = "no item has both a human's label and the judge's"
        judge_mean = float(judge.mean()) if len(judge) else None
        return Corrected(judge_mean=judge_mean, humans_alone=Estimate(reason=reason), judged=len(judge), reason=reason)
    cluster = renumbered(cluster)
    weight = np.zeros(len(judge))
    weight[labelled] = 1 / chance[labelled]
    weight /= weight.sum()
    shares = group_sums(cluster, weight)
    queries = int(np.count_nonzero(shares))
    humans = _mean(np.nan_to_num(human), weight, cluster)
    if queries < FEWEST_QUERIES:
        reason = f"a score with labels on under {FEWEST_QUERIES} queries is only the mean of those labels"
        alone = both = Estimate(humans.value, reason=reason)
        reliance = 0.0
    else:
        pool, sample = _mean(judge, np.ones(len(judge)), cluster), _mean(judge, weight, cluster)
        reliance, reliance_left_out = _reliance(humans.influence, pool.influence - sample.influence, judge)
        # A few labels on a coarse scale may all agree by luck, so half an unseen disagreement is allowed for.
        floor = (step * float(weight.max())) ** 2 / 2
        alone = _interval(humans.value, humans.left_out, shares, floor, bounds)
        mean = humans.value + reliance * (pool.value - sample.value)
        left_out = humans.left_out + reliance_left_out * (pool.left_out - sample.left_out)
        both = _interval(mean, left_out, shares, floor, bounds)
    counts = len(judge), int(labelled.sum()), queries
    return Corrected(both.value, both.low, both.high, float(judge.mean()), alone, reliance, *counts, both.reason)


def _mean(values: Floats, weight: Floats, cluster: Indexes) -> _Mean:
    sums, weights = group_sums(cluster, weight * values), group_sums(cluster, weight)
    mean = float(sums.sum() / weights.sum())
    excess = sums - mean * weights
    return _Mean(mean, excess / weights.sum(), mean - ratio(excess, weights.sum() - weights))


def _reliance(human_error: Floats, judge_shift: Floats, judge: Floats) -> tuple[float, Floats]:
    """Power tuning: the weight on the judge that gives the least variance, and that weight without each cluster."""
    products, squares = -human_error * judge_shift, judge_shift**2
    if math.sqrt(squares.sum()) <= 1e-12 * np.abs(judge).max():
        return 0.0, np.zeros(len(squares))
    left_out = np.nan_to_num(ratio(products.sum() - products, squares.sum() - squares))
    return float(np.clip(products.sum() / squares.sum(), 0, 1)), np.clip(left_out, 0, 1)


def _interval(mean: float, left_out: Floats, shares: Floats, floor: float, bounds: Bounds) -> Estimate:
    """A jackknife over clusters, with Student's t on the number of equally weighted clusters that they are worth."""
    queries = np.count_nonzero(shares)
    variance = ((left_out - mean) ** 2).sum() * (queries - 1) / queries + floor
    freedom = max(1 / (shares**2).sum() - 1, 1)
    reach = stats.t.ppf((1 + CONFIDENCE) / 2, freedom) * math.sqrt(variance)
    return Estimate(*np.clip([mean, mean - reach, mean + reach], *bounds).tolist())
