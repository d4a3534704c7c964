"""Score rows."""

import json
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from deepeval_kit.core.digest import digest
from deepeval_kit.core.score import COLUMNS, Score
from deepeval_kit.core.task import Attempt, Task
from deepeval_kit.store.database import Database

_FIELDS = ", ".join((*COLUMNS, "judgements"))
_OF_ATTEMPT = "task = ? AND system = ? AND seed = ?"


class Basis(NamedTuple):
    """What a metric's rows were made from. The hashes are None where the metric has no checklist or baseline."""

    checklist_hash: str | None
    baseline_hash: str | None
    recipe: str


def save_scores(
    database: Database, task: Task, attempt: Attempt, scores: Sequence[Score], bases: Mapping[str, Basis]
) -> None:
    """Replace the attempt's rows for each metric and rater in `scores`. `bases` is by metric."""
    key = (attempt.task, attempt.system, attempt.seed)
    hashes = (digest(attempt.text), digest(task.query))
    with database.writing() as connection:
        connection.executemany(
            f"DELETE FROM scores WHERE {_OF_ATTEMPT} AND metric = ? AND rater = ?",
            {(*key, score.metric, score.rater) for score in scores},
        )
        insert_scores(connection, [(score, bases[score.metric]) for score in scores], hashes)


def insert_scores(connection: Connection, rows: Sequence[tuple[Score, Basis]], hashes: tuple[str, str]) -> None:
    """`hashes` are the report's and the query's."""
    connection.executemany(
        f"INSERT OR REPLACE INTO scores VALUES (?{', ?' * (len(COLUMNS) + 5)})",
        [(*_encode(score), *hashes, *basis) for score, basis in rows],
    )


def stored_totals(database: Database, attempt: Attempt) -> dict[tuple[str, str], Score]:
    """The attempt's totals, by recipe and rater."""
    rows = database.read(
        f"SELECT recipe, {_FIELDS} FROM scores WHERE {_OF_ATTEMPT} AND item = ''",
        (attempt.task, attempt.system, attempt.seed),
    )
    totals = [(recipe, _decode(row)) for recipe, *row in rows]
    return {(recipe, total.rater): total for recipe, total in totals}


def current_scores(database: Database, **equal_to: object) -> list[Score]:
    """Rows about the current reports, queries and checklists, in a fixed order. Filters of None do not apply."""
    filters = {column: value for column, value in equal_to.items() if value is not None}
    conditions = " AND ".join(f"{column} = ?" for column in filters) or "1"
    order = "system, length(task), task, seed, metric, rater, position"
    rows = database.read(
        f"SELECT {_FIELDS} FROM current_scores WHERE {conditions} ORDER BY {order}", [*filters.values()]
    )
    return [_decode(row) for row in rows]


def _encode(score: Score) -> tuple[object, ...]:
    row = {**score.as_row(), "detail": json.dumps(score.detail, ensure_ascii=False)}
    return (*row.values(), " ".join(score.judgements))


def _decode(row: Sequence[Any]) -> Score:
    fields = dict(zip(COLUMNS, row, strict=False))
    fields["detail"] = json.loads(fields["detail"])
    return Score(**fields, judgements=tuple(row[-1].split()))
