"""Reads from a database what `probe` needs: its judges, its rubrics and a sample of its reports."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from difflib import get_close_matches
from typing import Any, TypeVar

from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.inputs import Batch
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.reports.protocols.marks import TOTAL, Case, is_empty
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.run.job import Job
from deepeval_kit.run.judges import check_judges
from deepeval_kit.run.methods import restored, stored_judges
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.settings import PathName, Settings, read_settings
from deepeval_kit.store.attempts import stored_attempts, stored_tasks
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import current_scores
from deepeval_kit.store.snapshots import Snapshots

Name = TypeVar("Name", bound=str)

_BASELINE = re.compile(r"\|baseline:(.*?)\|judge:")


def chosen(names: str | Sequence[str] | None, known: Sequence[Name], option: str) -> list[Name]:
    """Those of `known` that are named, in their own order; all of them if none is."""
    wanted = [name.strip() for name in (names.split(",") if isinstance(names, str) else names or ()) if name.strip()]
    problems = Problems()
    for name in wanted:
        if name not in known:
            guess = "".join(f"Did you mean {close}? " for close in get_close_matches(name, known, n=1))
            problems.add(option, f"there is no {name!r} here", f"{guess}Choose among {', '.join(known)}.")
    problems.raise_any()
    return [name for name in known if name in wanted or not wanted]


def probe_settings(database: Database, config: PathName | None, arguments: Mapping[str, Any]) -> Settings:
    """The judges are those of `--judge`, else of `--config`, else of the database.

    A name is looked up in the config file first, since the database keeps no secrets.
    """
    from_file = read_settings(config, {}, Progress())
    configured = {judge.label: judge for judge in from_file.judges if "judges" in from_file.model_fields_set}
    stored = stored_judges(database)
    given = arguments["judges"] or (list(configured) if config else []) or list(stored)
    problems = Problems()
    judges: list[str | JudgeSettings] = []
    for judge in [given] if isinstance(given, str | JudgeSettings) else given:
        if isinstance(judge, str) and judge in stored and judge not in configured:
            judge = restored(stored[judge], arguments["api_base"], problems)
        if judge not in judges:
            judges.append(judge)
    settings = read_settings(config, {**arguments, "judges": judges, "repeats": 1}, Progress())
    check_judges(settings, problems)
    problems.raise_any()
    return settings


def sample_cases(
    database: Database, settings: Settings, rubrics: Sequence[Rubric], as_of: date, size: int, seed: int
) -> list[Case]:
    """Each query gives one report before any gives two. A larger sample holds the smaller, and reuses its calls."""
    batch = Batch(tuple(stored_tasks(database).values()), tuple(stored_attempts(database)))
    job = Job(settings.model_copy(update={"baseline": _baseline(database, rubrics)}), batch, tuple(rubrics))
    cases = [case for case in job.cases(as_of, Snapshots(database), lambda _: "") if not is_empty(case.attempt.text)]
    if not cases:
        raise InputError(Problem(str(settings.db), "all of its reports are empty", "Score some that have text."))
    cases.sort(key=lambda case: digest(seed, case.attempt.task, case.attempt.system, case.attempt.seed))
    seen: Counter[str] = Counter()
    turns = []
    for position, case in enumerate(cases):
        seen[case.task.id] += 1
        turns.append((seen[case.task.id], position))
    return [cases[position] for _, position in sorted(turns)[:size]]


def _baseline(database: Database, rubrics: Sequence[Rubric]) -> str | None:
    """Signatures name it, even on the rows of a judge that abstained."""
    pairwise = [rubric.name for rubric in rubrics if rubric.protocol == "pairwise"]
    rows = [row for name in pairwise for row in current_scores(database, metric=name, item=TOTAL)]
    named = Counter(found[1] for row in rows if (found := _BASELINE.search(row.signature)))
    return named.most_common(1)[0][0] if named else None
