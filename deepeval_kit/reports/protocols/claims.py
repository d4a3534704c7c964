"""Each cited claim is checked against the stored text of its sources."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.claims.checking import CheckedClaim, check_claims
from deepeval_kit.reports.claims.cited import cited_claims
from deepeval_kit.reports.claims.outcomes import Tally, tally
from deepeval_kit.reports.claims.results import claim_result
from deepeval_kit.reports.protocols.marks import TOTAL, Case, Mark, empty_report, is_empty, quotes, skipped
from deepeval_kit.reports.rubric import Rubric


async def score_claims(rubric: Rubric, case: Case, judge: Judge) -> list[Mark]:
    if is_empty(case.attempt.text):
        return [empty_report()]
    verify = partial(
        judge.verify, instructions=rubric.instructions(case.task.query, case.as_of), system=case.attempt.system
    )
    claims = cited_claims(case.attempt.text)
    checked = await check_claims(claims, case.sources.snapshot, verify, jointly=rubric.formula == "strict")
    by_item = {each.claim.id: each for each in checked}
    return [_total(rubric, checked), *(_claim_mark(rubric, item, each) for item, each in by_item.items())]


def why_unchecked(checked: Sequence[CheckedClaim], counts: Tally) -> str:
    statuses = {part.snapshot.status for each in checked for part in each.parts}
    if not counts.citations:
        return "the report cites nothing"
    if not statuses:
        return "the report's citations lead to no URL"
    if statuses == {"not_fetched"}:
        return "no cited page is stored: run without --no-fetch, or use `deepeval-kit sources import`"
    return "no citation could be checked: `deepeval-kit sources list` says why"


def _total(rubric: Rubric, checked: Sequence[CheckedClaim]) -> Mark:
    supports = [support for each in checked for support in each.supports]
    if failed := [support for support in supports if support.verdict is None]:
        return Mark(TOTAL, None, "error", {"reason": failed[0].reason})
    counts = tally(checked, rubric.formula)
    credit, base = counts.credit_and_base(rubric.formula, rubric.partial_credit)
    if not base:
        return skipped(why_unchecked(checked, counts), tally=asdict(counts))
    given = [quote for support in supports if support.method == "llm" for quote in support.passages]
    detail = {
        "tally": asdict(counts),
        "share_checked": counts.checked / counts.citations,
        # FACT pools all citations of a system, so a report weighs as much as it has citations.
        **({"pooled_weight": base} if rubric.formula == "fact" else {}),
        "screen": any(support.method == "screen" for support in supports),
        "quotes_given": len(given),
        "quotes_not_found": sum(not quote.found for quote in given),
    }
    return Mark(TOTAL, 100 * credit / base, "ok", detail)


def _claim_mark(rubric: Rubric, item: str, checked: CheckedClaim) -> Mark:
    result = claim_result(checked, rubric.formula)
    sources = [{**asdict(source), "passages": quotes(source.passages)} for source in result.sources]
    detail = {**asdict(result), "urls": list(result.urls), "sources": sources}
    keys = tuple(support.key for support in checked.supports if support.key)
    if result.failed:
        return Mark(item, None, "error", detail, keys)
    all_dead = {source.status for source in result.sources} == {"dead"} and not result.unresolvable
    if result.verdict in (None, "uncertain") and not (all_dead and rubric.formula == "strict"):
        return Mark(item, None, "skipped", detail, keys)
    return Mark(item, claim_value(result.verdict, rubric), "ok", {**detail, "method": result.method or "rule"}, keys)


def claim_value(verdict: str | None, rubric: Rubric) -> float:
    if verdict == "partial":
        return 1.0 if rubric.formula == "fact" else 0.5 if rubric.partial_credit else 0.0
    return float(verdict == "supported")
