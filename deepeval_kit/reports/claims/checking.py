"""Checks claims against their sources: each source alone, then together where none suffices."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from deepeval_kit.core.claim import Claim, Support
from deepeval_kit.core.question import Quote
from deepeval_kit.core.source import Snapshot
from deepeval_kit.core.together import together
from deepeval_kit.core.urls import page_key
from deepeval_kit.reports.claims.cited import CitedClaim

Verifier = Callable[[str, Sequence[Claim]], Awaitable[list[Support]]]

BETWEEN_SOURCES = "\n\n* * *\n\n"
# Of several sources' verdicts, the first of these speaks for the claim.
_PRECEDENCE = (None, "supported", "contradicted", "partial", "uncertain", "unsupported", "irrelevant")


@dataclass(frozen=True)
class Part:
    """One source's part in a claim. `support` is its verdict alone, and None if it could not be read.

    `joint_passages` are its passages in a verdict on all the claim's sources together.
    """

    url: str
    snapshot: Snapshot
    support: Support | None = None
    joint_passages: tuple[Quote, ...] = ()


@dataclass(frozen=True)
class CheckedClaim:
    """`support` is the verdict on all readable sources, and None if there is none. `jointly`: they were read as one."""

    claim: CitedClaim
    parts: tuple[Part, ...]
    support: Support | None
    jointly: bool = False

    @property
    def supports(self) -> list[Support]:
        """Every answer that a judge gave about this claim."""
        alone = [part.support for part in self.parts if part.support]
        return [*alone, self.support] if self.jointly and self.support else alone


async def check_claims(
    claims: Sequence[CitedClaim], snapshot_of: Callable[[str], Snapshot], verify: Verifier, *, jointly: bool = True
) -> list[CheckedClaim]:
    pages = [_urls_by_page(claim) for claim in claims]
    cited = {page: urls[0] for own in pages for page, urls in own.items()}
    snapshots = {page: snapshot_of(url) for page, url in cited.items()}
    asked = [
        {
            page: (snapshots[page].text, claim.about(urls))
            for page, urls in own.items()
            if snapshots[page].status == "ok"
        }
        for claim, own in zip(claims, pages, strict=True)
    ]
    answers = await _by_source([pair for own in asked for pair in own.values()], verify)
    checked = []
    for claim, own, own_asked in zip(claims, pages, asked, strict=True):
        parts = [
            Part(urls[0], snapshots[page], answers[own_asked[page]] if page in own_asked else None)
            for page, urls in own.items()
        ]
        supports = [part.support for part in parts if part.support]
        best = min(supports, key=lambda s: (_PRECEDENCE.index(s.verdict), -(s.probability or 0)), default=None)
        checked.append(CheckedClaim(claim, tuple(parts), best))
    if not jointly:
        return checked
    joint = {index: question for index, each in enumerate(checked) if (question := _joint_question(each))}
    answers = await _by_source(list(joint.values()), verify)
    return [_with_joint(each, answers[joint[index]]) if index in joint else each for index, each in enumerate(checked)]


def _urls_by_page(claim: CitedClaim) -> dict[str, list[str]]:
    pages = defaultdict(list)
    for url in claim.urls:
        pages[page_key(url)].append(url)
    return pages


async def _by_source(pairs: Sequence[tuple[str, Claim]], verify: Verifier) -> dict[tuple[str, Claim], Support]:
    """Asks about all of a source's claims at once."""
    claims: defaultdict[str, list[Claim]] = defaultdict(list)
    for source, claim in dict.fromkeys(pairs):
        claims[source].append(claim)

    async def ask(source: str) -> dict[tuple[str, Claim], Support]:
        supports = await verify(source, claims[source])
        return {(source, claim): support for claim, support in zip(claims[source], supports, strict=True)}

    return {pair: support for answered in await together(map(ask, claims)) for pair, support in answered.items()}


def _relevant(checked: CheckedClaim) -> list[Part]:
    return [part for part in checked.parts if part.support and part.support.verdict != "irrelevant"]


def _joint_question(checked: CheckedClaim) -> tuple[str, Claim] | None:
    parts = _relevant(checked)
    if len(parts) < 2 or checked.support is None or checked.support.verdict in (None, "supported"):
        return None
    return BETWEEN_SOURCES.join(part.snapshot.text for part in parts), checked.claim.about(list(checked.claim.urls))


def _with_joint(checked: CheckedClaim, joint: Support) -> CheckedClaim:
    """Gives each source the joint verdict's passages that lie in it."""
    passages: dict[str, tuple[Quote, ...]] = {}
    offset = 0
    for part in _relevant(checked):
        text = part.snapshot.text
        spans = [
            (q.start - offset, q.end - offset) for q in joint.passages if q.start is not None and q.end is not None
        ]
        clipped = [(max(0, start), min(len(text), end)) for start, end in spans]
        passages[part.url] = tuple(Quote.at(text, start, end) for start, end in clipped if start < end)
        offset += len(text) + len(BETWEEN_SOURCES)
    parts = tuple(replace(part, joint_passages=passages.get(part.url, ())) for part in checked.parts)
    return CheckedClaim(checked.claim, parts, joint, jointly=True)
