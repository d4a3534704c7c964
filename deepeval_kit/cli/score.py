from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import deepeval_kit
from deepeval_kit.cli.terminal import JsonOption
from deepeval_kit.run.defaults import CONFIG_FILE, DEFAULT_DB


def score(
    reports: Annotated[list[Path], Argument(metavar="REPORTS...", help="Report files, or folders of them.")],
    queries: Annotated[Path | None, Option(metavar="FILE", help="The queries, with their checklists.")] = None,
    query: Annotated[str | None, Option(metavar="TEXT", help="The query of a single report.")] = None,
    judge: Annotated[
        list[str] | None,
        Option(
            metavar="MODEL",
            help="A litellm model, a judge of the config file, or offline (default). Several make a panel.",
        ),
    ] = None,
    api_base: Annotated[str | None, Option(metavar="URL", help="The address of the model's server.")] = None,
    repeats: Annotated[int | None, Option(metavar="N", help="Ask each LLM judge N times, as a panel.")] = None,
    rubrics: Annotated[
        list[str] | None,
        Option(metavar="A,B", help="Metric names or rubric files. Default: every single-report metric."),
    ] = None,
    baseline: Annotated[str | None, Option(metavar="SYSTEM", help="Also compare depth with this system's.")] = None,
    db: Annotated[Path | None, Option(metavar="FILE", help=f"The database. Default: {DEFAULT_DB}.")] = None,
    concurrency: Annotated[int | None, Option(metavar="N", help="Most judge calls in flight. Default: 8.")] = None,
    timeout: Annotated[float | None, Option(metavar="SECONDS", help="Deadline of a call. Default: 300.")] = None,
    as_of: Annotated[
        str | None,
        Option(metavar="DATE", help="The date in prompts and placeholders. Default: the database's, or today."),
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Print calls, tokens and cost, and do nothing.")] = False,
    max_cost: Annotated[float | None, Option(metavar="USD", help="Most that this run may spend.")] = None,
    fail_under: Annotated[
        list[str] | None,
        Option(metavar="[METRIC=]SCORE", help="Exit with 3 if a system's mean is lower. Repeatable."),
    ] = None,
    no_fetch: Annotated[bool, Option("--no-fetch", help="Contact no cited source.")] = False,
    allow_host: Annotated[
        list[str] | None, Option(metavar="HOST", help="Let cited sources on this private host be fetched. Repeatable.")
    ] = None,
    config: Annotated[
        Path | None, Option(metavar="FILE", help=f"Settings. Default: {CONFIG_FILE}, if present.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Score reports. Repeat the command to resume: only what is new or changed is judged."""
    from deepeval_kit.cli.progress_bar import ProgressBar
    from deepeval_kit.cli.results import report

    with ProgressBar() as progress:
        evaluation = deepeval_kit.score(
            reports,
            queries=queries,
            query=query,
            judges=judge or None,
            api_base=api_base,
            repeats=repeats,
            timeout=timeout,
            rubrics=",".join(rubrics) if rubrics else None,
            baseline=baseline,
            db=db,
            concurrency=concurrency,
            as_of=as_of,
            max_cost=max_cost,
            fail_under=_floors(fail_under) if fail_under else None,
            fetch=False if no_fetch else None,
            allow_hosts=allow_host or None,
            dry_run=dry_run,
            config=config,
            progress=progress,
        )
    raise Exit(report(evaluation, as_json))


def _floors(options: list[str]) -> dict[str, str]:
    from deepeval_kit.run.settings import EVERY_METRIC

    parts = [option.rpartition("=") for option in options]
    return {metric.strip() or EVERY_METRIC: floor for metric, _, floor in parts}
