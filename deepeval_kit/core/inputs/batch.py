"""Everything that one run scores."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from deepeval_kit.core.errors import Problem
from deepeval_kit.core.files.node import quoted
from deepeval_kit.core.files.text import clean_text, shown
from deepeval_kit.core.inputs.folders import find_report_files
from deepeval_kit.core.inputs.ids import id_key, made_id
from deepeval_kit.core.inputs.matching import TaskIndex, tasks_in_reports
from deepeval_kit.core.inputs.queries import QuerySet, read_query_set
from deepeval_kit.core.inputs.remarks import Remarks, listing
from deepeval_kit.core.inputs.reports import Report, read_reports
from deepeval_kit.core.task import Attempt, Task

_Pairs = list[tuple[Report, Task]]


@dataclass(frozen=True)
class Batch:
    """`tasks` includes those that no report answers. `notes` tell of harmless things, such as files passed over."""

    tasks: tuple[Task, ...]
    attempts: tuple[Attempt, ...]
    notes: tuple[str, ...] = ()


def read_batch(reports: Sequence[Path], queries: Path | None = None, query: str | None = None) -> Batch:
    """Read reports and match them to the `queries` file, to one `query`, or else to their own prompts.

    Both are given only where the file is a list of requirements, which becomes the query's checklist.
    Attempts are ordered by system, task and seed. Raises one `InputError` with every problem in every file.
    """
    remarks = Remarks()
    query_set = None if queries is None else read_query_set(queries, remarks, query)
    known = len(remarks.found)
    found = read_reports(find_report_files(reports, queries, remarks), remarks)
    all_read = len(remarks.found) == known
    if all_read and not found:
        place = listing([shown(path) for path in reports]) or "REPORTS"
        remarks.add(place, "no reports were found", "Give .md, .txt, .json or .jsonl files, or folders of them.")
    if query is not None:
        tasks, pairs = _pair_with_query(found, clean_text(query).strip(), query_set, remarks)
    else:
        query_set = query_set or QuerySet(tasks_in_reports(found, remarks), all_read)
        tasks, pairs = query_set.tasks, _pair(found, query_set, queries, remarks)
    attempts = attempts_of(pairs, remarks)
    remarks.raise_any()
    if queries is None:
        tasks = tuple(sorted(tasks, key=lambda task: _natural_order(task.id)))
    return Batch(tasks, in_order(attempts, tasks), tuple(remarks.notes))


def in_order(attempts: Sequence[Attempt], tasks: Sequence[Task]) -> tuple[Attempt, ...]:
    position = {task.id: index for index, task in enumerate(tasks)}
    return tuple(sorted(attempts, key=lambda attempt: (attempt.system, position[attempt.task], attempt.seed)))


def _pair_with_query(
    reports: list[Report], query: str, rubric: QuerySet | None, remarks: Remarks
) -> tuple[tuple[Task, ...], _Pairs]:
    if rubric and not rubric.tasks:
        return (), []
    if not query:
        remarks.add("--query", "the query has no text", "Give the question that the report answers.")
    names = {id_key(report.ids[-1]) if report.ids else "q" for report in reports}
    if len(names) > 1:
        message = f"it serves for a single report, and {len(reports)} were found"
        remarks.add("--query", message, "Put the queries in a file, and give it as --queries.")
    if len(names) != 1:
        return (), []
    # The name tells apart two reports for one query, and the digest two queries for one report.md.
    task = replace(rubric.tasks[0] if rubric else Task("", query), id=made_id(query, prefix=names.pop()))
    return (task,), [(report, task) for report in reports]


def _pair(reports: list[Report], query_set: QuerySet, queries: Path | None, remarks: Remarks) -> _Pairs:
    index = TaskIndex(query_set.tasks)
    pairs, unmatched = [], []
    for report in reports:
        with remarks.gathering():
            if task := index.find(report, remarks):
                pairs.append((report, task))
            elif query_set.complete:
                unmatched.append(report)
    if queries is None:
        remarks.extend(_without_queries(unmatched))
    else:
        known = listing([quoted(task.id) for task in query_set.tasks])
        remarks.extend(_not_in_file(report, shown(queries), known) for report in unmatched)
    return pairs


def _without_queries(reports: list[Report]) -> list[Problem]:
    remedy = "Give a query file as --queries or, for a single report, its question as --query."
    by_system = defaultdict(list)
    for report in reports:
        by_system[report.system].append(report)
    return [
        first.problem(f"this report and {len(rest)} more have no query" if rest else "the report has no query", remedy)
        for first, *rest in by_system.values()
    ]


def _not_in_file(report: Report, queries: str, known: str) -> Problem:
    if report.ids:
        message = f"there is no query with the id {quoted(report.ids[-1])} in {queries}"
        return report.problem(message, f"Add the query, correct the id or remove the report. The ids are {known}.")
    if report.query:
        message = f"there is no query worded {quoted(report.query)} in {queries}"
        return report.problem(message, "Give the record its query's `id`, or add the query.")
    return report.problem("the record has neither an id nor a prompt", "Give it its query's `id`.")


def attempts_of(pairs: _Pairs, remarks: Remarks) -> list[Attempt]:
    attempts: dict[tuple[str, str, int], Attempt] = {}
    for report, task in pairs:
        attempt = Attempt(task.id, report.system, report.text, report.seed, report.origin)
        first = attempts.setdefault((task.id, report.system, report.seed), attempt)
        if first is not attempt:
            message = f"{quoted(report.system)} already has a report for query {quoted(task.id)}, at {first.origin}"
            remarks.extend([report.problem(message, "Remove the duplicate, or give it another seed or system.")])
    return list(attempts.values())


def _natural_order(identifier: str) -> list[tuple[int, str]]:
    """2 before 10."""
    pieces = re.split(r"([0-9]+)", id_key(identifier))
    return [(len(piece) if index % 2 else 0, piece) for index, piece in enumerate(pieces)]
