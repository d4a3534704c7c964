"""Results as a comparison needs them, wherever they came from."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from deepeval_kit.core.result_tables.grid import Cells, Mask, Names

Column = NDArray[np.float64]


@dataclass(frozen=True)
class Exclusion:
    """It covers every seed of the task and system."""

    task: str
    system: str
    reason: str
    evidence: str = ""


@dataclass(frozen=True)
class Results:
    """A row for each run. `values` has every numeric column, with NaN for a gap; `metrics` are the ones to compare.

    `attributes` are by name and task. `weights` and `signatures` are by metric, and `errors` by system and metric.
    """

    source: str
    task: Names
    system: Names
    seed: Names
    values: dict[str, Column]
    metrics: tuple[str, ...] = ()
    cost: str | None = None
    solved: str | None = None
    attributes: dict[str, dict[str, str]] = field(default_factory=dict)
    exclusions: tuple[Exclusion, ...] = ()
    weights: dict[str, Column] = field(default_factory=dict)
    signatures: dict[str, Cells] = field(default_factory=dict)
    errors: Counter[tuple[str, str]] = field(default_factory=Counter)
    screens: frozenset[str] = frozenset()
    percentages: frozenset[str] = frozenset()
    rater: str | None = None
    notes: tuple[str, ...] = ()


def excluded_rows(task: Names, system: Names, exclusions: tuple[Exclusion, ...]) -> Mask:
    tasks, systems = ({name: index for index, name in enumerate(each.names)} for each in (task, system))
    cells = [
        tasks[e.task] * len(system) + systems[e.system] for e in exclusions if e.task in tasks and e.system in systems
    ]
    return np.isin(task.index * len(system) + system.index, cells)
