"""The `label` jobs: write a sample out for raters, and import what they send back."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.sheet import Sheet
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.labelling.importing import LabelImport, import_returns
from deepeval_kit.run.labelling.sample import Design, draw_sheets, file_name
from deepeval_kit.run.labelling.spreadsheet import write_spreadsheet
from deepeval_kit.run.settings import PathName, database_path
from deepeval_kit.store.database import Database


@dataclass(frozen=True)
class LabelFile:
    """One rater's page or sheet. `rater` is empty if whoever opens it is to give their name."""

    path: Path
    rater: str
    units: int
    questions: int


def label(
    output: PathName = "labels.html",
    *,
    db: PathName | None = None,
    metrics: Sequence[str] = (),
    size: int = 30,
    raters: Sequence[str] = (),
    overlap: float = 0.3,
    seed: int = 0,
) -> list[LabelFile]:
    """Draw a sample of a scored database, and write a page (`.html`) or a sheet (`.csv`) for each rater.

    `size` counts units: a report on one metric, or one claim. Every rater gets the `overlap` share of them.
    """
    output = Path(output)
    if output.suffix.lower() not in (".html", ".csv"):
        raise InputError(
            Problem("--output", f"{output.name} is neither a page nor a sheet", "End it in .html or .csv.")
        )
    paths = {
        rater: output.with_stem(f"{output.stem}-{file_name(rater)}") if len(raters) > 1 else output
        for rater in raters or [""]
    }
    as_sheets = output.suffix.lower() == ".csv"
    if taken := [path for path in paths.values() if as_sheets and path.exists()]:
        raise InputError(
            Problem(str(taken[0]), "it exists, and may hold answers", "Move it, or choose another --output.")
        )
    with Database(database_path(db), create=False) as database:
        sheets = draw_sheets(database, Design(metrics, size, raters, overlap, seed))
    output.parent.mkdir(parents=True, exist_ok=True)
    for sheet in sheets:
        (write_spreadsheet if as_sheets else _write_page)(sheet, paths[sheet.rater])
    return [LabelFile(paths[s.rater], s.rater, len(s.units), sum(len(unit.asks) for unit in s.units)) for s in sheets]


def import_labels(
    files: PathName | Sequence[PathName], *, db: PathName | None = None, rater: str | None = None
) -> LabelImport:
    """Store downloads or filled sheets as rows of human raters. `rater` overrides the name in the files."""
    paths = [Path(files)] if isinstance(files, str | PathLike) else [Path(file) for file in files]

    async def store() -> LabelImport:
        with Database(database_path(db), create=False) as database:
            return await import_returns(database, paths, rater)

    return run_to_end(store())


def _write_page(sheet: Sheet, path: Path) -> None:
    from deepeval_kit.pages.label import render_label_page

    path.write_text(render_label_page(sheet), encoding="utf-8")
