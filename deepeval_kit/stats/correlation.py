"""Whether a rater puts items, reports and systems in the humans' order."""

from dataclasses import dataclass

import numpy as np
from scipy import stats

from deepeval_kit.stats.arrays import Floats, Indexes, group_means, ratio, without_noise
from deepeval_kit.stats.bootstrap import Bootstrap, tally
from deepeval_kit.stats.estimate import Estimate
from deepeval_kit.stats.moments import numeric_agreement
from deepeval_kit.stats.pairs import Pairs
from deepeval_kit.stats.ranks import rank_correlations
from deepeval_kit.stats.ratings import Ratings

_FEWEST = 3
_CONSTANT = "one side gives the same value throughout"


@dataclass(frozen=True)
class Correlations:
    """Over `n` items, reports or systems. Kendall's is tau-b."""

    n: int
    pearson: Estimate
    spearman: Estimate
    kendall: Estimate


def no_correlations(reason: str, n: int = 0) -> Correlations:
    return Correlations(n, *[Estimate(reason=reason)] * 3)


def by_item(ratings: Ratings, pairs: Pairs, bootstrap: Bootstrap) -> Correlations:
    return _obstacle(pairs, "items") or _correlate(pairs, ratings.cluster[pairs.item], bootstrap)


def by_report(ratings: Ratings, pairs: Pairs, bootstrap: Bootstrap) -> Correlations:
    means, _, _ = _means(pairs, ratings.reports.of_item)
    return _obstacle(means, "reports") or _correlate(means, ratings.cluster[means.item], bootstrap)


def by_system(ratings: Ratings, pairs: Pairs, bootstrap: Bootstrap) -> Correlations:
    """The systems stay fixed, and their means move as the queries are resampled."""
    means, known, system = _means(pairs, ratings.systems.of_item)
    if obstacle := _obstacle(means, "systems"):
        return obstacle
    size = len(means.item)
    entries = (
        (system, pairs.weight[known]),
        (size + system, pairs.human[known]),
        (2 * size + system, pairs.other[known]),
    )
    sums = tally(ratings.cluster[pairs.item[known]], 3 * size, *entries)
    return _exact(means, bootstrap.estimates(sums, _between_systems, _CONSTANT))


def _means(pairs: Pairs, group_of_item: Indexes) -> tuple[Pairs, Indexes, Indexes]:
    """A pair for each group, under one of its items; the pairs that have a group; and their groups."""
    known = np.flatnonzero(group_of_item[pairs.item] >= 0)
    _, first, group = np.unique(group_of_item[pairs.item[known]], return_index=True, return_inverse=True)
    human, other = group_means(group, pairs.human[known]), group_means(group, pairs.other[known])
    return Pairs(pairs.item[known][first], human, other, np.ones(len(first))), known, group


def _obstacle(pairs: Pairs, units: str) -> Correlations | None:
    n = len(pairs.item)
    if n < _FEWEST:
        return no_correlations(f"it needs {_FEWEST} or more {units}" if n else f"the labels name no {units}", n)
    return None if np.ptp(pairs.human) and np.ptp(pairs.other) else no_correlations(_CONSTANT, n)


def _correlate(pairs: Pairs, cluster: Indexes, bootstrap: Bootstrap) -> Correlations:
    return _exact(pairs, numeric_agreement(pairs, cluster, bootstrap) | rank_correlations(pairs, cluster, bootstrap))


def _exact(pairs: Pairs, estimates: dict[str, Estimate]) -> Correlations:
    x, y = pairs.human, pairs.other
    return Correlations(
        len(x),
        estimates["pearson"].moved_to(float(stats.pearsonr(x, y).statistic)),
        estimates["spearman"].moved_to(float(stats.spearmanr(x, y).statistic)),
        estimates["kendall"].moved_to(float(stats.kendalltau(x, y).statistic)),
    )


def _between_systems(totals: Floats) -> dict[str, Floats]:
    """A system that a resample misses is NaN, and drops out of the sums."""
    count, *sums = np.split(totals, 3, axis=1)
    means = without_noise(ratio(np.array(sums), count))
    ranks = np.zeros_like(means)
    concordance, untied = np.zeros(len(totals)), np.zeros((2, len(totals)))
    for system in range(count.shape[1]):
        signs = np.nan_to_num(np.sign(means - means[:, :, system, None]))
        ranks += signs
        concordance += (signs[0] * signs[1]).sum(axis=1)
        untied += np.abs(signs).sum(axis=2)
    centred = np.nan_to_num(without_noise(means - np.nanmean(means, axis=2, keepdims=True)))
    kendall = ratio(concordance, np.sqrt(untied.prod(axis=0)))
    return {"pearson": _cosine(centred), "spearman": _cosine(ranks), "kendall": kendall}


def _cosine(sides: Floats) -> Floats:
    return ratio(sides.prod(axis=0).sum(axis=1), np.sqrt((sides**2).sum(axis=2).prod(axis=0)))
