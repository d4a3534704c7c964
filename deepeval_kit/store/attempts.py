"""What was evaluated: the date, the queries and the reports. Agents' tasks and runs are in `agent_runs`."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date

from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import StoreError
from deepeval_kit.core.task import Attempt, Item, Task
from deepeval_kit.store.database import Database

_AGENT_TASKS = "(SELECT task FROM agent_runs)"


def pinned_date(database: Database) -> date | None:
    rows = database.read("SELECT value FROM settings WHERE name = 'as_of'")
    return date.fromisoformat(rows[0][0]) if rows else None


def date_for_run(database: Database, given: date | None) -> date:
    """The date that the user gave, else the one that the database pins, else today."""
    return given or pinned_date(database) or date.today()


def pin_date(database: Database, as_of: date) -> None:
    with database.writing() as connection:
        connection.execute("INSERT OR REPLACE INTO settings VALUES ('as_of', ?)", [as_of.isoformat()])


def stored_tasks(database: Database) -> dict[str, Task]:
    rows = database.read(f"SELECT id, query, checklist, attributes FROM tasks WHERE id NOT IN {_AGENT_TASKS}")
    return {
        id_: Task(id_, query, tuple(Item(**item) for item in json.loads(checklist)), json.loads(attributes))
        for id_, query, checklist, attributes in rows
    }


def stored_attempts(database: Database) -> list[Attempt]:
    query = (
        "SELECT task, system, text, seed FROM attempts JOIN texts ON hash = report_hash "
        f"WHERE task NOT IN {_AGENT_TASKS} ORDER BY system, task, seed"
    )
    return [Attempt(*row) for row in database.read(query)]


def stored_systems(database: Database) -> list[str]:
    query = f"SELECT DISTINCT system FROM attempts WHERE task NOT IN {_AGENT_TASKS} ORDER BY system"
    return [system for (system,) in database.read(query)]


def save_inputs(database: Database, as_of: date, tasks: Sequence[Task], attempts: Sequence[Attempt]) -> None:
    """Make these the current versions. Scores of an earlier report, query or checklist stop being current."""
    if taken := sorted({task.id for task in tasks} & {id_ for (id_,) in database.read(_AGENT_TASKS[1:-1])}):
        raise StoreError(f"{database.path}: {taken[0]!r} is an agent's task here. Name another file with --db.")
    pin_date(database, as_of)
    with database.writing() as connection:
        for task in tasks:
            checklist = json.dumps([asdict(item) for item in task.checklist], ensure_ascii=False)
            attributes = json.dumps(dict(task.attributes), ensure_ascii=False)
            connection.execute(
                "INSERT OR REPLACE INTO tasks VALUES (?, ?, ?, ?, ?, ?)",
                (task.id, task.query, digest(task.query), checklist, task.checklist_hash, attributes),
            )
        for attempt in attempts:
            connection.execute(
                "INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?)",
                (attempt.task, attempt.system, attempt.seed, database.keep_text(attempt.text)),
            )
