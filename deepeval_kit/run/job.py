"""Reads and checks everything that a scoring run needs, before any money is spent."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.inputs import Batch, read_batch
from deepeval_kit.core.inputs.baseline import with_baseline
from deepeval_kit.core.source import Sources
from deepeval_kit.core.task import Attempt, Task
from deepeval_kit.reports.protocols.marks import Case
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.reports.rubric_files import BASELINE_METRIC, SINGLE_REPORT_METRICS, read_rubrics
from deepeval_kit.run.judges import check_judges
from deepeval_kit.run.presets import preset_notes
from deepeval_kit.run.settings import EVERY_METRIC, Settings

_DATE_LIKE = re.compile(r"\{\{[\w ]{0,20}(?:year|date|month|today)[\w ]{0,20}\}\}", re.IGNORECASE)


@dataclass(frozen=True)
class Job:
    settings: Settings
    batch: Batch
    rubrics: tuple[Rubric, ...]
    # The system whose reports came only through `--baseline PATH`, if any.
    reference: str | None = None

    def tasks(self, as_of: date) -> list[Task]:
        return [_filled(task, as_of) for task in self.batch.tasks]

    @property
    def reads_sources(self) -> bool:
        return any(rubric.protocol == "claims" for rubric in self.rubrics)

    def cases(self, as_of: date, sources: Sources, state_of: Callable[[Attempt], str]) -> Iterator[Case]:
        """Query by query, so that a run that is stopped early has the same queries for every system."""
        tasks = {task.id: task for task in self.tasks(as_of)}
        position = {id_: index for index, id_ in enumerate(tasks)}
        baselines = {(a.task, a.seed): a for a in self.batch.attempts if a.system == self.settings.baseline}
        first_seeds = {task: baselines[task, seed] for task, seed in sorted(baselines, reverse=True)}
        for attempt in sorted(self.batch.attempts, key=lambda attempt: position[attempt.task]):
            baseline = baselines.get((attempt.task, attempt.seed)) or first_seeds.get(attempt.task)
            yield Case(tasks[attempt.task], attempt, as_of, sources, state_of(attempt), baseline)


def read_job(reports: Sequence[Path], query: str | None, settings: Settings) -> Job:
    """Raises one `InputError` with every problem found."""
    problems = Problems()
    batch, rubrics, reference = None, None, None
    with problems.gathering():
        batch = read_batch(reports, settings.queries, query)
        if path := _baseline_path(settings, batch):
            own = batch.attempts
            batch, system = with_baseline(batch, path)
            settings = settings.model_copy(update={"baseline": system})
            reference = None if batch.attempts == own else system
    with problems.gathering():
        rubrics = _rubrics(settings)
        _check_metrics(settings, rubrics, problems)
    check_judges(settings, problems)
    problems.raise_any()
    assert batch is not None and rubrics is not None
    notes = preset_notes(batch.tasks, [rubric.name for rubric in rubrics])
    return Job(settings, replace(batch, notes=(*batch.notes, *notes)), rubrics, reference)


def _rubrics(settings: Settings) -> tuple[Rubric, ...]:
    rubrics = read_rubrics(settings.rubrics or SINGLE_REPORT_METRICS)
    has_depth = any(rubric.name == "depth" for rubric in rubrics)
    if settings.baseline and has_depth and all(rubric.protocol != "pairwise" for rubric in rubrics):
        return rubrics + read_rubrics([BASELINE_METRIC])
    return rubrics


def _baseline_path(settings: Settings, batch: Batch) -> Path | None:
    """None if there is no baseline, or it is a system among the reports."""
    systems = sorted({attempt.system for attempt in batch.attempts})
    if settings.baseline is None or settings.baseline in systems:
        return None
    if os.path.lexists(settings.baseline):
        return Path(settings.baseline)
    remedy = f"Give the path of its reports, or name one of {', '.join(systems)}."
    raise InputError(Problem("--baseline", f"there is no system {settings.baseline!r} among the reports", remedy))


def _check_metrics(settings: Settings, rubrics: Sequence[Rubric], problems: Problems) -> None:
    names = [rubric.name for rubric in rubrics]
    for rubric in rubrics:
        if rubric.protocol == "pairwise" and settings.baseline is None:
            problems.add(
                "--rubrics",
                f"{rubric.name} compares reports with a baseline",
                "Name one with --baseline SYSTEM or PATH.",
            )
    for metric in settings.fail_under:
        if metric != EVERY_METRIC and metric not in names:
            problems.add("--fail-under", f"{metric!r} is not scored in this run", f"Name one of {', '.join(names)}.")


def unknown_placeholders(tasks: Sequence[Task]) -> list[str]:
    """What looks like a date placeholder, in tasks whose placeholders have been filled."""
    texts = (text for task in tasks for text in (task.query, *(item.text for item in task.checklist)))
    return sorted({found for text in texts for found in _DATE_LIKE.findall(text)})


def _filled(task: Task, as_of: date) -> Task:
    checklist = tuple(replace(item, text=fill_dates(item.text, as_of)) for item in task.checklist)
    return replace(task, query=fill_dates(task.query, as_of), checklist=checklist)
