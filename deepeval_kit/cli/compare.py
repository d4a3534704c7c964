from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option
from typer import Exit as Leave

from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import Exit, say_json, tell
from deepeval_kit.core.errors import InputError, Problem


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    MARKDOWN = "markdown"
    LATEX = "latex"


class Family(StrEnum):
    ALL = "all"
    METRIC = "metric"


def _column(meaning: str) -> object:
    return Option(metavar="NAME", help=f"The column of {meaning}. Default: by its usual names.")


def _file(meaning: str) -> object:
    return Option(metavar="FILE", help=meaning)


def _names(meaning: str) -> object:
    return Option(metavar="A,B", help=meaning)


def compare(
    table: Annotated[
        Path | None, Argument(metavar="[TABLE]", help="Results in CSV, JSON Lines, SQLite or XLSX. Default: --db.")
    ] = None,
    db: options.Db = None,
    metrics: Annotated[str | None, _names("What to compare. Default: every metric or column of numbers.")] = None,
    rater: options.Rater = None,
    task_column: Annotated[str | None, _column("tasks")] = None,
    system_column: Annotated[str | None, _column("systems")] = None,
    systems: Annotated[str | None, _names("The systems' columns, where each has its own.")] = None,
    seed_column: Annotated[str | None, _column("seeds")] = None,
    cost_column: Annotated[str | None, _column("costs")] = None,
    solved_column: Annotated[str | None, _column("0/1 outcomes")] = None,
    keep: Annotated[list[str] | None, Option(metavar="COLUMN=VALUE", help="Read only such rows. Repeatable.")] = None,
    sheet: Annotated[str | None, Option(metavar="NAME", help="The workbook's sheet, or the SQLite table.")] = None,
    attributes: Annotated[Path | None, _file("A table of task attributes.")] = None,
    by: Annotated[list[str] | None, Option(metavar="ATTRIBUTE", help="Break results down. Repeatable.")] = None,
    exclusions: Annotated[Path | None, _file("A ledger: task, system, reason and evidence.")] = None,
    exclude: Annotated[
        list[str] | None, Option(metavar="SYSTEM:TASK", help="Add to the database's ledger. Repeatable.")
    ] = None,
    reason: Annotated[str, Option(metavar="TEXT", help="With --exclude: why.")] = "",
    evidence: Annotated[str, Option(metavar="TEXT", help="With --exclude: what shows it.")] = "",
    restore: Annotated[list[str] | None, Option(metavar="SYSTEM:TASK", help="Take off the database's ledger.")] = None,
    baseline: Annotated[str | None, Option(metavar="SYSTEM", help="Test only the pairs with this system.")] = None,
    against: Annotated[Path | None, _file("An earlier run: test each system against its earlier self.")] = None,
    fail_on_regression: Annotated[
        bool, Option("--fail-on-regression", help="Exit 3 if a system is worse than --baseline or --against.")
    ] = False,
    lower_is_better: Annotated[str | None, _names("Default: costs, tokens, turns, times, errors and ranks.")] = None,
    higher_is_better: Annotated[str | None, _names("Overrules that default.")] = None,
    detect: Annotated[
        list[str] | None, Option(metavar="METRIC=SIZE", help="Count the tasks needed to detect this difference.")
    ] = None,
    range_: Annotated[
        list[str] | None, Option("--range", metavar="METRIC=LOW..HIGH", help="Count the values outside this range.")
    ] = None,
    alpha: Annotated[float, Option(metavar="LEVEL", help="The level of significance.")] = 0.05,
    family: Annotated[Family, Option(help="Adjust over all tests, or within each metric.")] = Family.ALL,
    raw_floats: Annotated[
        bool, Option("--raw-floats", help="Rank differences unrounded, so that floating-point noise breaks ties.")
    ] = False,
    mix_signatures: Annotated[
        bool, Option("--mix-signatures", help="Compare rows that were scored in different ways.")
    ] = False,
    resamples: Annotated[int, Option(metavar="N", help="Bootstrap resamples.")] = 2000,
    seed: Annotated[int, Option(metavar="N", help="Seeds every random draw.")] = 0,
    format_: Annotated[Format, Option("--format", help="What to print.")] = Format.TEXT,
    as_json: options.Json = False,
) -> None:
    """Say whether one system is really better than another."""
    from deepeval_kit.cli.compare_documents import print_csv, print_latex, print_markdown
    from deepeval_kit.cli.compare_report import print_comparison
    from deepeval_kit.core.result_tables.roles import Layout
    from deepeval_kit.run import compare_database
    from deepeval_kit.run.compare import compare as run

    if table and (exclude or restore):
        raise BadParameter("--exclude and --restore change the ledger of --db. For a table, use --exclusions FILE.")
    if (reason or evidence) and not exclude:
        raise BadParameter("--reason and --evidence go with --exclude.")
    kept, sizes = _assignments("--keep", keep, "COLUMN=VALUE"), _sizes(detect)
    stacked = [name.strip() for name in systems.split(",")] if systems else []
    if exclude:
        compare_database.exclude(exclude, reason, evidence, db=db)
    if restore:
        compare_database.restore(restore, db=db)
    comparison = run(
        table,
        db=db,
        metrics=metrics,
        rater=rater,
        layout=Layout(task_column, system_column, seed_column, cost_column, solved_column, kept, sheet, stacked),
        attributes=attributes,
        exclusions=exclusions,
        by=",".join(by or ()),
        baseline=baseline,
        against=against,
        fail_on_regression=fail_on_regression,
        lower_is_better=lower_is_better,
        higher_is_better=higher_is_better,
        detect=sizes,
        ranges=_ranges(range_),
        alpha=alpha,
        family="all" if family is Family.ALL else "metric",
        raw_floats=raw_floats,
        mix_signatures=mix_signatures,
        resamples=resamples,
        seed=seed,
    )
    if as_json or format_ is Format.JSON:
        say_json(comparison.as_json())
    else:
        printers = {Format.CSV: print_csv, Format.MARKDOWN: print_markdown, Format.LATEX: print_latex}
        printers.get(format_, print_comparison)(comparison)
    if comparison.gate and not comparison.gate.passed:
        for failure in comparison.gate.reasons:
            tell(f"Gate failed: {failure}")
        raise Leave(Exit.GATE_FAILED)


def _assignments(option: str, given: list[str] | None, form: str) -> dict[str, list[str]]:
    assigned: dict[str, list[str]] = {}
    for text in given or ():
        name, equals, value = (part.strip() for part in text.partition("="))
        if not (name and equals):
            raise InputError(Problem(option, f"{text!r} cannot be used", f"Write {form}."))
        assigned.setdefault(name, []).append(value)
    return assigned


def _sizes(given: list[str] | None) -> dict[str, float]:
    try:
        return {name: float(sizes[-1]) for name, sizes in _assignments("--detect", given, "METRIC=SIZE").items()}
    except ValueError:
        raise InputError(Problem("--detect", "a size is not a number", "Write it like resolved=0.05.")) from None


def _ranges(given: list[str] | None) -> dict[str, tuple[float, float]]:
    ends = {name: spans[-1].partition("..") for name, spans in _assignments("--range", given, "METRIC=0..1").items()}
    try:
        return {name: (float(low), float(high)) for name, (low, _, high) in ends.items()}
    except ValueError:
        raise InputError(Problem("--range", "an end is not a number", "Write it like score=0..100.")) from None
