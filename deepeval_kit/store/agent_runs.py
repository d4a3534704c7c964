"""Agents' runs: their rows in the score table, and the events, messages and metrics behind them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import StoreError
from deepeval_kit.core.score import Score
from deepeval_kit.core.task import Task
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import Basis, insert_scores

RunKey = tuple[str, str, int]

_OF_RUN = "task = ? AND system = ? AND seed = ?"


@dataclass(frozen=True)
class RunRecord:
    """`trace` holds a trace's fields apart from its events, and is None if the run had no trace."""

    task: str
    system: str
    seed: int
    recipe: str
    metrics: Mapping[str, Any]
    messages: Sequence[str]
    replies: Sequence[str]
    trace: Mapping[str, Any] | None


def save_record(
    database: Database, task: Task, record: RunRecord, events: Iterable[Mapping[str, Any]], scores: Sequence[Score]
) -> None:
    """Replaces all that was stored of this task, system and seed."""
    key = (record.task, record.system, record.seed)
    check_task_is_free(database, task.id)
    # The hash stays as the task changes: other systems' rows remain current, and their signatures show the change.
    query_hash = digest(task.id)
    texts = [json.dumps(each) for each in (record.metrics, record.messages, record.replies)]
    trace = None if record.trace is None else json.dumps(record.trace)
    time = datetime.now(UTC).isoformat(timespec="seconds")
    with database.writing() as connection:
        for table in ("scores", "agent_events"):
            connection.execute(f"DELETE FROM {table} WHERE {_OF_RUN}", key)
        connection.execute(
            "INSERT OR REPLACE INTO tasks VALUES (?, ?, ?, '[]', ?, ?)",
            (task.id, task.query, query_hash, task.checklist_hash, json.dumps(dict(task.attributes))),
        )
        reply_hash = database.keep_text(record.replies[-1] if record.replies else "")
        connection.execute("INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?)", (*key, reply_hash))
        connection.execute(
            "INSERT OR REPLACE INTO agent_runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*key, record.recipe, time, *texts, trace),
        )
        connection.executemany(
            "INSERT INTO agent_events VALUES (?, ?, ?, ?, ?)",
            ((*key, position, json.dumps(event, default=str)) for position, event in enumerate(events, 1)),
        )
        basis = Basis(None, None, record.recipe)
        insert_scores(connection, [(score, basis) for score in scores], (reply_hash, query_hash))


def check_task_is_free(database: Database, task: str) -> None:
    if database.read("SELECT 1 FROM tasks WHERE id = ? AND id NOT IN (SELECT task FROM agent_runs)", [task]):
        raise StoreError(f"{database.path}: {task!r} is a query with reports here. Name another file with --db.")


def stored_records(database: Database) -> list[RunRecord]:
    rows = database.read(
        "SELECT task, system, seed, recipe, metrics, messages, replies, coalesce(trace, 'null') FROM agent_runs "
        "ORDER BY system, task, seed"
    )
    return [RunRecord(*row[:4], *map(json.loads, row[4:])) for row in rows]


def stored_trace_fields(database: Database, key: RunKey) -> dict[str, Any] | None:
    """With the events as `events`. None if there is no such run, or it had no trace."""
    rows = database.read(f"SELECT trace FROM agent_runs WHERE {_OF_RUN} AND trace IS NOT NULL", key)
    events = database.read(f"SELECT event FROM agent_events WHERE {_OF_RUN} ORDER BY position", key)
    return {**json.loads(rows[0][0]), "events": [json.loads(event) for (event,) in events]} if rows else None


def agent_task_attributes(database: Database) -> dict[str, dict[str, str]]:
    rows = database.read("SELECT id, attributes FROM tasks WHERE id IN (SELECT task FROM agent_runs)")
    return {task: json.loads(attributes) for task, attributes in rows}


def has_run(database: Database, key: RunKey) -> bool:
    return bool(database.read(f"SELECT 1 FROM agent_runs WHERE {_OF_RUN}", key))
