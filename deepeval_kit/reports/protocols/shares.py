"""The arithmetic of a checklist: from items' credit to a score, for the whole and for each category."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from statistics import fmean
from typing import Any

from deepeval_kit.core.task import Item, Task
from deepeval_kit.reports.rubric import Rubric

# Each item's weight and credit.
Credits = Sequence[tuple[float, float]]


def weighted_share(weighted_values: Credits) -> float:
    """Credit earned over credit available, clipped to 0..1. With faults alone, the share of them avoided."""
    earned = fsum(weight * value for weight, value in weighted_values)
    available = fsum(weight for weight, _ in weighted_values if weight > 0)
    if not available:
        return 1 - earned / fsum(weight for weight, _ in weighted_values)
    return min(1.0, max(0.0, earned / available))


def points(earned: Credits, rubric: Rubric) -> float | None:
    """Up to 100, and below 0 only if the rubric does not clip each report. None where its formula is undefined."""
    if not any(weight for weight, _ in earned):
        return None
    if rubric.scoring == "pass_rate":
        return 100 * fmean(value if weight > 0 else 1 - value for weight, value in earned if weight)
    if rubric.clip == "report":
        return 100 * weighted_share(earned)
    available = fsum(weight for weight, _ in earned if weight > 0)
    return 100 * fsum(weight * value for weight, value in earned) / available if available else None


def by_category(items: Sequence[Item], task: Task, rubric: Rubric) -> dict[str, list[int]]:
    """The positions of each category's items. Where none has a category, the query's own stands for them all."""
    positions = defaultdict(list)
    for position, item in enumerate(items):
        if item.category:
            positions[item.category].append(position)
    if not positions and rubric.depends_on_checklist and (category := task.attributes.get("category")):
        return {category: list(range(len(items)))}
    return dict(positions)


def mean_by_category(details: Iterable[Mapping[str, Any]]) -> dict[str, float]:
    """Each category's mean over the totals that have it."""
    scores = defaultdict(list)
    for detail in details:
        for name, score in detail.get("categories", {}).items():
            scores[name].append(score)
    return {name: fmean(own) for name, own in scores.items()}
