"""Weighted items, each decided by a judge or by a rule."""

from collections.abc import Sequence
from math import fsum
from typing import Any

from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.question import MET, PARTIAL, Question, Verdict
from deepeval_kit.core.task import Item
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols.blocked import Spans, blocked_passages, rests_on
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
from deepeval_kit.reports.protocols.shares import by_category, points
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.reports.rules import RULES

NO_CHECKLIST = "the query has no checklist: add a `checklist` of items to it in the file given to --queries"
_MOSTLY_UNANSWERED = "most of the checklist's weight needs a language model: name one with --judge MODEL"


async def score_checklist(rubric: Rubric, case: Case, judge: Judge) -> list[Mark]:
    items = checklist_items(rubric, case)
    if not items:
        return [skipped(NO_CHECKLIST)]
    categories = by_category(items, case.task, rubric)
    if is_empty(case.attempt.text):
        zeros = {
            name: 0.0 for name, own in categories.items() if _points(items, [0] * len(items), own, rubric) is not None
        }
        total = empty_report(categories=zeros) if zeros else empty_report()
        return [total, *(empty_report(item.id, **_about(item)) for item in items)]
    verdicts = await _decide(rubric, case, judge, items)
    banned = blocked_passages(case.task, case.attempt.text) if rubric.blocked_source else ()
    marks = [_mark(item, verdict, rubric, banned) for item, verdict in zip(items, verdicts, strict=True)]
    values = [mark.value for mark in marks]
    detail = {"answered": len(values) - values.count(None), "items": len(items), **provenance(verdicts)}
    if errors := [verdict.reason for verdict in verdicts if verdict.status == "error"]:
        return [Mark(TOTAL, None, "error", {"reason": errors[0], **detail}), *marks]
    if not _is_mostly_answered(items, values):
        return [skipped(_MOSTLY_UNANSWERED, **detail), *marks]
    if (score := _points(items, values, range(len(items)), rubric)) is None:
        return [skipped("the checklist has no positive weight to divide by", **detail), *marks]
    if rubric.blocked_source:
        detail["blocked"] = sum("blocked" in mark.detail for mark in marks)
    scores = {name: _points(items, values, own, rubric) for name, own in categories.items()}
    if defined := {name: own for name, own in scores.items() if own is not None}:
        detail["categories"] = defined
    return [Mark(TOTAL, score, "ok", detail), *marks]


def checklist_items(rubric: Rubric, case: Case) -> Sequence[Item]:
    if rubric.items is None:
        return case.task.checklist
    return [Item(item.id, fill_dates(item.text, case.as_of), item.weight, item.category) for item in rubric.items]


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


def _about(item: Item) -> dict[str, Any]:
    return {"text": item.text, "weight": item.weight, **({"category": item.category} if item.category else {})}


def _mark(item: Item, verdict: Verdict, rubric: Rubric, banned: Spans) -> Mark:
    credit = _credit(verdict, rubric)
    if credit and item.weight > 0 and rests_on(verdict.quotes, banned):
        return item_mark(item.id, verdict, 0.0, **_about(item), blocked=True)
    return item_mark(item.id, verdict, credit, **_about(item))


def _points(
    items: Sequence[Item], values: Sequence[float | None], positions: Sequence[int], rubric: Rubric
) -> float | None:
    """The score of the items at `positions`, if enough of them were answered."""
    own_items, own_values = [items[n] for n in positions], [values[n] for n in positions]
    earned = [(item.weight, value) for item, value in zip(own_items, own_values, strict=True) if value is not None]
    return points(earned, rubric) if _is_mostly_answered(own_items, own_values) else None


def _is_mostly_answered(items: Sequence[Item], values: Sequence[float | None]) -> bool:
    weights = [item.weight for item in items]
    answered = [weight for weight, value in zip(weights, values, strict=True) if value is not None]
    # Having avoided the faults says nothing about the credit, so the positive weight must be mostly answered too.
    return _is_most(answered, weights) and _is_most(_positive(answered), _positive(weights))


def _positive(weights: Sequence[float]) -> list[float]:
    return [weight for weight in weights if weight > 0]


def _is_most(part: Sequence[float], whole: Sequence[float]) -> bool:
    return not whole or 2 * fsum(map(abs, part)) > fsum(map(abs, whole))
