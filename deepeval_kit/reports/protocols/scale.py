"""Anchored ratings of one report, facet by facet."""

from statistics import fmean

from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.question import Question, Verdict
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols.marks import (
    TOTAL,
    Case,
    Mark,
    empty_report,
    is_empty,
    item_mark,
    provenance,
    unanswered_total,
)
from deepeval_kit.reports.rubric import Rubric


async def score_scale(rubric: Rubric, case: Case, judge: Judge) -> list[Mark]:
    if is_empty(case.attempt.text):
        return [empty_report()]
    instructions = rubric.instructions(case.task.query, case.as_of)
    questions = [
        Question(
            "rating", instructions, fill_dates(facet.description, case.as_of), scale=rubric.scale, metric=rubric.name
        )
        for facet in rubric.facets
    ]
    verdicts = await judge.answer(case.document, questions)
    marks = [
        item_mark(facet.id, verdict, rating(verdict), text=facet.text, weight=facet.weight, scale=list(rubric.scale))
        for facet, verdict in zip(rubric.facets, verdicts, strict=True)
    ]
    if unanswered := unanswered_total(verdicts):
        return [unanswered, *marks]
    low, high = rubric.scale
    shares = [100 * (mark.value - low) / (high - low) for mark in marks if mark.value is not None]
    return [Mark(TOTAL, fmean(shares, [facet.weight for facet in rubric.facets]), "ok", provenance(verdicts)), *marks]


def rating(verdict: Verdict) -> float | None:
    return float(verdict.answer) if isinstance(verdict.answer, int) else None
