"""Human raters' answers, as they gave them, and the score rows made from them."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from deepeval_kit.core.score import HUMAN, Score
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import Basis, insert_scores


def earlier_answers(database: Database, unit: str, rater: str) -> dict[str, Any]:
    rows = database.read("SELECT answers FROM labels WHERE unit = ? AND rater = ?", [unit, rater])
    return dict(json.loads(rows[0][0])) if rows else {}


def save_labels(
    database: Database,
    unit: str,
    rater: str,
    answers: Mapping[str, Any],
    rows: Sequence[tuple[Score, Basis]],
    hashes: tuple[str, str],
) -> None:
    """The answers stay even if the rows are later replaced. `hashes` are the report's and the query's."""
    with database.writing() as connection:
        connection.execute("INSERT OR REPLACE INTO labels VALUES (?, ?, ?)", (unit, rater, json.dumps(answers)))
        insert_scores(connection, rows, hashes)


def judge_names(database: Database) -> set[str]:
    return {name for (name,) in database.read("SELECT DISTINCT rater FROM scores WHERE recipe != ?", [HUMAN])}


def human_names(database: Database) -> set[str]:
    return {name for (name,) in database.read("SELECT DISTINCT rater FROM labels")}


def restate_chances(database: Database, metric: str, system: str, population: int, *, by_item: bool) -> None:
    """Set each label's chance to the share of its stratum that is labelled.

    Every draw is uniform within a stratum, so this holds for any number of draws, finished or not.
    """
    stratum = "recipe = ? AND metric = ? AND system = ?"
    units = (
        f"SELECT DISTINCT task, seed, item FROM current_scores WHERE {stratum} AND status = 'ok' AND (? OR item = '')"
    )
    if labelled := len(database.read(units, [HUMAN, metric, system, by_item])):
        with database.writing() as connection:
            update = f"UPDATE scores SET detail = json_set(detail, '$.chance', ?) WHERE {stratum}"
            connection.execute(update, [min(1.0, labelled / population), HUMAN, metric, system])
