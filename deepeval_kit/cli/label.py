from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import deepeval_kit
from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import Exit, counted, say, say_json, tell


def label(
    db: options.Db = None,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help="A page (.html) or a spreadsheet (.csv).")
    ] = Path("labels.html"),
    metric: Annotated[
        list[str] | None, Option(metavar="NAME", help="Repeatable. Default: all that have scores.")
    ] = None,
    size: Annotated[int, Option(metavar="N", help="Units to draw: a report on one metric, or one claim.")] = 30,
    rater: Annotated[
        list[str] | None, Option(metavar="NAME", help="Write a file for each. On import, whose labels they are.")
    ] = None,
    overlap: Annotated[float, Option(metavar="SHARE", help="The share of units that every rater gets.")] = 0.3,
    seed: Annotated[int, Option(metavar="N", help="The same seed draws the same sample.")] = 0,
    import_: Annotated[bool, Option("--import", help="Store the FILES that raters sent back.")] = False,
    files: Annotated[
        list[Path] | None, Argument(metavar="[FILES]...", help="With --import: downloads or sheets.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Draw a sample for people to label, or import their labels."""
    if import_ != bool(files):
        raise typer.BadParameter("to store labels, give both: label --import FILES...")
    if files:
        if len(rater or ()) > 1:
            raise typer.BadParameter(
                "an import has one rater. Import each rater's file on its own.", param_hint="--rater"
            )
        raise typer.Exit(_import(files, db, rater[0] if rater else None, as_json))
    written = deepeval_kit.label(
        output, db=db, metrics=metric or (), size=size, raters=rater or (), overlap=overlap, seed=seed
    )
    if as_json:
        say_json({"files": [{**asdict(file), "path": str(file.path)} for file in written]})
        return
    for file in written:
        say(f"{file.path}: {counted(file.units, 'unit')}, {counted(file.questions, 'question')}")
    if output.suffix.lower() == ".csv":
        say("Send each sheet with its folder of texts. Raters fill in the `answer` column.")
    else:
        say("Send each page to its rater. It opens in a browser, and ends with a file to download.")
    say(f"Then: deepeval-kit label{f' --db {db}' if db else ''} --import FILES...")


def _import(files: list[Path], db: Path | None, rater: str | None, as_json: bool) -> Exit:
    result = deepeval_kit.import_labels(files, db=db, rater=rater)
    for reason in result.refused:
        tell(f"Refused: {reason}.")
    if as_json:
        say_json(asdict(result))
    else:
        for name, count in result.answers.items():
            say(f"{name}: {counted(count, 'answer')} stored.")
        if result.refused:
            say(f"{len(result.refused)} refused. Where a report has changed, draw a new sample.")
        if result.answers:
            say(f"Next: deepeval-kit calibrate{f' --db {db}' if db else ''}")
    return Exit.ERROR_ROWS if result.refused else Exit.DONE
