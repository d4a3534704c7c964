"""Which query a report answers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from deepeval_kit.core.dates import PLACEHOLDER
from deepeval_kit.core.errors import InputError
from deepeval_kit.core.files.node import quoted
from deepeval_kit.core.inputs.checklists import build_checklist, parts_of
from deepeval_kit.core.inputs.ids import are_unrelated, id_key, made_id, query_key
from deepeval_kit.core.inputs.remarks import Remarks
from deepeval_kit.core.inputs.reports import Report
from deepeval_kit.core.task import Task

# DeepResearch Bench II names reports by a number that is not the query's id.
_IDX_NAME = re.compile(r"idx[-_]?([0-9]+)", re.IGNORECASE)


class TaskIndex:
    """Finds a report's task by its id or, failing that, by its wording of the query."""

    def __init__(self, tasks: Iterable[Task]) -> None:
        self._by_id: dict[str, Task] = {}
        self._by_lower_id: dict[str, list[Task]] = defaultdict(list)
        self._by_query: dict[str, list[Task]] = defaultdict(list)
        self._by_idx: dict[str, list[Task]] = defaultdict(list)
        self._dated: list[tuple[list[str], Task]] = []
        for task in tasks:
            self._by_id[id_key(task.id)] = task
            self._by_lower_id[id_key(task.id).casefold()].append(task)
            self._by_query[key := query_key(task.query)].append(task)
            if "idx" in task.attributes:
                self._by_idx[id_key(task.attributes["idx"])].append(task)
            if len(pieces := PLACEHOLDER.split(key)) > 1:
                self._dated.append((pieces[::2], task))

    def find(self, report: Report, remarks: Remarks) -> Task | None:
        """None if no query fits. Raises if the report points at more than one."""
        task = self._with_id(report.ids)
        if not report.query or (task and task.query == report.query):
            return task
        worded = self._with_query(report.query)
        if not report.ids and not worded:
            # A field such as `task` or `question` may hold the id rather than the words.
            return self._with_id([report.query])
        if task is not None:
            if task not in worded:
                _check_wording(report, task, worded, remarks)
            return task
        if report.ids:
            # An unknown id is an error, unless the query file has none to compare it with.
            worded = [task for task in worded if task.id == made_id(task.query)]
        if len(worded) > 1:
            message = f"the prompt fits both query {quoted(worded[0].id)} and query {quoted(worded[1].id)}"
            raise InputError(report.problem(message, "Give the record an `id`."))
        return worded[0] if worded else None

    def _with_id(self, ids: Sequence[str]) -> Task | None:
        keys = [id_key(identifier) for identifier in ids]
        exact = [self._by_id[key] for key in keys if key in self._by_id]
        loose = [tasks[0] for key in keys if len(tasks := self._by_lower_id.get(key.casefold(), [])) == 1]
        numbers = [id_key(name[1]) for name in map(_IDX_NAME.fullmatch, keys) if name]
        numbered = [tasks[0] for number in numbers if len(tasks := self._by_idx.get(number, [])) == 1]
        return next(iter(exact + loose + numbered), None)

    def _with_query(self, query: str) -> list[Task]:
        key = query_key(query)
        return self._by_query.get(key) or [task for pieces, task in self._dated if _fits_with_dates(key, pieces)]


def tasks_in_reports(reports: Sequence[Report], remarks: Remarks) -> tuple[Task, ...]:
    """The queries that the records themselves give. The first wording of each id stands."""
    tasks: dict[str, Task] = {}
    asked = [report for report in reports if report.query]
    ids_by_query = {query_key(report.query): report.ids[-1] for report in reversed(asked) if report.ids}
    for report in asked:
        identifier = report.ids[-1] if report.ids else ids_by_query.get(query_key(report.query), made_id(report.query))
        task = tasks.setdefault(key := id_key(identifier), Task(identifier, report.query))
        if report.checklist is not None:
            with remarks.gathering():
                checklist = build_checklist(parts_of(report.checklist, remarks), remarks)
                if checklist and task.checklist and checklist != task.checklist:
                    message = f"another record gives query {quoted(task.id)} a different checklist"
                    raise InputError(report.problem(message, "Keep the checklists in one file, given as --queries."))
                tasks[key] = replace(task, checklist=checklist or task.checklist)
    return tuple(tasks.values())


def _fits_with_dates(key: str, pieces: list[str]) -> bool:
    """The system saw the query with its placeholders filled."""
    if not key.startswith(pieces[0]) or not key.endswith(pieces[-1]):
        return False
    return re.fullmatch(r"(?:[a-z]{3,9}\d{1,2},)?\d{4}".join(map(re.escape, pieces)), key) is not None


def _check_wording(report: Report, task: Task, worded: list[Task], remarks: Remarks) -> None:
    if worded:
        message = f"the id is that of query {quoted(task.id)}, but the prompt is that of query {quoted(worded[0].id)}"
        raise InputError(report.problem(message, "Correct one of them; the ids may be shifted."))
    if task.query and are_unrelated(report.query, task.query):
        message = f"the prompt {quoted(report.query)} is unlike query {quoted(task.id)}, {quoted(task.query)}"
        remedy = "Check that the files belong together. To match on the id alone, remove the prompt."
        raise InputError(report.problem(message, remedy))
    remarks.note(report.file, "some prompts are worded differently from their queries, and were matched by id")
