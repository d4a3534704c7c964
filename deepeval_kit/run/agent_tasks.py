"""The `agent tasks` command's jobs: choose tasks, and make one's workspace for an agent that is run by hand."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from fnmatch import fnmatch
from os import PathLike
from pathlib import Path

from deepeval_kit.agents.running.workspace import gated
from deepeval_kit.agents.suite import AgentTask, Prepared, read_suite
from deepeval_kit.core.errors import InputError, Problem, Problems

Paths = str | PathLike[str] | Sequence[str | PathLike[str]] | None
Names = str | Sequence[str] | None

_MOST_SEEDS = 1000


def agent_tasks(
    suite: Paths = None, *, tasks: Names = None, domains: Names = None, difficulties: Names = None
) -> list[AgentTask]:
    """The tasks of `suite`, or else the bundled ones, that pass every filter. Names may hold commas and `*`.

    A name in `tasks` may also be a task's folder.
    """
    folders = [Path(name) for name in _names(tasks) if "/" in name and Path(name).exists()]
    own = read_suite(folders) if folders else []
    ids = [name for name in _names(tasks) if Path(name) not in folders]
    everything = read_suite(as_paths(suite)) if ids or not own else []
    everything = list({task.id: task for task in (*everything, *own)}.values())
    problems, chosen = Problems(), everything
    for option, field, names in (
        ("--task", "id", [*ids, *(task.id for task in own)]),
        ("--domain", "domain", _names(domains)),
        ("--difficulty", "difficulty", _names(difficulties)),
    ):
        known = sorted({getattr(task, field) for task in everything})
        for name in names:
            if not any(_matches(each, name) for each in known):
                close = get_close_matches(name, known, 1)
                listing = "`agent tasks` lists them." if field == "id" else f"There are {', '.join(known)}."
                problems.add(
                    option, f"no task has the {field} {name!r}", f"Did you mean {close[0]}?" if close else listing
                )
        chosen = [task for task in chosen if not names or any(_matches(getattr(task, field), name) for name in names)]
    if not chosen and not problems.found:
        problems.add("--task, --domain and --difficulty", "no task passes all of them", "Drop one.")
    problems.raise_any()
    return chosen


@contextmanager
def prepare_task(task: str, folder: str | PathLike[str], *, seed: int = 0, suite: Paths = None) -> Iterator[Prepared]:
    """Makes the workspace in `folder`, where it stays. A task's mock service lasts as long as the block."""
    found, workspace = agent_tasks(suite, tasks=task), Path(folder)
    if len(found) > 1:
        raise InputError(Problem("--prepare", f"{task!r} names {len(found)} tasks", "Name one."))
    if workspace.exists() and (not workspace.is_dir() or any(workspace.iterdir())):
        raise InputError(Problem(str(workspace), "it is not an empty folder", "Name a new one."))
    with gated(found[0], seed, workspace) as ready:
        yield ready


def as_paths(given: Paths) -> list[Path]:
    return [Path(each).expanduser() for each in ([given] if isinstance(given, str | PathLike) else given or ())]


def seeds_of(given: int | str | Sequence[int]) -> list[int]:
    """3 means 0, 1 and 2. Text such as `1,4` or `5-7` gives the seeds themselves."""
    seeds: list[int] = []
    if not isinstance(given, int | str):
        seeds = list(given)
    elif re.fullmatch(r"\d{1,4}", text := str(given).replace(" ", "")):
        seeds = list(range(int(text)))
    elif re.fullmatch(r"(\d{1,9}(-\d{1,9})?(,|$))+", text):
        for first, _, last in (part.partition("-") for part in text.split(",") if part):
            seeds += range(int(first), int(last or first) + 1)[: _MOST_SEEDS + 1]
    if not 0 < len(seeds) <= _MOST_SEEDS or min(seeds) < 0:
        remedy = f"Give a count from 1 to {_MOST_SEEDS}, or the seeds themselves, as in 1,4 or 5-7."
        raise InputError(Problem("--seeds", f"it cannot be {given!r}", remedy))
    return list(dict.fromkeys(seeds))


def _names(given: Names) -> list[str]:
    listed = [given] if isinstance(given, str) else given or ()
    return [name.strip() for each in listed for name in each.split(",") if name.strip()]


def _matches(value: str, pattern: str) -> bool:
    return fnmatch(value.casefold(), pattern.casefold())
