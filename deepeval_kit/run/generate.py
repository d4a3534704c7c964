"""The `checklist generate` job."""

from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from deepeval_kit.core.call import Usage
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.inputs.ids import id_key, query_key
from deepeval_kit.core.inputs.remarks import listing
from deepeval_kit.core.native import native_file
from deepeval_kit.core.task import Task
from deepeval_kit.judges.llm.estimate import Estimator
from deepeval_kit.judges.llm.judge import LLMJudge
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.judges.offline import is_offline
from deepeval_kit.reports.checklists.grounding import Reference, favoured_systems
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.generating.filling import BY_RULE, MADE_BY, Filled, fill, is_outdated, is_untouched, writers_among
from deepeval_kit.run.generating.inputs import read_references, read_tasks
from deepeval_kit.run.generating.query_file import QueryFile
from deepeval_kit.run.judges import Bench, check_judges
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.results import usage_as_json
from deepeval_kit.run.settings import PathName, Settings, read_settings
from deepeval_kit.store.attempts import date_for_run, pin_date, pinned_date, stored_attempts
from deepeval_kit.store.calls import CallJournal
from deepeval_kit.store.database import Database
from deepeval_kit.store.turn import turn

DRAFT_NOTE = (
    "With no language model, these are drafts made by rule from each query's own words. Edit them, or use --judge."
)


@dataclass(frozen=True)
class Generation:
    """`tasks` holds every query. `written` and `kept` are ids; `failures` gives each failed id's reason.

    In a dry run `written` is what would be written, and `usage` is an estimate.
    """

    tasks: tuple[Task, ...]
    written: tuple[str, ...]
    kept: tuple[str, ...]
    failures: Mapping[str, str]
    usage: Usage
    notes: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        """A native query file."""
        return native_file(self.tasks)

    def summary(self) -> dict[str, Any]:
        counts = {"written": list(self.written), "kept": list(self.kept), "failures": dict(self.failures)}
        return {**counts, **usage_as_json(self.usage)}


def generate_checklists(
    queries: PathName | None = None,
    *,
    query: str | None = None,
    output: PathName | None = None,
    references: Sequence[PathName] = (),
    regenerate: bool = False,
    judges: str | JudgeSettings | Sequence[str | JudgeSettings] | None = None,
    api_base: str | None = None,
    repeats: int | None = None,
    db: PathName | None = None,
    concurrency: int | None = None,
    as_of: date | str | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
    config: PathName | None = None,
    progress: Progress | None = None,
) -> Generation:
    """Write a checklist for each query that has none, and save them all to `output` if it is given.

    A checklist that a person wrote or edited is always kept. `regenerate` replaces those that are as we made them.
    """
    progress = progress or Progress()
    arguments = {"judges": judges, "api_base": api_base, "repeats": repeats, "db": db, "concurrency": concurrency}
    settings = read_settings(config, {**arguments, "as_of": as_of, "max_cost": max_cost}, progress)
    has_model = not all(is_offline(judge.model) for judge in settings.judges)
    source = None if queries is None else Path(queries)
    problems = Problems()
    check_judges(settings, problems)
    if references and not has_model:
        problems.add("--reference", "drawing facts from a reference takes a language model", "Name one with --judge.")
    with problems.gathering():
        tasks = read_tasks(source, query)
        by_task = read_references([Path(path) for path in references], source, tasks)
        file = None if output is None else QueryFile(Path(output))
        tasks = _with_saved(tasks, file)
    problems.raise_any()
    annotated = file.annotated if file else set()
    due = [task for task in tasks if task.id not in annotated and _is_due(task, regenerate, has_model)]
    kept = tuple(task.id for task in tasks if task not in due)
    filled, usage, notes = run_to_end(_write(due, by_task, settings, has_model, dry_run, progress))
    new = {} if dry_run else {task.id: task for task in filled.tasks}
    tasks = tuple(new.get(task.id, task) for task in tasks)
    if file and not dry_run and (edited := file.save(tasks)):
        notes.append(f"Edited during the run, and so left as they are: {', '.join(edited)}.")
    if unused := [id_ for id_ in kept if by_task.get(id_)]:
        notes.append(f"References were not used for {listing(unused)}, whose checklists exist. See --regenerate.")
    for note in notes:
        progress.note(note)
    return Generation(tasks, tuple(task.id for task in filled.tasks), kept, filled.failures, usage, tuple(notes))


def _with_saved(tasks: Sequence[Task], file: QueryFile | None) -> tuple[Task, ...]:
    """The output file's version of a query wins, unless only the input has a person's checklist."""
    saved = {id_key(task.id): task for task in file.tasks} if file else {}
    for task in tasks:
        if file and (own := saved.get(id_key(task.id))) and query_key(own.query) != query_key(task.query):
            message = f"it words query {task.id} differently"
            raise InputError(
                Problem(str(file.path), message, "Generate from this file itself, or choose another --output.")
            )
    return tuple(_newer(task, saved.get(id_key(task.id), task), file) for task in tasks)


def _newer(given: Task, saved: Task, file: QueryFile | None) -> Task:
    is_persons = bool(given.checklist) and not is_untouched(given)
    is_ours = not saved.checklist or (is_untouched(saved) and not (file and saved.id in file.annotated))
    return replace(given, id=saved.id) if is_persons and is_ours else saved


def _is_due(task: Task, regenerate: bool, has_model: bool) -> bool:
    """A draft by rule never replaces a model's checklist for the same query."""
    if not task.checklist or is_outdated(task):
        return True
    is_rule_draft = task.attributes.get(MADE_BY) == BY_RULE
    return is_untouched(task) and ((regenerate or has_model) if is_rule_draft else (regenerate and has_model))


async def _write(
    tasks: Sequence[Task],
    references: Mapping[str, Sequence[Reference]],
    settings: Settings,
    has_model: bool,
    dry_run: bool,
    progress: Progress,
) -> tuple[Filled, Usage, list[str]]:
    pays = has_model and not dry_run
    async with AsyncExitStack() as stack:
        if pays:
            await stack.enter_async_context(turn(settings.db, progress.note))
        database = stack.enter_context(Database(settings.db if pays or settings.db.exists() else None))
        as_of = date_for_run(database, settings.as_of)
        if pays and pinned_date(database) is None:
            pin_date(database, as_of)
        journal = CallJournal(database)
        writers = writers_among(Bench(settings, journal, progress.note, calls=pays).judges)
        estimators = [Estimator(writer) for writer in writers if dry_run and isinstance(writer, LLMJudge)]
        filled = await fill(tasks, references, as_of, estimators or writers, settings.concurrency, progress.checklists)
        notes = list(favoured_systems(filled.tasks, stored_attempts(database))) if references else []
    usages = [*journal.usage.values(), *(usage for each in estimators for usage in each.expected.values())]
    return filled, sum(usages, Usage()), notes + [DRAFT_NOTE] * (bool(tasks) and not has_model)
