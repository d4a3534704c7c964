"""The `view` job: an evaluation, or any table of results, as one HTML file."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.result_tables.reading import sqlite_owner
from deepeval_kit.core.score import HUMAN, PANEL, RULES
from deepeval_kit.pages.view import Overview, render_view_page
from deepeval_kit.run.agent_rows import stored_runs
from deepeval_kit.run.calibrate import calibrate
from deepeval_kit.run.compare import compare
from deepeval_kit.run.settings import PathName, database_path
from deepeval_kit.run.stored import Stored
from deepeval_kit.run.view_evidence import EvidenceReader
from deepeval_kit.run.view_runs import roll_ups, run_evidence
from deepeval_kit.store.database import Database
from deepeval_kit.store.schema import APPLICATION_ID

_JUDGES = """
    SELECT rater FROM current_scores WHERE item = '' AND recipe != ?
    GROUP BY rater
    ORDER BY rater = ?, rater != ?, total(json_extract(detail, '$.screen')) > 0, count(value) DESC, rater
"""


@dataclass(frozen=True)
class ViewFile:
    """`reports` and agents' `runs` count those whose evidence the page holds: none, for a table. `size` is in bytes."""

    path: Path
    reports: int
    size: int
    runs: int = 0

    def as_json(self) -> dict[str, Any]:
        return {"path": str(self.path), "reports": self.reports, "runs": self.runs, "size": self.size}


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
        page, reports, runs = _database_page(source, options)
    else:
        page, reports, runs = render_view_page(Overview(source.stem, {"": compare(source, **options).as_json()})), 0, 0
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        size = path.write_bytes(page.encode(errors="backslashreplace"))
    except OSError as error:
        raise InputError(Problem(str(path), error.strerror or str(error), "Name another file with -o.")) from error
    return ViewFile(path.resolve(), reports, size, runs)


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
    if options.get("metrics"):
        # The page opens on the first, which should have the metrics that were asked for.
        return dict(sorted(comparisons.items(), key=lambda pair: not pair[1]["metrics"]))
    return comparisons


def _database_page(path: Path, options: dict[str, Any]) -> tuple[str, int, int]:
    """The page, and the numbers of reports and of runs in it."""
    with Database(path, create=False) as database:
        judges = [rater for (rater,) in database.read(_JUDGES, [HUMAN, RULES, PANEL])]
        if not judges:
            remedy = "Run `deepeval-kit score` or `deepeval-kit agent run` first."
            raise InputError(Problem(str(path), "it holds no current scores", remedy))
        comparisons = _comparisons(path, judges, options)
        runs = stored_runs(database) if RULES in comparisons else []
        overview = Overview(
            title=path.stem,
            comparisons=comparisons,
            queries=dict(database.read("SELECT id, query FROM tasks")),
            roll_ups=roll_ups(runs, comparisons.get(RULES, {})),
        )
        if list(comparisons) == [RULES]:
            return render_view_page(overview, runs=run_evidence(database, runs)), 0, len(runs)
        stored = Stored(database)
        overview = replace(
            overview,
            as_of=stored.as_of.isoformat(),
            descriptions={name: rubric.description for name, rubric in stored.rubrics.items()},
            calibrations=_calibrations(path),
        )
        [(reports,)] = database.read("SELECT count(*) FROM attempts WHERE task NOT IN (SELECT task FROM agent_runs)")
        page = render_view_page(overview, EvidenceReader(database).reports(), run_evidence(database, runs))
        return page, reports, len(runs)


def _calibrations(path: Path) -> dict[str, dict[str, Any]]:
    try:
        return {name: each.as_json() for name, each in calibrate(db=path).metrics.items()}
    except InputError:
        # With no options given, this means that nothing is labelled.
        return {}
