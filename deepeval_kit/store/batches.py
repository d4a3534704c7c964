"""Batch jobs, their unanswered lines, and how far each of their questions has got."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Any, Literal

from deepeval_kit.store.database import Database

# draft: the provider has not been asked to run it. creating: it may have been. submitted: it has.
# collected: its replies are stored. closed: so are those of all the jobs that followed from it.
State = Literal["draft", "creating", "submitted", "collected", "closed"]
Tries = Mapping[str, Mapping[str, Any]]


@dataclass
class BatchJob:
    """`size` is the input file's bytes, and `queued` those of all the judge's open jobs when it was created.

    `cost` is that of the lines collected so far, at their worst case where it is unknown.
    """

    name: str
    judge: str
    model: str
    server: str
    state: State = "draft"
    time: float = 0.0
    file_id: str = ""
    provider_id: str = ""
    requests: int = 0
    size: int = 0
    queued: int = 0
    cost: float = 0.0
    outcome: str = ""


class Batches:
    def __init__(self, database: Database) -> None:
        self.database = database

    def jobs(self, *states: State) -> list[BatchJob]:
        rows = self.database.read(
            "SELECT * FROM batch_jobs WHERE state IN (SELECT value FROM json_each(?)) ORDER BY time, name",
            [json.dumps(states)],
        )
        return [BatchJob(*row) for row in rows]

    def outstanding(self) -> list[BatchJob]:
        return self.jobs("creating", "submitted")

    def save(self, job: BatchJob) -> None:
        row = astuple(job)
        with self.database.writing() as connection:
            connection.execute(f"INSERT OR REPLACE INTO batch_jobs VALUES (?{', ?' * (len(row) - 1)})", row)

    def add_line(self, job: BatchJob, id_: str, most_cost: float, line: str, tries: Tries) -> None:
        with self.database.writing() as connection:
            connection.execute("INSERT INTO batch_lines VALUES (?, ?, ?, ?)", (id_, job.name, most_cost, line))
            self._set_tries(job.name, tries)

    def line(self, job: BatchJob, id_: str) -> tuple[str, float] | None:
        """The line and its worst-case cost. None once it is settled."""
        rows = self.database.read("SELECT line, most_cost FROM batch_lines WHERE id = ? AND job = ?", (id_, job.name))
        return rows[0] if rows else None

    def line_ids(self, job: BatchJob) -> list[str]:
        return [id_ for (id_,) in self.database.read("SELECT id FROM batch_lines WHERE job = ?", [job.name])]

    def settle_line(self, id_: str, tries: Tries, answered: Sequence[str]) -> None:
        with self.database.writing() as connection:
            connection.execute("DELETE FROM batch_lines WHERE id = ?", [id_])
            connection.executemany("DELETE FROM batch_questions WHERE key = ?", [(key,) for key in answered])
            self._set_tries(None, tries)

    def end(self, job: BatchJob, outcome: str) -> None:
        """Any lines that are left count as never asked."""
        job.state, job.outcome = "collected", outcome
        with self.database.writing() as connection:
            connection.execute("DELETE FROM batch_lines WHERE job = ?", [job.name])
            connection.execute("UPDATE batch_questions SET job = NULL WHERE job = ?", [job.name])
            self.save(job)

    def close(self) -> None:
        """Nothing is pending, so the next run starts afresh, with its tries and with its budget."""
        if self.jobs("collected"):
            with self.database.writing() as connection:
                connection.execute("UPDATE batch_jobs SET state = 'closed' WHERE state = 'collected'")
                connection.execute("DELETE FROM batch_questions WHERE job IS NULL")

    def tries(self, keys: Sequence[str]) -> dict[str, dict[str, Any]]:
        rows = self.database.read(
            "SELECT key, tries FROM batch_questions WHERE key IN (SELECT value FROM json_each(?))", [json.dumps(keys)]
        )
        return {key: json.loads(tries) for key, tries in rows}

    def spent(self) -> float:
        return float(self.database.read("SELECT total(cost) FROM batch_jobs WHERE state != 'closed'")[0][0])

    def at_stake(self, job: BatchJob) -> float:
        """The most that its unsettled lines can cost."""
        return float(self.database.read("SELECT total(most_cost) FROM batch_lines WHERE job = ?", [job.name])[0][0])

    def text(self, name: str) -> str:
        return str(self.database.read("SELECT text FROM texts WHERE hash = ?", [name])[0][0])

    def _set_tries(self, job: str | None, tries: Tries) -> None:
        rows = [(key, job, json.dumps(own)) for key, own in tries.items()]
        with self.database.writing() as connection:
            connection.executemany("INSERT OR REPLACE INTO batch_questions VALUES (?, ?, ?)", rows)
