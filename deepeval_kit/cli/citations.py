from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import deepeval_kit
from deepeval_kit.cli import options
from deepeval_kit.cli.evidence import one_line, source_lines, tally_text
from deepeval_kit.cli.terminal import SCREEN_NOTE, Exit, counted, say_json, say_wrapped, usage_text
from deepeval_kit.core.urls import page_key

if TYPE_CHECKING:
    from deepeval_kit import CitationCheck


def citations(
    report: Annotated[Path, typer.Argument(metavar="REPORT", help="Markdown, text, HTML, PDF, DOCX or JSON.")],
    judge: options.OneJudge = None,
    api_base: options.ApiBase = None,
    db: options.Db = None,
    concurrency: options.Concurrency = None,
    max_cost: options.MaxCost = None,
    no_fetch: options.NoFetch = False,
    allow_host: options.AllowHost = None,
    wayback: options.Wayback = False,
    as_of: options.AsOf = None,
    scheduler: options.Scheduler = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Check one report's cited claims against their sources, and show the passages."""
    from deepeval_kit.cli.progress_bar import ProgressBar

    with ProgressBar() as progress:
        check = deepeval_kit.citations(
            report,
            judge=judge,
            api_base=api_base,
            db=db,
            concurrency=concurrency,
            as_of=as_of,
            max_cost=max_cost,
            fetch=False if no_fetch else None,
            allow_hosts=allow_host or None,
            wayback=wayback or None,
            scheduler=scheduler,
            config=config,
            progress=progress,
        )
    if as_json:
        say_json(check.as_json())
    else:
        for line in [*_claims(check), *_summary(check)]:
            say_wrapped(line)
    raise typer.Exit(Exit.ERROR_ROWS if check.errors else Exit.DONE)


def _claims(check: "CitationCheck") -> Iterator[str]:
    for claim in check.claims:
        all_dead = {source.status for source in claim.sources} == {"dead"}
        verdict = claim.verdict or ("error" if claim.failed else "dead link" if all_dead else "unchecked")
        yield f"line {claim.line} [{verdict}] {one_line(claim.text)}"
        yield from source_lines(asdict(claim), "    ")
        yield ""


def _summary(check: "CitationCheck") -> Iterator[str]:
    if not check.claims:
        yield "The report cites nothing."
        return
    statuses = Counter({page_key(source.url): source.status for source in check.sources}.values())
    pages = "".join(f", {count:,} {status.replace('_', ' ')}" for status, count in statuses.most_common())
    yield f"{counted(len(check.claims), 'cited claim')}. {counted(statuses.total(), 'page')}{pages}."
    yield f"Citations: {tally_text(asdict(check.tally))}."
    if check.errors:
        yield f"No accuracy: the judge failed on {counted(check.errors, 'claim')}. Repeat the command to retry."
    elif check.accuracy is not None:
        yield f"Accuracy: {check.accuracy:.1f} of 100, by {check.judge}{', a screen' if check.screen else ''}."
    if check.screen:
        yield SCREEN_NOTE
    if statuses["blocked"] or statuses["unreadable"]:
        yield "To supply a page that you can read: deepeval-kit sources add URL FILE"
    if check.usage.calls:
        yield f"Judge {check.judge}: {usage_text(check.usage)}."
