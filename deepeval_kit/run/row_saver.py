"""Saves the rows of several reports at once, since every commit holds up the calls in flight."""

import time
from collections.abc import Mapping, Sequence
from typing import Self

from deepeval_kit.core.score import Score
from deepeval_kit.core.task import Attempt, Task
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import Basis, save_scores

_SECONDS_BETWEEN_COMMITS = 1.0
_MOST_REPORTS_A_COMMIT = 8


class RowSaver:
    """Rows that a kill loses are worked out again from stored judgements, with no call."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Task, Attempt, Sequence[Score], Mapping[str, Basis]]] = []
        self._last_commit = float("-inf")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._commit()

    def save(self, task: Task, attempt: Attempt, rows: Sequence[Score], bases: Mapping[str, Basis]) -> None:
        self._waiting.append((task, attempt, rows, bases))
        is_due = time.monotonic() - self._last_commit >= _SECONDS_BETWEEN_COMMITS
        if is_due or len(self._waiting) >= _MOST_REPORTS_A_COMMIT:
            self._commit()

    def _commit(self) -> None:
        waiting, self._waiting = self._waiting, []
        if waiting:
            with self._database.writing():
                for report in waiting:
                    save_scores(self._database, *report)
            self._last_commit = time.monotonic()
