"""RACE: the report's share of the ratings that it and a reference earn on the query's own criteria."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import fsum

from deepeval_kit.core.question import Verdict
from deepeval_kit.core.task import Attempt, Item
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols.bare_prose import BareProse, without_citations
from deepeval_kit.reports.protocols.checklist import NO_CHECKLIST
from deepeval_kit.reports.protocols.marks import TOTAL, Case, Mark, empty_report, is_empty, skipped, unanswered_total
from deepeval_kit.reports.protocols.orders import Orders, Pair, comparison, lead_mark, rate_both_ways, verdicts_of
from deepeval_kit.reports.protocols.shares import by_category
from deepeval_kit.reports.rubric import Rubric


async def score_relative(rubric: Rubric, case: Case, baseline: Attempt, judge: Judge) -> list[Mark]:
    items = case.task.checklist
    if not items:
        return [skipped(NO_CHECKLIST)]
    if any(item.weight < 0 for item in items):
        return [skipped("the checklist has a negative weight, and a share of ratings has no place for faults")]
    categories = by_category(items, case.task, rubric)
    own, other = without_citations(case.attempt.text), without_citations(baseline.text)
    texts = (own.text, other.text)
    if is_empty(texts[1]):
        return [skipped("the baseline's report has nothing but citations")]
    if is_empty(texts[0]):
        return [empty_report(outcome="loss", baseline=baseline.system, categories=dict.fromkeys(categories, 0.0))]
    orders = await rate_both_ways(rubric, case, judge, texts, [f"this criterion: {item.text}" for item in items])
    if unanswered := unanswered_total(verdicts_of(orders)):
        return [unanswered]
    whole = fsum(item.weight for item in items)
    detail = comparison(orders, [item.weight / whole for item in items], rubric.tie_margin, baseline.system)
    shares = {name: _share(items, orders, positions, rubric) for name, positions in categories.items()}
    detail["categories"] = {name: share for name, share in shares.items() if share is not None}
    marks = []
    for item, *pairs in zip(items, *orders, strict=True):
        placed = [Pair(_placed(pair.report, own), _placed(pair.baseline, other)) for pair in pairs]
        marks.append(lead_mark(item.id, placed, text=item.text, weight=item.weight, category=item.category))
    if (share := _share(items, orders, range(len(items)), rubric)) is None:
        return [skipped("both reports got the lowest rating throughout, so neither has a share", **detail), *marks]
    return [Mark(TOTAL, share, "ok", detail), *marks]


def _share(items: Sequence[Item], orders: Orders, positions: Iterable[int], rubric: Rubric) -> float | None:
    """100 T / (T + R), where T and R are the two reports' weighted ratings above the bottom of the scale."""
    rated = [(items[position].weight, order[position].ratings) for position in positions for order in orders]
    own, other = (fsum(weight * (both[side] - rubric.scale[0]) for weight, both in rated) for side in (0, 1))
    return 100 * own / (own + other) if own + other else None


def _placed(verdict: Verdict, prose: BareProse) -> Verdict:
    return replace(verdict, quotes=tuple(map(prose.placed, verdict.quotes)))
