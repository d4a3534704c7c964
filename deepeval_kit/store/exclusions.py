"""The exclusion ledger. It is applied on reading, and no score is ever deleted."""

from collections.abc import Sequence
from dataclasses import astuple
from datetime import UTC, datetime

from deepeval_kit.core.result_tables.results import Exclusion
from deepeval_kit.store.database import Database


def stored_exclusions(database: Database) -> list[Exclusion]:
    rows = database.read("SELECT task, system, reason, evidence FROM exclusions ORDER BY system, task")
    return [Exclusion(*row) for row in rows]


def save_exclusions(database: Database, entries: Sequence[Exclusion]) -> None:
    time = datetime.now(UTC).isoformat(timespec="seconds")
    with database.writing() as connection:
        rows = [(*astuple(entry), time) for entry in entries]
        connection.executemany("INSERT OR REPLACE INTO exclusions VALUES (?, ?, ?, ?, ?)", rows)


def lift_exclusions(database: Database, cells: Sequence[tuple[str, str]]) -> None:
    """Each cell is a task and a system."""
    with database.writing() as connection:
        connection.executemany("DELETE FROM exclusions WHERE task = ? AND system = ?", cells)
