"""The `verify` job: claims against source texts that the user supplies."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from deepeval_kit.core.call import Usage
from deepeval_kit.core.claim import Support, SupportVerdict
from deepeval_kit.core.claim_files import ClaimWithSource, read_claims
from deepeval_kit.core.question import Quote
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.checking import checking
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.scorer import for_each
from deepeval_kit.run.settings import PathName, Settings, read_settings

_NO_SOURCE = Support("uncertain", 0.0, "The source is empty.", method="rule")


@dataclass(frozen=True)
class VerifiedClaim:
    """`probability` is 0.5 or more exactly when the verdict is `supported`. If the judge failed, both are None."""

    id: str | int
    verdict: SupportVerdict | None
    probability: float | None
    reason: str
    passages: tuple[Quote, ...]
    screen: bool


@dataclass(frozen=True)
class Verification:
    claims: tuple[VerifiedClaim, ...]
    judge: str
    usage: Usage

    @property
    def errors(self) -> int:
        return sum(claim.verdict is None for claim in self.claims)


def verify(
    file: PathName,
    *,
    judge: str | JudgeSettings | None = None,
    api_base: str | None = None,
    db: PathName | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    scheduler: str | None = None,
    config: PathName | None = None,
    progress: Progress | None = None,
) -> Verification:
    """Check each `claim` of a file against the text in its `source`. Nothing is fetched."""
    progress = progress or Progress()
    arguments = {"judges": judge, "api_base": api_base, "db": db, "concurrency": concurrency, "max_cost": max_cost}
    settings = read_settings(config, {**arguments, "scheduler": scheduler}, progress)
    return run_to_end(_verify(read_claims(Path(file)), settings, progress))


async def _verify(rows: Sequence[ClaimWithSource], settings: Settings, progress: Progress) -> Verification:
    by_source: defaultdict[str, list[int]] = defaultdict(list)
    for index, row in enumerate(rows):
        by_source[row.source].append(index)
    supports: dict[int, Support] = {}
    async with checking(settings, progress, keeps_pages=False) as desk:

        async def check(source: str) -> None:
            claims = [rows[index].claim for index in by_source[source]]
            answers = await desk.verify(source, claims) if source else [_NO_SOURCE] * len(claims)
            supports.update(zip(by_source[source], answers, strict=True))
            progress.advance(len(supports), len(rows))

        await for_each(by_source, check, settings.concurrency)
    claims = [_verified(row, supports[index]) for index, row in enumerate(rows)]
    return Verification(tuple(claims), desk.judge.name, desk.usage)


def _verified(row: ClaimWithSource, support: Support) -> VerifiedClaim:
    screen = support.method == "screen"
    return VerifiedClaim(row.id, support.verdict, support.probability, support.reason, support.passages, screen)
