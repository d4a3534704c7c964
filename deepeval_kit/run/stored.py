"""An evaluation read back from its database."""

from collections.abc import Iterator
from datetime import date
from functools import cached_property

from deepeval_kit.core.errors import StoreError
from deepeval_kit.core.task import Attempt
from deepeval_kit.reports.protocols.marks import Case
from deepeval_kit.run.methods import stored_rubrics
from deepeval_kit.store.attempts import pinned_date, stored_attempts, stored_systems, stored_tasks
from deepeval_kit.store.database import Database
from deepeval_kit.store.snapshots import Snapshots

ReportKey = tuple[str, str, int]


class Stored:
    def __init__(self, database: Database) -> None:
        as_of = pinned_date(database)
        if as_of is None or not stored_systems(database):
            fault = "no reports have been scored into it"
            fault += ", only agents' runs" * bool(database.read("SELECT 1 FROM agent_runs LIMIT 1"))
            raise StoreError(f"{database.path}: {fault}. Run `deepeval-kit score` first.")
        self.database = database
        self.as_of: date = as_of
        self.tasks = stored_tasks(database)
        self.rubrics = stored_rubrics(database)
        self.sources = Snapshots(database)

    @cached_property
    def attempts(self) -> dict[ReportKey, Attempt]:
        return {(each.task, each.system, each.seed): each for each in stored_attempts(self.database)}

    def case(self, report: ReportKey, baseline: Attempt | None = None) -> Case:
        return Case(self.tasks[report[0]], self.attempts[report], self.as_of, self.sources, "", baseline)

    def baseline(self, report: ReportKey, metric: str) -> Attempt | None:
        """The report that a judge compared this one with, if any did."""
        return next(self._baselines(report, metric), None)

    def _baselines(self, report: ReportKey, metric: str) -> Iterator[Attempt]:
        rows = self.database.read(
            "SELECT attempts.system, attempts.seed FROM current_scores AS scores JOIN attempts "
            "ON attempts.task = scores.task AND attempts.report_hash = baseline_hash "
            "WHERE (scores.task, scores.system, scores.seed, metric) = (?, ?, ?, ?) "
            "AND attempts.system != scores.system AND status != 'skipped' ORDER BY position DESC",
            [*report, metric],
        )
        return (self.attempts[report[0], system, seed] for system, seed in rows)
