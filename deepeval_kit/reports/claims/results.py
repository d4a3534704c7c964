"""A checked claim as users see it, in rows, JSON and Python alike."""

from dataclasses import dataclass

from deepeval_kit.core.claim import SupportVerdict
from deepeval_kit.core.question import Method, Quote
from deepeval_kit.core.source import Origin, SourceStatus
from deepeval_kit.reports.claims.checking import CheckedClaim, Part
from deepeval_kit.reports.claims.outcomes import Formula, Outcome, may_rest_on_unread, outcome


@dataclass(frozen=True)
class CitationResult:
    """One source's part in a claim. `verdict` is on this source alone; `outcome` is how the citation counts."""

    url: str
    status: SourceStatus
    origin: Origin
    hash: str | None
    verdict: SupportVerdict | None
    probability: float | None
    reason: str
    passages: tuple[Quote, ...]
    outcome: Outcome


@dataclass(frozen=True)
class ClaimResult:
    """`verdict` is on all the claim's sources together. It is None if none could be read, or if the judge `failed`."""

    text: str
    context: str
    line: int
    start: int
    end: int
    urls: tuple[str, ...]
    unresolvable: int
    verdict: SupportVerdict | None
    probability: float | None
    reason: str
    method: Method | None
    failed: bool
    sources: tuple[CitationResult, ...]


def claim_result(checked: CheckedClaim, formula: Formula = "strict") -> ClaimResult:
    claim, support = checked.claim, checked.support
    verdict, reason = (support.verdict, support.reason) if support else (None, _why_unread(checked))
    if verdict is not None and formula == "strict" and may_rest_on_unread(checked):
        verdict, reason = "uncertain", f"Text that could not be read may bear it out. Of the rest: {reason}"
    return ClaimResult(
        text=claim.text,
        context=claim.context,
        line=claim.line,
        start=claim.start,
        end=claim.end,
        urls=claim.urls,
        unresolvable=claim.unresolvable,
        verdict=verdict,
        probability=support.probability if support else None,
        reason=reason,
        method=support.method if support else None,
        failed=support is not None and support.verdict is None,
        sources=tuple(_citation(checked, part, formula) for part in checked.parts),
    )


def _why_unread(checked: CheckedClaim) -> str:
    statuses = dict.fromkeys(part.snapshot.status.replace("_", " ") for part in checked.parts)
    return f"no source could be read: {', '.join(statuses)}" if statuses else "the citation leads to no URL"


def _citation(checked: CheckedClaim, part: Part, formula: Formula) -> CitationResult:
    snapshot, support = part.snapshot, part.support
    # A page that was read has a reason only if it was cut short or came from an archive.
    caveat = f" (Page {snapshot.reason}.)" if snapshot.reason else ""
    return CitationResult(
        url=part.url,
        status=snapshot.status,
        origin=snapshot.origin,
        hash=snapshot.hash if snapshot.text else None,
        verdict=support.verdict if support else None,
        probability=support.probability if support else None,
        reason=support.reason + caveat if support else snapshot.reason,
        passages=part.joint_passages or (support.passages if support else ()),
        outcome=outcome(checked, part, formula),
    )
