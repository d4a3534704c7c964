"""A report against the baseline's, rated side by side in both orders."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import fsum

from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.question import Question, Verdict
from deepeval_kit.core.together import together
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols.marks import (
    TOTAL,
    Case,
    Mark,
    empty_report,
    evidence,
    is_empty,
    keys,
    provenance,
    skipped,
    unanswered_total,
)
from deepeval_kit.reports.protocols.scale import rating
from deepeval_kit.reports.rubric import Facet, Rubric

POINTS = {"win": 100.0, "tie": 50.0, "loss": 0.0}
_ORDERS = ("report_first", "baseline_first")


@dataclass(frozen=True)
class _Pair:
    """One facet's ratings in one order."""

    report: Verdict
    baseline: Verdict

    @property
    def lead(self) -> float:
        own, other = rating(self.report), rating(self.baseline)
        assert own is not None and other is not None
        return own - other


async def score_pairwise(rubric: Rubric, case: Case, judge: Judge) -> list[Mark]:
    if case.baseline is None or is_empty(case.baseline.text):
        return [skipped("the baseline has no report for this query")]
    if case.baseline.system == case.attempt.system:
        return [skipped("this system is the baseline")]
    if is_empty(case.attempt.text):
        return [empty_report(outcome="loss")]
    questions = _questions(rubric, case)
    forward, backward = await together(
        judge.answer(replace(case.document, text=first, rival=second), questions)
        for first, second in ((case.attempt.text, case.baseline.text), (case.baseline.text, case.attempt.text))
    )
    if unanswered := unanswered_total([*forward, *backward]):
        return [unanswered]
    orders = [list(map(_Pair, forward[::2], forward[1::2])), list(map(_Pair, backward[1::2], backward[::2]))]
    leads = [
        fsum(facet.weight * pair.lead for facet, pair in zip(rubric.facets, order, strict=True)) for order in orders
    ]
    by_order = [_outcome(lead, rubric.tie_margin) for lead in leads]
    lead = fsum(leads) / 2
    outcome = _outcome(lead, rubric.tie_margin)
    detail = {
        "outcome": outcome,
        "lead": lead,
        "baseline": case.baseline.system,
        "outcome_by_order": dict(zip(_ORDERS, by_order, strict=True)),
        "flipped": by_order[0] != by_order[1],
        **provenance([*forward, *backward]),
    }
    facets = [_facet_mark(facet, pairs) for facet, *pairs in zip(rubric.facets, *orders, strict=True)]
    return [Mark(TOTAL, POINTS[outcome], "ok", detail), *facets]


def _questions(rubric: Rubric, case: Case) -> list[Question]:
    """Two for each facet: the first report's rating, then the second's."""
    facets = "\n".join(f"- {facet.id}: {fill_dates(facet.description, case.as_of)}" for facet in rubric.facets)
    instructions = f"{rubric.instructions(case.task.query, case.as_of).strip()}\n\nThe facets:\n{facets}"
    return [
        Question(
            "rating", instructions, f"Rate the {side} report on {facet.id}.", scale=rubric.scale, about_rival=rival
        )
        for facet in rubric.facets
        for side, rival in (("first", False), ("second", True))
    ]


def _outcome(lead: float, margin: float) -> str:
    # Rounding keeps a lead that equals the margin a tie under fractional weights.
    if round(abs(lead), 9) <= margin:
        return "tie"
    return "win" if lead > 0 else "loss"


def _facet_mark(facet: Facet, pairs: Sequence[_Pair]) -> Mark:
    """The facet's lead over the baseline, averaged over the two orders."""
    by_order = {
        order: {"report": evidence(pair.report), "baseline": evidence(pair.baseline)}
        for order, pair in zip(_ORDERS, pairs, strict=True)
    }
    judgements = keys(verdict for pair in pairs for verdict in (pair.report, pair.baseline))
    detail = {"text": facet.text, "weight": facet.weight, "orders": by_order}
    return Mark(facet.id, fsum(pair.lead for pair in pairs) / 2, "ok", detail, judgements)
