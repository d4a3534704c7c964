"""The `view` job: an evaluation, or any table of results, as one HTML file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.result_tables.reading import sqlite_owner
from deepeval_kit.core.score import HUMAN, PANEL
from deepeval_kit.pages.view import Overview, render_view_page
from deepeval_kit.run.calibrate import calibrate
from deepeval_kit.run.compare import compare
from deepeval_kit.run.settings import PathName, database_path
from deepeval_kit.run.stored import Stored
from deepeval_kit.run.view_evidence import EvidenceReader
from deepeval_kit.store.database import Database
from deepeval_kit.store.schema import APPLICATION_ID

_JUDGES = """
    SELECT rater FROM current_scores WHERE item = '' AND recipe != ?
    GROUP BY rater ORDER BY rater != ?, total(json_extract(detail, '$.screen')) > 0, count(value) DESC, rater
"""


@dataclass(frozen=True)
class ViewFile:
    """`reports` counts those whose evidence the page holds: none, for a table. `size` is in bytes."""

    path: Path
    reports: int
    size: int

    def as_json(self) -> dict[str, Any]:
        return {"path": str(self.path), "reports": self.reports, "size": self.size}


def view(
    table: PathName | None = None, *, db: PathName | None = None, output: PathName | None = None, **options: Any
) -> ViewFile:
    """Write the page of a table, or else of the database. By default it goes beside its input, as .html.

    `options` go to `compare`, such as `metrics` and `layout`.
    """
    if table is not None and db is not None:
        raise InputError(Problem("--db", "a table was given too", "Give either a table or a database."))
    source = database_path(db) if table is None else Path(table)
    path = source.with_name(f"{source.stem}.html") if output is None else Path(output)
    if path.exists() and source.exists() and path.samefile(source):
        raise InputError(Problem(str(path), "the page would replace its own input", "Name another file with -o."))
    if table is None or sqlite_owner(source) == APPLICATION_ID:
        page, reports = _database_page(source, options)
    else:
        page, reports = render_view_page(Overview(source.stem, {"": compare(source, **options).as_json()})), 0
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        size = path.write_bytes(page.encode(errors="backslashreplace"))
    except OSError as error:
        raise InputError(Problem(str(path), error.strerror or str(error), "Name another file with -o.")) from error
    return ViewFile(path.resolve(), reports, size)


def _comparisons(path: Path, judges: list[str], options: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """A judge whose rows cannot be compared, as when all are errors, still has evidence to show."""
    comparisons, refusals = {}, []
    judges = [options["rater"]] if options.get("rater") else judges
    for judge in judges:
        try:
            comparisons[judge] = compare(db=path, **{**options, "rater": judge}).as_json()
        except InputError as refusal:
            refusals.append(refusal)
            notes = [f"Not compared: {problem.message}." for problem in refusal.problems]
            comparisons[judge] = {"systems": {}, "pairs": [], "metrics": {}, "efficiency": {}, "notes": notes}
    if any(options.values()) and len(refusals) == len(judges):
        raise refusals[0]
    return comparisons


def _database_page(path: Path, options: dict[str, Any]) -> tuple[str, int]:
    with Database(path, create=False) as database:
        stored = Stored(database)
        judges = [rater for (rater,) in database.read(_JUDGES, [HUMAN, PANEL])]
        if not judges:
            raise InputError(Problem(str(path), "it holds no current scores", "Run `deepeval-kit score` first."))
        overview = Overview(
            title=path.stem,
            comparisons=_comparisons(path, judges, options),
            as_of=stored.as_of.isoformat(),
            queries={name: task.query for name, task in stored.tasks.items()},
            descriptions={name: rubric.description for name, rubric in stored.rubrics.items()},
            calibrations=_calibrations(path),
        )
        [(reports,)] = database.read("SELECT count(*) FROM attempts")
        return render_view_page(overview, EvidenceReader(database).reports()), reports


def _calibrations(path: Path) -> dict[str, dict[str, Any]]:
    try:
        return {name: each.as_json() for name, each in calibrate(db=path).metrics.items()}
    except InputError:
        # With no options given, this means that nothing is labelled.
        return {}
