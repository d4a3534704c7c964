"""Two reports rated side by side, once in each order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import fsum
from typing import Any

from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.question import Question, Verdict
from deepeval_kit.core.together import together
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols.marks import Case, Mark, evidence, keys, provenance
from deepeval_kit.reports.protocols.scale import rating
from deepeval_kit.reports.rubric import Rubric

ORDERS = ("report_first", "baseline_first")


@dataclass(frozen=True)
class Pair:
    """The two ratings on one facet or criterion, in one order."""

    report: Verdict
    baseline: Verdict

    @property
    def ratings(self) -> tuple[float, float]:
        own, other = rating(self.report), rating(self.baseline)
        assert own is not None and other is not None
        return own, other

    @property
    def lead(self) -> float:
        return self.ratings[0] - self.ratings[1]


# For each order, a pair for each facet or criterion.
Orders = Sequence[Sequence[Pair]]


async def rate_both_ways(
    rubric: Rubric, case: Case, judge: Judge, texts: tuple[str, str], subjects: Sequence[str]
) -> Orders:
    """`texts` are the report's and the baseline's. Each of `subjects` completes "Rate the first report on"."""
    facets = "\n".join(f"- {facet.id}: {fill_dates(facet.description, case.as_of)}" for facet in rubric.facets)
    instructions = f"{rubric.instructions(case.task.query, case.as_of).strip()}\n\nThe facets:\n{facets}"
    questions = [
        Question("rating", instructions, f"Rate the {side} report on {subject}", scale=rubric.scale, about_rival=rival)
        for subject in subjects
        for side, rival in (("first", False), ("second", True))
    ]
    forward, backward = await together(
        judge.answer(replace(case.document, text=first, rival=second), questions)
        for first, second in (texts, texts[::-1])
    )
    return [list(map(Pair, forward[::2], forward[1::2])), list(map(Pair, backward[1::2], backward[::2]))]


def verdicts_of(orders: Orders) -> list[Verdict]:
    return [verdict for order in orders for pair in order for verdict in (pair.report, pair.baseline)]


def comparison(orders: Orders, weights: Sequence[float], margin: float, baseline: str) -> dict[str, Any]:
    """The total's detail: who leads and by how much, in each order and over both."""
    leads = [fsum(weight * pair.lead for weight, pair in zip(weights, order, strict=True)) for order in orders]
    by_order = [_outcome(lead, margin) for lead in leads]
    lead = fsum(leads) / 2
    return {
        "outcome": _outcome(lead, margin),
        "lead": lead,
        "baseline": baseline,
        "outcome_by_order": dict(zip(ORDERS, by_order, strict=True)),
        "flipped": by_order[0] != by_order[1],
        **provenance(verdicts_of(orders)),
    }


def lead_mark(item: str, pairs: Sequence[Pair], **detail: object) -> Mark:
    """The lead over the baseline on one facet or criterion, averaged over the two orders."""
    by_order = {
        order: {"report": evidence(pair.report), "baseline": evidence(pair.baseline)}
        for order, pair in zip(ORDERS, pairs, strict=True)
    }
    lead = fsum(pair.lead for pair in pairs) / 2
    return Mark(item, lead, "ok", {**detail, "orders": by_order}, keys(verdicts_of([pairs])))


def _outcome(lead: float, margin: float) -> str:
    # Rounding keeps a lead that equals the margin a tie under fractional weights.
    if round(abs(lead), 9) <= margin:
        return "tie"
    return "win" if lead > 0 else "loss"
