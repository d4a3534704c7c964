"""Chooses on one part of the labels and measures on the rest."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.run.tuning.labelled import Key, Values, squared_errors

FEWEST_QUERIES = 6
_LARGEST_PANEL = 3
# Each further member is paid for on every report, so it must cut the squared error by this share.
_WORTH_A_MEMBER = 0.02
_RESAMPLES = 2000


@dataclass(frozen=True)
class Split:
    """By query, so that nothing about a held-out query has been seen. Examples come from `teach` alone."""

    teach: list[Key]
    check: list[Key]
    held_out: list[Key]


def split_by_query(keys: Collection[Key], seed: int) -> Split:
    tasks = sorted({key.task for key in keys})
    if len(tasks) < FEWEST_QUERIES:
        message = (
            f"people and every judge have labels in common on {len(tasks)} queries, and {FEWEST_QUERIES} are needed"
        )
        raise InputError(Problem("--tune", message, "Label more with `deepeval-kit label`, or narrow --judge."))
    random.Random(seed).shuffle(tasks)
    first, second = len(tasks) // 4, len(tasks) // 2
    parts = (set(tasks[:first]), set(tasks[first:second]), set(tasks[second:]))
    return Split(*(sorted(key for key in keys if key.task in part) for part in parts))


def best_panel(judges: dict[str, Values], truth: Values, keys: Sequence[Key]) -> tuple[str, ...]:
    def loss(panel: tuple[str, ...]) -> float:
        error = fmean(squared_errors((judges[name] for name in panel), truth, keys))
        return error / (1 - _WORTH_A_MEMBER) ** len(panel)

    panels = [panel for size in range(1, _LARGEST_PANEL + 1) for panel in combinations(sorted(judges), size)]
    return min(panels, key=loss)


def gain_interval(
    before: Sequence[float], after: Sequence[float], keys: Sequence[Key], seed: int
) -> tuple[float, float]:
    """95% bootstrap interval, over queries, of the fall in root mean squared error."""
    sums: dict[str, list[float]] = {}
    for key, *errors in zip(keys, before, after, strict=True):
        sums[key.task] = [old + new for old, new in zip(sums.get(key.task, [0, 0, 0]), [*errors, 1], strict=True)]
    chance, queries = random.Random(seed), list(sums.values())
    gains = []
    for _ in range(_RESAMPLES):
        old, new, count = map(sum, zip(*chance.choices(queries, k=len(queries)), strict=True))
        gains.append((old / count) ** 0.5 - (new / count) ** 0.5)
    gains.sort()
    return gains[_RESAMPLES // 40], gains[-1 - _RESAMPLES // 40]
