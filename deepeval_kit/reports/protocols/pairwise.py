"""A report against the baseline's, rated side by side in both orders."""

from collections.abc import Mapping, Sequence
from typing import Any

from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols.marks import TOTAL, Case, Mark, empty_report, is_empty, skipped, unanswered_total
from deepeval_kit.reports.protocols.orders import ORDERS, comparison, lead_mark, rate_both_ways, verdicts_of
from deepeval_kit.reports.protocols.relative import score_relative
from deepeval_kit.reports.rubric import Rubric

POINTS = {"win": 100.0, "tie": 50.0, "loss": 0.0}


async def score_pairwise(rubric: Rubric, case: Case, judge: Judge) -> list[Mark]:
    if case.baseline is None or is_empty(case.baseline.text):
        return [skipped("the baseline has no report for this query")]
    if case.baseline.system == case.attempt.system:
        return [skipped("this system is the baseline")]
    if rubric.scoring == "relative":
        return await score_relative(rubric, case, case.baseline, judge)
    if is_empty(case.attempt.text):
        lost = _games(["loss"] * len(ORDERS)) if rubric.scoring == "games" else {}
        return [empty_report(outcome="loss", baseline=case.baseline.system, **lost)]
    texts = (case.attempt.text, case.baseline.text)
    orders = await rate_both_ways(rubric, case, judge, texts, [f"{facet.id}." for facet in rubric.facets])
    if unanswered := unanswered_total(verdicts_of(orders)):
        return [unanswered]
    detail = comparison(orders, [facet.weight for facet in rubric.facets], rubric.tie_margin, case.baseline.system)
    facets = [
        lead_mark(facet.id, pairs, text=facet.text, weight=facet.weight)
        for facet, *pairs in zip(rubric.facets, *orders, strict=True)
    ]
    total = _win_rate(detail) if rubric.scoring == "games" else Mark(TOTAL, POINTS[detail["outcome"]], "ok", detail)
    return [total, *facets]


def _win_rate(detail: Mapping[str, Any]) -> Mark:
    """Each order is a game, and ties are dropped. Weighting reports by their decisive games pools them."""
    games = _games(list(detail["outcome_by_order"].values()))
    if not games["pooled_weight"]:
        return skipped("both orders were ties, which this win rate leaves out", **detail, **games)
    return Mark(TOTAL, 100 * games["games"]["win"] / games["pooled_weight"], "ok", {**detail, **games})


def _games(outcomes: Sequence[str]) -> dict[str, Any]:
    counts = {outcome: outcomes.count(outcome) for outcome in POINTS}
    return {"games": counts, "pooled_weight": counts["win"] + counts["loss"]}
