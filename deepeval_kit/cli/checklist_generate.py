from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import deepeval_kit
from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import Exit, counted, say, say_json, tell, usage_text


def generate(
    file: Annotated[Path | None, Argument(metavar="[QUERIES]", help="A file of queries.")] = None,
    queries: Annotated[Path | None, Option(metavar="FILE", help="The same, as an option.")] = None,
    query: Annotated[str | None, Option(metavar="TEXT", help="One query, instead of a file.")] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="The .yaml or .json file to write or add to.")
    ] = None,
    reference: Annotated[
        list[Path] | None,
        Option(metavar="PATH", help="Reports or sources to draw facts and pitfalls from. Repeatable."),
    ] = None,
    regenerate: Annotated[
        bool, Option("--regenerate", help="Also replace generated checklists that nobody edited.")
    ] = False,
    judge: Annotated[
        list[str] | None, Option(metavar="MODEL", help="Several models' drafts are merged. Default: a draft by rule.")
    ] = None,
    api_base: options.ApiBase = None,
    repeats: Annotated[int | None, Option(metavar="N", help="Merge N drafts from each model.")] = None,
    db: options.Db = None,
    concurrency: options.Concurrency = None,
    as_of: options.AsOf = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Print calls, tokens and cost, and do nothing.")] = False,
    max_cost: options.MaxCost = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Write checklists for queries that have none, as a query file that you can edit."""
    from deepeval_kit.cli.progress_bar import ProgressBar
    from deepeval_kit.run.generating.query_file import as_yaml

    if file and queries:
        raise typer.BadParameter("name one file of queries.", param_hint="--queries")
    with ProgressBar() as progress:
        result = deepeval_kit.generate_checklists(
            file or queries,
            query=query,
            output=output,
            references=reference or (),
            regenerate=regenerate,
            judges=judge or None,
            api_base=api_base,
            repeats=repeats,
            db=db,
            concurrency=concurrency,
            as_of=as_of,
            max_cost=max_cost,
            dry_run=dry_run,
            config=config,
            progress=progress,
        )
    if as_json:
        say_json(result.summary() if dry_run else result.as_json())
    elif dry_run:
        say(f"Dry run of {counted(len(result.written), 'checklist')}: about {usage_text(result.usage)}.")
    elif output is None:
        say(as_yaml(result.tasks).rstrip())
    for id_, reason in result.failures.items():
        tell(f"No checklist for {id_}: {reason.rstrip('.')}.")
    if not dry_run:
        spent = f" {usage_text(result.usage)}." if result.usage.calls else ""
        where = f" to {output}" if output else ""
        tell(f"{counted(len(result.written), 'checklist')} written{where}, {len(result.kept)} kept.{spent}")
    raise typer.Exit(Exit.ERROR_ROWS if result.failures else Exit.DONE)
