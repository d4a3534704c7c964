"""The `citations` job: one report's citations, checked."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from deepeval_kit.core.call import Usage
from deepeval_kit.core.inputs.reports import read_report_text
from deepeval_kit.core.source import Snapshot
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.reports.claims.checking import check_claims
from deepeval_kit.reports.claims.cited import cited_claims
from deepeval_kit.reports.claims.outcomes import Tally, tally
from deepeval_kit.reports.claims.results import ClaimResult, claim_result
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.checking import checking
from deepeval_kit.run.fetching import fetch_missing
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.results import usage_as_json
from deepeval_kit.run.settings import PathName, Settings, read_settings
from deepeval_kit.store.snapshots import Snapshots


@dataclass(frozen=True)
class CitationCheck:
    """`claims` holds the cited ones. `sources` has an entry for each URL as it was cited.

    `accuracy` is 0 to 100, and None if nothing could be checked or the judge failed on any claim.
    """

    claims: tuple[ClaimResult, ...]
    sources: tuple[Snapshot, ...]
    tally: Tally
    judge: str
    usage: Usage
    notes: tuple[str, ...] = ()

    @property
    def errors(self) -> int:
        return sum(claim.failed for claim in self.claims)

    @property
    def accuracy(self) -> float | None:
        credit, base = self.tally.credit_and_base()
        return 100 * credit / base if base and not self.errors else None

    @property
    def share_checked(self) -> float | None:
        return self.tally.checked / self.tally.citations if self.tally.citations else None

    @property
    def screen(self) -> bool:
        return any(claim.method == "screen" for claim in self.claims)

    def as_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "claims": [asdict(claim) for claim in self.claims],
            "sources": [source.summary() for source in self.sources],
            **{name: getattr(self, name) for name in ("accuracy", "share_checked", "screen", "errors", "judge")},
            "tally": asdict(self.tally),
            **usage_as_json(self.usage),
            "notes": list(self.notes),
        }


def citations(
    report: PathName,
    *,
    judge: str | JudgeSettings | None = None,
    api_base: str | None = None,
    db: PathName | None = None,
    concurrency: int | None = None,
    as_of: date | str | None = None,
    max_cost: float | None = None,
    fetch: bool | None = None,
    allow_hosts: Sequence[str] | None = None,
    wayback: bool | None = None,
    scheduler: str | None = None,
    config: PathName | None = None,
    progress: Progress | None = None,
) -> CitationCheck:
    """Find a report's cited claims, fetch their sources, and check each claim against them.

    Snapshots and judgements are kept in the database, where `score` finds them too. It writes no score rows.
    """
    progress = progress or Progress()
    arguments = {
        "judges": judge,
        "api_base": api_base,
        "db": db,
        "concurrency": concurrency,
        "as_of": as_of,
        "max_cost": max_cost,
        "fetch": fetch,
        "allow_hosts": allow_hosts,
        "wayback": wayback,
        "scheduler": scheduler,
    }
    settings = read_settings(config, arguments, progress)
    return run_to_end(_check(read_report_text(Path(report)), settings, progress))


async def _check(report: str, settings: Settings, progress: Progress) -> CitationCheck:
    claims = cited_claims(report)
    urls = list(dict.fromkeys(url for claim in claims for url in claim.urls))
    async with checking(settings, progress, keeps_pages=True) as desk:
        snapshots = Snapshots(desk.database)
        notes = await fetch_missing(urls, snapshots, settings, desk.as_of, progress, desk.place)
        checked = await check_claims(claims, snapshots.snapshot, desk.verify)
        sources = tuple(replace(snapshots.snapshot(url), url=url) for url in urls)
    results = tuple(map(claim_result, checked))
    return CitationCheck(results, sources, tally(checked), desk.judge.name, desk.usage, tuple(notes))
