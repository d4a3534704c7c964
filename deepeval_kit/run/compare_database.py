"""What a comparison takes from our own database, and the ledger that it keeps there."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.result_tables.grid import Grid, cell_text
from deepeval_kit.core.result_tables.results import Exclusion, Results
from deepeval_kit.core.score import COLUMNS, HUMAN, PANEL
from deepeval_kit.run.compare_agents import spending_rows
from deepeval_kit.run.settings import PathName, database_path
from deepeval_kit.stats.comparison.results import Comparison
from deepeval_kit.stats.correction import Corrected
from deepeval_kit.store.database import Database
from deepeval_kit.store.exclusions import lift_exclusions, save_exclusions, stored_exclusions
from deepeval_kit.store.scores import current_scores

_BY_HUMAN = f"json_extract(detail, '$.method') IS '{HUMAN}'"
_TOTALS = f"""
    SELECT {", ".join(COLUMNS)} FROM current_scores WHERE item = '' AND NOT {_BY_HUMAN}
    ORDER BY system, length(task), task, seed, position
"""
_JUDGING_COST = "SELECT system, sum(cost), count(*) = count(cost) FROM calls WHERE ? IN (judge, ?) GROUP BY system"
_LABELLED = f"SELECT DISTINCT metric FROM current_scores WHERE status = 'ok' AND {_BY_HUMAN}"
_NOT_A_PLAIN_MEAN = """
    SELECT DISTINCT metric FROM current_scores WHERE item = '' AND json_extract(detail, '$.pooled_weight') IS NOT NULL
    UNION SELECT name FROM rubrics WHERE json_extract(rubric, '$.clip') = 'mean'
"""


def exclude(cells: str | Sequence[str], reason: str, evidence: str = "", *, db: PathName | None = None) -> None:
    """Leave each `SYSTEM:TASK` out of later comparisons, in every seed. Its scores stay in the database."""
    if not reason.strip():
        raise InputError(Problem("--exclude", "an exclusion needs a reason", "Give one with --reason."))
    with Database(database_path(db), create=False) as database:
        found = _cells(cells, database.read("SELECT DISTINCT task, system FROM attempts"), "--exclude", "has no report")
        save_exclusions(database, [Exclusion(task, system, reason.strip(), evidence) for task, system in found])


def restore(cells: str | Sequence[str], *, db: PathName | None = None) -> None:
    """Take each `SYSTEM:TASK` off the ledger."""
    with Database(database_path(db), create=False) as database:
        known = [(entry.task, entry.system) for entry in stored_exclusions(database)]
        lift_exclusions(database, _cells(cells, known, "--restore", "is not excluded"))


def read_database(path: Path) -> tuple[Grid, dict[str, dict[str, str]], list[Exclusion]]:
    """The totals, what agents' runs spent, the tasks' attributes and the ledger."""
    attributes: dict[str, dict[str, str]] = {}
    with Database(path, create=False) as database:
        rows, ledger = [*database.read(_TOTALS), *spending_rows(database)], stored_exclusions(database)
        for task, stored in database.read("SELECT id, attributes FROM tasks"):
            for name, value in json.loads(stored).items():
                attributes.setdefault(name, {})[task] = cell_text(value)
    return Grid.of_rows(str(path), COLUMNS, rows, range(1, len(rows) + 1)), attributes, ledger


def with_database_facts(comparison: Comparison, results: Results, path: Path) -> Comparison:
    """Adds what judging cost, and the corrected scores of the metrics that humans have labelled."""
    with Database(path, create=False) as database:
        calls = database.read(_JUDGING_COST, [results.rater, PANEL])
        labelled = [name for (name,) in database.read(_LABELLED) if name in comparison.metrics]
        own_rule = [name for (name,) in database.read(_NOT_A_PLAIN_MEAN) if name in comparison.metrics]
        corrected = {name: _corrected(database, name, results) for name in labelled}
    costs = {system: cost if is_known else None for system, cost, is_known in calls}
    systems = {
        system: {name: replace(own, corrected=corrected.get(name, {}).get(system)) for name, own in standings.items()}
        for system, standings in comparison.systems.items()
    }
    efficiency = {
        system: replace(own, judging_cost=costs.get(system, 0.0)) if system in results.system.names else own
        for system, own in comparison.efficiency.items()
    }
    notes = [f"{name} is a plain mean over tasks here. `score` gives its benchmark's own figure." for name in own_rule]
    return replace(comparison, systems=systems, efficiency=efficiency, notes=(*comparison.notes, *notes))


def _corrected(database: Database, metric: str, results: Results) -> dict[str, Corrected]:
    """By system, from the same reports as the comparison."""
    # These bring in the scoring code, which a database with no labels does not need.
    from deepeval_kit.run.calibrate_rows import is_human, metric_labels
    from deepeval_kit.run.methods import stored_rubrics
    from deepeval_kit.stats.corrected_scores import correct_scores
    from deepeval_kit.stats.ratings import arrange

    excluded = {(entry.task, entry.system) for entry in results.exclusions}
    runs = zip(results.task.texts(), results.system.texts(), results.seed.texts(), strict=True)
    compared = {run for run in runs if run[:2] not in excluded}
    rows = [row for row in current_scores(database, metric=metric) if (row.task, row.system, str(row.seed)) in compared]
    humans = {row.rater for row in rows if is_human(row)}
    rubric, judge = stored_rubrics(database).get(metric), results.rater or ""
    likely = any(row.item and is_human(row) for row in rows)
    labels = metric_labels(rows, rubric.protocol if rubric else "checklist" if likely else "issues").scores
    labels = [label for label in labels if label.rater == judge or label.rater in humans]
    raters = {label.rater for label in labels}
    if judge not in raters or not raters & humans:
        return {}
    systems = correct_scores(arrange(labels, [judge], "interval"), judge, (0, 100))[1]
    return {system: own for system, own in systems.items() if own.labelled}


def _cells(
    given: str | Sequence[str], known: Sequence[tuple[str, str]], option: str, fault: str
) -> list[tuple[str, str]]:
    cells = {f"{system}:{task}": (task, system) for task, system in known}
    names = [given] if isinstance(given, str) else given
    remedy = f"Write SYSTEM:TASK, such as {next(iter(cells))}." if cells else "Leave the option out."
    if unknown := [name for name in names if name not in cells]:
        raise InputError(*(Problem(option, f"{name!r} {fault}", remedy) for name in unknown))
    return [cells[name] for name in names]
