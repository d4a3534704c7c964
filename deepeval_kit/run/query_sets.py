"""The `queries` jobs: the bundled sets, and queries in the form in which an agent gets them."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import yaml

from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.inputs.queries import query_file, read_queries
from deepeval_kit.core.resources import bundled
from deepeval_kit.core.task import Task
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.settings import PathName, read_settings


@dataclass(frozen=True)
class BundledSet:
    """A query set that ships with the package. The mappings count its queries, most frequent first."""

    name: str
    description: str
    path: Path
    queries: int
    items: int
    task_types: dict[str, int]
    domains: dict[str, int]
    languages: dict[str, int]


@dataclass(frozen=True)
class ExportedQuery:
    """All that an agent may see. Other fields of a query file can give away the answer."""

    id: str
    query: str


@dataclass(frozen=True)
class QueryExport:
    """Queries with their dates filled in. Score their reports with the same `as_of`."""

    as_of: date
    queries: tuple[ExportedQuery, ...]


def list_query_sets() -> list[BundledSet]:
    """The sets whose names can stand wherever a query file can."""
    return [_describe(path) for path in _bundled_files()]


def export_queries(queries: PathName, *, as_of: date | str | None = None) -> QueryExport:
    """The queries of a bundled set or a query file. With no `as_of`, the config file's date or else today."""
    day = read_settings(None, {"as_of": as_of}, Progress()).as_of or date.today()
    tasks = read_queries(_located(Path(queries)))
    return QueryExport(day, tuple(ExportedQuery(task.id, fill_dates(task.query, day)) for task in tasks))


def _bundled_files() -> list[Path]:
    return sorted(bundled("queries").glob("*.yaml"))


def _located(path: Path) -> Path:
    path = query_file(path)
    if not path.suffix and not os.path.lexists(path):
        names = ", ".join(file.stem for file in _bundled_files())
        remedy = f"Name a query file, or one of the bundled sets: {names}."
        raise InputError(Problem(str(path), "there is no such file or query set", remedy))
    return path


def _describe(path: Path) -> BundledSet:
    tasks = read_queries(path)
    return BundledSet(
        name=path.stem,
        description=yaml.safe_load(path.read_text(encoding="utf-8")).get("description", ""),
        path=path,
        queries=len(tasks),
        items=sum(len(task.checklist) for task in tasks),
        task_types=_counts(tasks, "task_type"),
        domains=_counts(tasks, "domain"),
        languages=_counts(tasks, "language"),
    )


def _counts(tasks: Sequence[Task], attribute: str) -> dict[str, int]:
    return dict(Counter(task.attributes[attribute] for task in tasks if attribute in task.attributes).most_common())
