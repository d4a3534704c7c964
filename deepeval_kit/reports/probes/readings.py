"""The number that a probe watches. It is finer than the score where bands or clipping would hide a move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum
from typing import Literal

from deepeval_kit.core.question import Status
from deepeval_kit.reports.protocols.marks import Mark
from deepeval_kit.reports.protocols.pairwise import POINTS
from deepeval_kit.reports.rubric import Rubric

Unit = Literal["points", "findings", "credit", "lead"]

RULES_ALONE = "rules alone decided this score, and the judge had no part in it"


@dataclass(frozen=True)
class Reading:
    """Unless `status` is `ok` the numbers mean nothing, and `reason` says why. Only in findings is more worse.

    `score` is the total that users see. `items` has the answers that the judge, not a rule, gave.
    """

    status: Status
    value: float = 0.0
    score: float = 0.0
    is_best: bool = False
    reason: str = ""
    items: Mapping[str, float] = field(default_factory=dict)


def unit_of(rubric: Rubric) -> Unit:
    return "findings" if rubric.protocol == "issues" else "lead" if rubric.protocol == "pairwise" else "points"


def read_total(rubric: Rubric, marks: Sequence[Mark]) -> Reading:
    total, *rest = marks
    if total.value is None:
        return _unanswered(total)
    judged = [mark for mark in rest if mark.detail.get("method") != "rule"]
    items = {mark.item: mark.value for mark in judged if mark.value is not None}
    if rubric.protocol == "issues":
        return Reading("ok", total.detail["count"], total.value, is_best=not total.detail["count"])
    if rubric.protocol == "pairwise":
        return Reading("ok", total.detail["lead"], total.value, items=items)
    if rubric.protocol != "checklist":
        return Reading("ok", total.value, total.value, is_best=total.value == 100, items=items)
    if not items:
        return Reading("skipped", reason=RULES_ALONE)
    weighted = [(mark.detail["weight"], mark.value) for mark in rest if mark.value is not None]
    available = fsum(weight for weight, _ in weighted if weight > 0)
    unclipped = 100 * fsum(weight * value for weight, value in weighted) / available if available else total.value
    is_best = all(mark.value in (None, float(mark.detail["weight"] > 0)) for mark in judged if mark.detail["weight"])
    return Reading("ok", unclipped, total.value, is_best, items=items)


def read_item(item: str, marks: Sequence[Mark]) -> Reading:
    """A checklist item's credit, with the judge's reason."""
    mark = next(mark for mark in marks if mark.item == item)
    if mark.value is None:
        return _unanswered(mark)
    quoted = "".join(f" “{quote['text']}”" for quote in mark.detail["quotes"])
    return Reading("ok", mark.value, mark.value, reason=mark.detail["reason"] + quoted)


def read_order(order: str, marks: Sequence[Mark]) -> Reading:
    """What a pair would have scored had it been shown in that order alone."""
    if marks[0].value is None:
        return _unanswered(marks[0])
    points = POINTS[marks[0].detail["outcome_by_order"][order]]
    return Reading("ok", points, points)


def _unanswered(mark: Mark) -> Reading:
    return Reading(mark.status, reason=mark.detail["reason"])
