from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Exit, Option

import deepeval_kit
from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import say_json
from deepeval_kit.cli.tune import print_tuning
from deepeval_kit.core.errors import InputError, Problem


class LevelName(StrEnum):
    NOMINAL = "nominal"
    ORDINAL = "ordinal"
    INTERVAL = "interval"


def _column(meaning: str) -> object:
    return Option(metavar="NAME", help=f"The column of {meaning}.")


def calibrate(
    labels: Annotated[
        list[Path] | None,
        Argument(metavar="[LABELS]...", help="Tables of item,rater,value, or with a column for each rater."),
    ] = None,
    db: options.Db = None,
    judge: Annotated[
        list[str] | None,
        Option(
            metavar="RATER",
            help="A rater that is a judge; the others are human. With --benchmark: a model. Repeatable.",
        ),
    ] = None,
    level: Annotated[
        LevelName | None, Option(help="Categories, ranks or measurements. Default: what suits the values.")
    ] = None,
    epsilon: Annotated[
        float, Option(metavar="E", help="The allowance for a judge's being cheaper: 0.1 for a crowd, 0.2 for experts.")
    ] = 0.1,
    metric: options.Metric = None,
    scale: Annotated[
        str | None, Option(metavar="VALUES", help="The allowed values, lowest first: 1,2,3 or poor,good or 0..100.")
    ] = None,
    cost: Annotated[list[str] | None, Option(metavar="JUDGE=USD", help="A judge's cost. Repeatable.")] = None,
    item_column: Annotated[list[str] | None, _column("items. Repeat it if several name an item together")] = None,
    rater_column: Annotated[str | None, _column("raters")] = None,
    value_column: Annotated[str | None, _column("labels")] = None,
    task_column: Annotated[str | None, _column("queries, over which intervals are drawn")] = None,
    report_column: Annotated[str | None, _column("reports")] = None,
    system_column: Annotated[str | None, _column("systems")] = None,
    chance_column: Annotated[str | None, _column("each item's chance of being chosen for labelling")] = None,
    weight_column: Annotated[str | None, _column("sampling weights: 1 over that chance")] = None,
    raters: Annotated[str | None, Option(metavar="A,B", help="The raters' columns in a wide table.")] = None,
    keep: Annotated[list[str] | None, Option(metavar="COLUMN=VALUE", help="Read only such rows. Repeatable.")] = None,
    sheet: Annotated[str | None, Option(metavar="NAME", help="The workbook's sheet.")] = None,
    resamples: Annotated[int, Option(metavar="N", help="Bootstrap resamples.")] = 1000,
    seed: Annotated[int, Option(metavar="N", help="Seeds every random draw.")] = 0,
    tune: Annotated[
        Path | None, Option(metavar="FILE", help="Choose a panel and worked examples with the labels, and save them.")
    ] = None,
    examples: Annotated[int, Option(min=0, metavar="N", help="With --tune: most worked examples a metric.")] = 4,
    benchmark: Annotated[
        str | None,
        Option(metavar="NAME", help="Measure --judge on public labels: wice, factcheck, expertqa or realsumm."),
    ] = None,
    data_dir: Annotated[Path | None, Option(metavar="FOLDER", help="With --benchmark: where its data is.")] = None,
    download: Annotated[
        bool, Option("--download", help="With --benchmark: fetch its data from the publisher.")
    ] = False,
    limit: Annotated[int | None, Option(metavar="N", help="With --benchmark: a random sample of this size.")] = None,
    api_base: options.ApiBase = None,
    concurrency: options.Concurrency = None,
    max_cost: options.MaxCost = None,
    dry_run: Annotated[bool, Option("--dry-run", help="With --tune or --benchmark: print the cost only.")] = False,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Measure judges against human labels, and correct their scores."""
    if sum(map(bool, (labels, tune, benchmark))) > 1:
        raise BadParameter("give one of LABELS, --tune and --benchmark. --tune reads its labels from --db.")
    calling: dict[str, Any] = {"judges": judge or (), "api_base": api_base, "db": db, "seed": seed, "config": config}
    calling |= {"concurrency": concurrency, "max_cost": max_cost, "dry_run": dry_run}
    if benchmark:
        from deepeval_kit.cli.benchmark import run_benchmark

        raise Exit(
            run_benchmark(benchmark, data_dir=data_dir, download=download, limit=limit, as_json=as_json, **calling)
        )
    if tune:
        from deepeval_kit.cli.progress_bar import ProgressBar

        with ProgressBar() as progress:
            tuning = deepeval_kit.tune(tune, examples=examples, progress=progress, **calling)
        print_tuning(tuning, as_json)
        return

    from deepeval_kit.cli.calibrate_report import print_calibration
    from deepeval_kit.core.label_tables import Columns
    from deepeval_kit.run.calibrate import calibrate as run

    columns = Columns(
        item=item_column or (),
        rater=rater_column,
        value=value_column,
        task=task_column,
        report=report_column,
        system=system_column,
        chance=chance_column,
        weight=weight_column,
        raters=[name.strip() for name in raters.split(",")] if raters else (),
        keep=_assignments("--keep", keep, "COLUMN=VALUE"),
        sheet=sheet,
    )
    calibration = run(
        labels or (),
        db=db,
        judges=judge or (),
        level=level.value if level else None,
        epsilon=epsilon,
        metric=metric,
        scale=scale,
        columns=columns,
        costs=_costs(cost),
        resamples=resamples,
        seed=seed,
    )
    if as_json:
        say_json(calibration.as_json())
    else:
        print_calibration(calibration)


def _assignments(option: str, given: list[str] | None, form: str) -> dict[str, str]:
    assigned: dict[str, str] = {}
    for text in given or ():
        name, equals, value = (part.strip() for part in text.partition("="))
        if not (name and equals) or assigned.setdefault(name, value) != value:
            raise InputError(Problem(option, f"{text!r} cannot be used", f"Write {form}, once for each name."))
    return assigned


def _costs(given: list[str] | None) -> dict[str, float]:
    try:
        return {name: float(usd.lstrip("$")) for name, usd in _assignments("--cost", given, "JUDGE=USD").items()}
    except ValueError:
        raise InputError(Problem("--cost", "an amount is not a number", "Write it like gpt=0.02.")) from None
