"""One metric's runs, with one value for each task, system and seed."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from deepeval_kit.core.result_tables.grid import Mask
from deepeval_kit.core.result_tables.results import Results
from deepeval_kit.stats.arrays import Floats, Indexes, group_sums, ratio


class TaskMeans(NamedTuple):
    tasks: Indexes
    means: Floats
    seeds: Indexes


@dataclass(frozen=True)
class Runs:
    """One system's runs that have a value, in order of task and seed."""

    task: Indexes
    seed: Indexes
    value: Floats
    weight: Floats

    def where(self, kept: Mask | Indexes) -> Self:
        return type(self)(self.task[kept], self.seed[kept], self.value[kept], self.weight[kept])

    def seed_means(self) -> Floats:
        """NaN for a seed with no runs."""
        return ratio(group_sums(self.seed, self.weight * self.value), group_sums(self.seed, self.weight))

    def mean(self) -> float | None:
        return float(np.nanmean(self.seed_means())) if len(self.value) else None

    def task_means(self) -> TaskMeans:
        tasks, index, counts = np.unique(self.task, return_inverse=True, return_counts=True)
        return TaskMeans(tasks, group_sums(index, self.value) / counts, counts)


def runs_by_system(results: Results, values: Floats, valid: Mask, weights: Floats | None = None) -> dict[str, Runs]:
    """Duplicate rows are averaged, so that they count once."""
    weights = np.ones(len(values)) if weights is None else weights
    rows = valid & np.isfinite(values) & (weights > 0)
    tasks, seeds = len(results.task), len(results.seed)
    key = (results.system.index * tasks + results.task.index) * seeds + results.seed.index
    cells, index, counts = np.unique(key[rows], return_inverse=True, return_counts=True)
    value, weight = (group_sums(index, each[rows]) / counts for each in (values, weights))
    runs = Runs(cells // seeds % tasks, cells % seeds, value, weight)
    starts = np.searchsorted(cells, np.arange(len(results.system) + 1) * tasks * seeds)
    return {name: runs.where(np.arange(starts[at], starts[at + 1])) for at, name in enumerate(results.system.names)}
