"""The `checklist lint` job."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.inputs import read_queries
from deepeval_kit.core.inputs.ids import id_key
from deepeval_kit.core.score import Score
from deepeval_kit.core.task import Task
from deepeval_kit.reports.checklists.lint import Complaint, lint_task
from deepeval_kit.reports.checklists.lint.results import lint_results, votes_by_item
from deepeval_kit.run.settings import PathName
from deepeval_kit.run.stored import Stored
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import current_scores


@dataclass(frozen=True)
class ChecklistLint:
    """`items_with_results` counts the items with enough verdicts to be judged by. It is None without a database."""

    complaints: tuple[Complaint, ...]
    queries: int
    items: int
    items_with_results: int | None = None


def lint_checklists(file: PathName | None = None, *, db: PathName | None = None) -> ChecklistLint:
    """Lint the checklists of a query file, or else those of `db`. With `db`, its verdicts are read too."""
    if file is None and db is None:
        raise InputError(Problem("checklist lint", "there is nothing to lint", "Name a query file, or give --db FILE."))
    tasks = None if file is None else read_queries(Path(file))
    if db is None:
        return _summary(tasks or (), [complaint for task in tasks or () for complaint in lint_task(task)], None)
    with Database(Path(db), create=False) as database:
        stored = Stored(database)
        rows: defaultdict[str, list[Score]] = defaultdict(list)
        for row in current_scores(database):
            rows[row.task].append(row)
    tasks = tuple(_with_quotes_filled(task, stored) for task in stored.tasks.values()) if tasks is None else tasks
    complaints, with_results = [], 0
    for task in tasks:
        votes = votes_by_item(task, rows[_stored_id(task, stored)], stored.as_of)
        complaints += [*lint_task(task), *lint_results(task, votes)]
        with_results += len(votes)
    return _summary(tasks, complaints, with_results)


def _with_quotes_filled(task: Task, stored: Stored) -> Task:
    """The database has the query with its dates filled, so a quote of it needs them too."""
    checklist = tuple(replace(item, quote=fill_dates(item.quote, stored.as_of)) for item in task.checklist)
    return replace(task, checklist=checklist)


def _stored_id(task: Task, stored: Stored) -> str:
    """Empty if the database lacks the query. An id alone is no proof: most query sets have a query 1."""
    query = fill_dates(task.query, stored.as_of).split()
    same = [other.id for other in stored.tasks.values() if other.query.split() == query]
    return next((id_ for id_ in same if id_key(id_) == id_key(task.id)), same[0] if same else "")


def _summary(tasks: Sequence[Task], complaints: Sequence[Complaint], with_results: int | None) -> ChecklistLint:
    return ChecklistLint(tuple(complaints), len(tasks), sum(len(task.checklist) for task in tasks), with_results)
