"""A bootstrap over queries that adds up each query's sums, so its cost does not grow with the items."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from scipy import sparse, stats

from deepeval_kit.stats.arrays import Floats, Indexes, renumbered
from deepeval_kit.stats.estimate import CONFIDENCE, Estimate

FEWEST_CLUSTERS = 5
_MOST_CLUSTERS = 2_000
_CELLS_AT_ONCE = 1_000_000
_LEAST_SHARE_DEFINED = 0.9

Statistics = Callable[[Floats], Mapping[str, Floats]]


@dataclass(frozen=True)
class Bootstrap:
    """With no resamples there are values and no intervals."""

    resamples: int = 1_000
    seed: int = 0

    def estimates(self, sums: sparse.csr_array, statistics: Statistics, undefined: str) -> dict[str, Estimate]:
        """Each statistic with its interval.

        `sums` has a row for each cluster. `statistics` gets their totals, a row for each resample, and gives a number
        a row, or NaN. `undefined` is the reason to give for a statistic that is NaN on the data themselves.
        """
        clusters = sums.shape[0]
        drawn: defaultdict[str, list[Floats]] = defaultdict(list)
        for totals in self.totals(sums) if clusters >= FEWEST_CLUSTERS else ():
            for name, values in statistics(totals).items():
                drawn[name].append(values)
        observed = statistics(np.asarray(sums.sum(axis=0), dtype=float).reshape(1, -1))
        return {
            name: _estimate(float(value), drawn[name], clusters) if np.isfinite(value) else Estimate(reason=undefined)
            for name, (value,) in observed.items()
        }

    def totals(self, sums: sparse.csr_array) -> Iterator[Floats]:
        """The column totals of each resample, in batches of rows."""
        random = np.random.default_rng(self.seed)
        clusters, width = sums.shape
        if clusters > _MOST_CLUSTERS:
            # Random groups of independent clusters are independent too, so their total varies just as much.
            group = random.permutation(clusters) % _MOST_CLUSTERS
            sums = sparse.csr_array((np.ones(clusters), (group, np.arange(clusters)))) @ sums
            clusters = _MOST_CLUSTERS
        batch = max(1, _CELLS_AT_ONCE // max(width, clusters))
        for done in range(0, self.resamples, batch):
            picks = random.integers(clusters, size=(min(batch, self.resamples - done), clusters))
            times = np.array([np.bincount(row, minlength=clusters) for row in picks], dtype=float)
            yield np.ascontiguousarray(times @ sums)


def tally(cluster: Indexes, width: int, *entries: tuple[Indexes | int, Floats]) -> sparse.csr_array:
    """A row for each cluster that occurs. An entry gives each observation's column and the amount that it adds."""
    row = renumbered(cluster)
    sums = sparse.csr_array((int(row.max()) + 1, width), dtype=float)
    for column, amount in entries:
        sums = sums + sparse.csr_array((amount, (row, np.broadcast_to(column, row.shape))), shape=sums.shape)
    return sums


def _estimate(value: float, batches: list[Floats], clusters: int) -> Estimate:
    if clusters < FEWEST_CLUSTERS:
        return Estimate(value, reason=f"an interval needs labels on {FEWEST_CLUSTERS} or more queries")
    if not batches:
        return Estimate(value, reason="no resamples were asked for")
    drawn = np.concatenate(batches)
    defined = drawn[np.isfinite(drawn)]
    if len(defined) < _LEAST_SHARE_DEFINED * len(drawn):
        return Estimate(value, reason="too few labels vary for an interval")
    # Plain percentiles are too narrow with few clusters, so they are widened as Student's t widens the normal.
    reach = stats.t.ppf((1 + CONFIDENCE) / 2, clusters - 1) * math.sqrt(clusters / (clusters - 1))
    tail = float(stats.norm.sf(reach))
    low, high = np.quantile(defined, [tail, 1 - tail])
    return Estimate(value, min(value, float(low)), max(value, float(high)))
