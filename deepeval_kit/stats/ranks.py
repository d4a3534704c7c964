"""Agreement on ranks, from a table of one side's values against the other's.

Many distinct values are put into bins. That serves for the width of an interval; callers supply the exact value.
"""

from functools import partial

import numpy as np

from deepeval_kit.stats.arrays import Floats, Indexes, ratio, renumbered
from deepeval_kit.stats.bootstrap import Bootstrap, tally
from deepeval_kit.stats.categorical import NO_VARIATION
from deepeval_kit.stats.estimate import Estimate
from deepeval_kit.stats.pairs import Pairs

_BINS = 40


def ordinal_alpha(pairs: Pairs, cluster: Indexes, bootstrap: Bootstrap) -> Estimate:
    human, other = np.split(_binned(np.concatenate([pairs.human, pairs.other])), 2)
    size = int(max(human.max(), other.max())) + 1
    sums = tally(cluster, size * size, (human * size + other, pairs.weight))
    return bootstrap.estimates(sums, partial(_alpha, size=size), NO_VARIATION)["alpha"]


def rank_correlations(pairs: Pairs, cluster: Indexes, bootstrap: Bootstrap) -> dict[str, Estimate]:
    """Spearman's rho and Kendall's tau-b."""
    human, other = _binned(pairs.human), _binned(pairs.other)
    rows, columns = int(human.max()) + 1, int(other.max()) + 1
    sums = tally(cluster, rows * columns, (human * columns + other, pairs.weight))
    return bootstrap.estimates(sums, partial(_correlations, rows=rows), NO_VARIATION)


def _binned(values: Floats) -> Indexes:
    _, code, count = np.unique(values, return_inverse=True, return_counts=True)
    if len(count) <= _BINS:
        return code
    middle = np.cumsum(count) - count / 2
    return renumbered((middle * _BINS / len(values)).astype(np.intp))[code]


def _centred_ranks(counts: Floats) -> Floats:
    ranks: Floats = counts.cumsum(axis=1) - counts / 2 - counts.sum(axis=1, keepdims=True) / 2
    return ranks


def _alpha(totals: Floats, size: int) -> dict[str, Floats]:
    table = totals.reshape(-1, size, size)
    counts = table.sum(axis=1) + table.sum(axis=2)
    rank = _centred_ranks(counts)
    observed = (table * (rank[:, :, None] - rank[:, None, :]) ** 2).sum(axis=(1, 2))
    labels = counts.sum(axis=1)
    return {"alpha": 1 - ratio(observed * (labels - 1), labels * (counts * rank**2).sum(axis=1))}


def _correlations(totals: Floats, rows: int) -> dict[str, Floats]:
    table = totals.reshape(len(totals), rows, -1)
    human, other = table.sum(axis=2), table.sum(axis=1)
    x, y = _centred_ranks(human), _centred_ranks(other)
    spread = np.sqrt((human * x**2).sum(axis=1) * (other * y**2).sum(axis=1))
    above = table.cumsum(axis=1) - table
    up_to = above.cumsum(axis=2)
    concordant_less_discordant = (table * ((up_to - above) - (up_to[:, :, -1:] - up_to))).sum(axis=(1, 2))
    untied = [(counts.sum(axis=1) ** 2 - (counts**2).sum(axis=1)) / 2 for counts in (human, other)]
    return {
        "spearman": ratio(np.einsum("bij,bi,bj->b", table, x, y), spread),
        "kendall": ratio(concordant_less_discordant, np.sqrt(untied[0] * untied[1])),
    }
