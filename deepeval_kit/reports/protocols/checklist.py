"""Weighted items, each decided by a judge or by a rule."""

from collections.abc import Sequence
from math import fsum

from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.question import MET, PARTIAL, Question, Verdict
from deepeval_kit.core.task import Item
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols.marks import (
    TOTAL,
    Case,
    Mark,
    empty_report,
    is_empty,
    item_mark,
    provenance,
    skipped,
)
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.reports.rules import RULES

NO_CHECKLIST = "the query has no checklist: add a `checklist` of items to it in the file given to --queries"


async def score_checklist(rubric: Rubric, case: Case, judge: Judge) -> list[Mark]:
    items = checklist_items(rubric, case)
    if not items:
        return [skipped(NO_CHECKLIST)]
    if is_empty(case.attempt.text):
        return [empty_report(), *(empty_report(item.id, text=item.text, weight=item.weight) for item in items)]
    verdicts = await _decide(rubric, case, judge, items)
    marks = [
        item_mark(item.id, verdict, _credit(verdict, rubric), text=item.text, weight=item.weight)
        for item, verdict in zip(items, verdicts, strict=True)
    ]
    return [_total(items, marks, verdicts), *marks]


def weighted_share(weighted_values: Sequence[tuple[float, float]]) -> float:
    """Credit earned over credit available, clipped to 0..1. With faults alone, the share of them avoided."""
    earned = fsum(weight * value for weight, value in weighted_values)
    available = fsum(weight for weight, _ in weighted_values if weight > 0)
    if not available:
        return 1 - earned / fsum(weight for weight, _ in weighted_values)
    return min(1.0, max(0.0, earned / available))


def checklist_items(rubric: Rubric, case: Case) -> Sequence[Item]:
    if rubric.items is None:
        return case.task.checklist
    return [Item(item.id, fill_dates(item.text, case.as_of), item.weight) for item in rubric.items]


async def _decide(rubric: Rubric, case: Case, judge: Judge, items: Sequence[Item]) -> list[Verdict]:
    rules = {item.id: RULES[item.rule] for item in rubric.items or () if item.rule}
    instructions = rubric.instructions(case.task.query, case.as_of)
    questions = [
        Question("choice", instructions, item.text, screen=rubric.screen, metric=rubric.name)
        for item in items
        if item.id not in rules
    ]
    judged = iter(await judge.answer(case.document, questions))
    return [rules[item.id](case.attempt.text) if item.id in rules else next(judged) for item in items]


def _credit(verdict: Verdict, rubric: Rubric) -> float | None:
    if verdict.status != "ok":
        return None
    if verdict.answer == PARTIAL and rubric.partial_credit:
        return 0.5
    return float(verdict.answer == MET)


def _total(items: Sequence[Item], marks: Sequence[Mark], verdicts: Sequence[Verdict]) -> Mark:
    answered = [(item.weight, mark.value) for item, mark in zip(items, marks, strict=True) if mark.value is not None]
    detail = {"answered": len(answered), "items": len(items), **provenance(verdicts)}
    if errors := [verdict.reason for verdict in verdicts if verdict.status == "error"]:
        return Mark(TOTAL, None, "error", {"reason": errors[0], **detail})
    weights, answered_weights = [item.weight for item in items], [weight for weight, _ in answered]
    # Having avoided the faults says nothing about the credit, so the positive weight must be mostly answered too.
    if not (_is_most(answered_weights, weights) and _is_most(_positive(answered_weights), _positive(weights))):
        return skipped("most of the checklist's weight needs a language model: name one with --judge MODEL", **detail)
    return Mark(TOTAL, 100 * weighted_share(answered), "ok", detail)


def _positive(weights: Sequence[float]) -> list[float]:
    return [weight for weight in weights if weight > 0]


def _is_most(part: Sequence[float], whole: Sequence[float]) -> bool:
    return not whole or 2 * fsum(map(abs, part)) > fsum(map(abs, whole))
