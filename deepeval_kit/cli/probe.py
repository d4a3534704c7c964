from typing import Annotated

from typer import Exit, Option

from deepeval_kit.cli import options


def probe(
    db: options.Db = None,
    judge: Annotated[
        list[str] | None, Option(metavar="MODEL", help="A judge to test. Repeatable. Default: the database's.")
    ] = None,
    api_base: options.ApiBase = None,
    probes: Annotated[
        list[str] | None,
        Option(
            metavar="A,B",
            help="Of contradiction, deletion, citations, order, padding, instruction and repeat. Default: all.",
        ),
    ] = None,
    rubrics: Annotated[list[str] | None, Option(metavar="A,B", help="Only these of the database's metrics.")] = None,
    size: Annotated[int, Option(metavar="N", help="Reports to sample.")] = 20,
    seed: Annotated[int, Option(metavar="N", help="Chooses the reports and the changes.")] = 0,
    examples: Annotated[int, Option(metavar="N", min=0, help="Misses to show for each probe and metric.")] = 1,
    concurrency: options.Concurrency = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Print calls, tokens and cost, and do nothing.")] = False,
    max_cost: options.MaxCost = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Test a judge without labels: change reports in known ways, and see whether its scores follow."""
    from deepeval_kit.cli.probe_report import report
    from deepeval_kit.cli.progress_bar import ProgressBar
    from deepeval_kit.run.probe import probe as run_probes

    with ProgressBar() as progress:
        probing = run_probes(
            db,
            judges=judge or None,
            api_base=api_base,
            probes=",".join(probes or ()),
            rubrics=",".join(rubrics or ()),
            size=size,
            seed=seed,
            concurrency=concurrency,
            max_cost=max_cost,
            dry_run=dry_run,
            config=config,
            progress=progress,
        )
    raise Exit(report(probing, examples, as_json))
