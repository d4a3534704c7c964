from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import deepeval_kit
from deepeval_kit.cli import options
from deepeval_kit.cli.interpreter import tune_interpreter


def score(
    reports: Annotated[list[Path], Argument(metavar="REPORTS...", help="Report files, or folders of them.")],
    queries: Annotated[Path | None, Option(metavar="FILE", help="The queries, with their checklists.")] = None,
    query: Annotated[str | None, Option(metavar="TEXT", help="The query of a single report.")] = None,
    judge: Annotated[
        list[str] | None,
        Option(
            metavar="MODEL",
            help="A litellm model, a judge of the config file, nli, or offline (default). Several make a panel.",
        ),
    ] = None,
    api_base: options.ApiBase = None,
    repeats: Annotated[int | None, Option(metavar="N", help="Ask each LLM judge N times, as a panel.")] = None,
    rubrics: Annotated[
        list[str] | None,
        Option(metavar="A,B", help="Metric names or rubric files. Default: every single-report metric."),
    ] = None,
    baseline: Annotated[
        str | None, Option(metavar="SYSTEM", help="A system, or the path of its reports, to compare with.")
    ] = None,
    db: options.Db = None,
    concurrency: options.Concurrency = None,
    timeout: Annotated[float | None, Option(metavar="SECONDS", help="Deadline of a call. Default: 300.")] = None,
    as_of: options.AsOf = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Print calls, tokens and cost, and do nothing.")] = False,
    max_cost: options.MaxCost = None,
    fail_under: Annotated[
        list[str] | None,
        Option(metavar="[METRIC=]SCORE", help="Exit with 3 if a system's mean is lower. Repeatable."),
    ] = None,
    no_fetch: options.NoFetch = False,
    allow_host: options.AllowHost = None,
    wayback: options.Wayback = False,
    generate_checklists: Annotated[
        bool, Option("--generate-checklists", help="Have the judges write the missing checklists.")
    ] = False,
    batch: Annotated[
        bool | None,
        Option("--batch/--no-batch", help="Ask through the provider's batch jobs: about half the price, within a day."),
    ] = None,
    wait: Annotated[bool, Option("--wait", help="Stay until the batch jobs are done.")] = False,
    cancel_batch: Annotated[
        bool, Option("--cancel-batch", help="Cancel the open batch jobs first, keeping what they have answered.")
    ] = False,
    scheduler: options.Scheduler = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Score reports. Repeat the command to resume: only what is new or changed is judged."""
    tune_interpreter()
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
            wayback=wayback or None,
            generate_checklists=generate_checklists or None,
            batch=batch,
            wait=wait or None,
            cancel_batch=cancel_batch,
            dry_run=dry_run,
            scheduler=scheduler,
            config=config,
            progress=progress,
        )
    raise Exit(report(evaluation, as_json))


def _floors(gates: list[str]) -> dict[str, str]:
    from deepeval_kit.run.settings import EVERY_METRIC

    parts = [gate.rpartition("=") for gate in gates]
    return {metric.strip() or EVERY_METRIC: floor for metric, _, floor in parts}
