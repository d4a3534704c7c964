"""Reads the queries that need checklists, and their references."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.inputs import read_batch, read_queries
from deepeval_kit.core.inputs.folders import RECORD_SUFFIXES
from deepeval_kit.core.inputs.ids import made_id
from deepeval_kit.core.inputs.reports import read_report_text
from deepeval_kit.core.task import Task
from deepeval_kit.reports.checklists.grounding import Reference


def read_tasks(queries: Path | None, query: str | None) -> tuple[Task, ...]:
    if queries is not None and query is None:
        return read_queries(queries)
    if queries is None and query and query.strip():
        return (Task(made_id(query), query.strip()),)
    raise InputError(Problem("checklist generate", "it needs a file of queries or one --query", "Give one of the two."))


def read_references(paths: Sequence[Path], queries: Path | None, tasks: Sequence[Task]) -> dict[str, list[Reference]]:
    """For one query, any files. For several, they are laid out and matched to queries as reports are."""
    references: defaultdict[str, list[Reference]] = defaultdict(list)
    plain = [
        path for path in paths if len(tasks) == 1 and not path.is_dir() and path.suffix.lower() not in RECORD_SUFFIXES
    ]
    for path in plain:
        references[tasks[0].id].append(Reference(path.name, read_report_text(path)))
    if laid_out := [path for path in paths if path not in plain]:
        for attempt in read_batch(laid_out, queries, None if queries else tasks[0].query).attempts:
            name = f"{attempt.system}/{Path(attempt.origin).name}"
            references[attempt.task if queries else tasks[0].id].append(Reference(name, attempt.text))
    return {id_: [each for each in own if each.text.strip()] for id_, own in references.items()}
