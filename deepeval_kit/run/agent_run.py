"""The `agent run` command's job: run agents on tasks, score them, and store the rows."""

import math
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import get_args

from deepeval_kit.agents.layers import read_rules
from deepeval_kit.agents.running import isolation
from deepeval_kit.agents.running.agent import Agent, read_agent
from deepeval_kit.agents.running.options import RunOptions
from deepeval_kit.agents.suite import AgentTask
from deepeval_kit.core.errors import Problems
from deepeval_kit.core.resources import bundled
from deepeval_kit.run.agent_rows import AgentRun, RunResult, save_run
from deepeval_kit.run.agent_run_one import WARNING, running_recipe
from deepeval_kit.run.agent_run_pool import workers
from deepeval_kit.run.agent_run_results import AgentRuns
from deepeval_kit.run.agent_run_resume import EarlierRuns, Rerun
from deepeval_kit.run.agent_tasks import Names, Paths, agent_tasks, as_paths, seeds_of
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.defaults import DEFAULT_DB
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.workplace import scheduler_address, workplace
from deepeval_kit.store.agent_runs import check_task_is_free
from deepeval_kit.store.database import Database
from deepeval_kit.store.turn import turn


def agent_run(
    agents: str | Sequence[str],
    *,
    suite: Paths = None,
    tasks: Names = None,
    domains: Names = None,
    difficulties: Names = None,
    seeds: int | str | Sequence[int] = 1,
    model: str | None = None,
    timeout: float | None = None,
    concurrency: int | None = None,
    keep: str | PathLike[str] | None = None,
    isolate: bool = False,
    allow: Paths = None,
    allow_write: Paths = None,
    hide: Paths = None,
    rubrics: Paths = None,
    rerun: Rerun = "errors",
    db: str | PathLike[str] | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> AgentRuns:
    """Run each agent on each task and seed, except where the database already holds that run.

    An agent is `oracle`, `nop`, a preset or a shell command, with `NAME=` in front to name it. `seeds` is a count,
    or the seeds themselves. `allow` and `allow_write` are let in under `isolate`, and `hide` is kept out.
    With a Dask `scheduler`, the agents run on its workers.
    """
    problems, progress = Problems(), progress or Progress()
    try:
        scheduler = scheduler_address(scheduler)
    except ValueError as error:
        message, _, remedy = str(error).rpartition(". ")
        problems.add("--scheduler", message, remedy)
    arms = _arms([agents] if isinstance(agents, str) else agents, model, problems, runs_here=not scheduler)
    _check_options(problems, timeout, rerun, isolate, {"--allow": allow, "--allow-write": allow_write, "--hide": hide})
    with problems.gathering():
        chosen = agent_tasks(suite, tasks=tasks, domains=domains, difficulties=difficulties)
    with problems.gathering():
        numbers, rules = seeds_of(seeds), read_rules(as_paths(rubrics))
    with problems.gathering():
        workers(concurrency)
    problems.raise_any()

    path, kept = Path(db or DEFAULT_DB), Path(keep).resolve() if keep else None
    secrets = _secrets(
        [*chosen, *agent_tasks(suite)] if suite else chosen, [*as_paths(suite), *as_paths(hide), path], kept
    )
    apart = None
    if isolate:
        if not scheduler:
            isolation.require_bubblewrap()
        allowed = (tuple(each.absolute() for each in as_paths(given)) for given in (allow, allow_write))
        apart = isolation.Isolation((*secrets, *isolation.histories(secrets)), *allowed)
    if kept:
        kept.mkdir(parents=True, exist_ok=True)
    options = RunOptions(timeout, kept, apart, secrets, rules)
    return run_to_end(_run(path, arms, chosen, numbers, options, concurrency, rerun, scheduler, progress))


async def _run(
    path: Path,
    arms: Sequence[Agent],
    tasks: Sequence[AgentTask],
    seeds: Sequence[int],
    options: RunOptions,
    concurrency: int | None,
    rerun: Rerun,
    scheduler: str | None,
    progress: Progress,
) -> AgentRuns:
    # Arms take turns, so that a run cut short has pairs to compare, and a slow hour slows every arm alike.
    wanted = [(task, seed, arm) for seed in seeds for task in tasks for arm in arms]
    async with workplace(scheduler, progress.note) as place, turn(path, progress.note):
        with Database(path) as database:
            for task in tasks:
                check_task_is_free(database, task.id)
            earlier = EarlierRuns(database, options.rules or read_rules(), rerun)
            results: list[RunResult] = []
            todo = []
            for task, seed, arm in wanted:
                if result := earlier.result(task, arm.name, seed, running_recipe(task, seed, arm, options)):
                    results.append(result)
                else:
                    todo.append((task, seed, arm))
            if running := {arm.name: arm for _, _, arm in todo if not arm.is_nop}:
                for note in _warnings(list(running.values()), tasks, options):
                    progress.note(note)
            if todo and options.keep and not place.is_here:
                progress.note(f"Each run is kept in {options.keep} on the worker that made it.")

            def save(run: AgentRun) -> None:
                results.append(save_run(database, run))
                for note in run.outcome.notes:
                    if note.startswith(WARNING):
                        progress.note(f"{run.system}: {note}")
                progress.advance(len(results), len(wanted))

            await place.run_agents(todo, options, concurrency, save)
    results.sort(key=lambda run: (run.domain, run.id, run.seed))
    systems = {arm.name: tuple(run for run in results if run.system == arm.name) for arm in arms}
    return AgentRuns(systems, path, len(todo), earlier.rescored, options.isolation is not None)


def _arms(given: Sequence[str], model: str | None, problems: Problems, *, runs_here: bool) -> list[Agent]:
    arms = []
    for each in dict.fromkeys(given):
        with problems.gathering():
            arms.append(read_agent(each, model, runs_here=runs_here))
    if not given:
        problems.add("--agent", "no agent is named", "Try `--agent oracle`, a preset, or a command in quotes.")
    for name, count in Counter(arm.name for arm in arms).items():
        if count > 1:
            problems.add("--agent", f"{count} agents are named {name!r}", "Name each, as in --agent 'NAME=COMMAND'.")
    return arms


def _check_options(
    problems: Problems, timeout: float | None, rerun: str, isolate: bool, paths: Mapping[str, Paths]
) -> None:
    if os.name != "posix":
        problems.add("agent run", "it needs Linux or macOS", "On Windows, use WSL.")
    if timeout is not None and not 0 < timeout < math.inf:
        problems.add("--timeout", f"it cannot be {timeout:g}", "Give a number of seconds above 0.")
    if rerun not in get_args(Rerun):
        problems.add("--rerun", f"it cannot be {rerun!r}", "Give errors, crashes or all.")
    for option, given in paths.items():
        if given and not isolate:
            problems.add(option, "without --isolate nothing is hidden", "Add --isolate.")
        for path in as_paths(given):
            if not path.exists():
                problems.add(option, f"there is nothing at {path}", "Check the path.")


def _secrets(tasks: Sequence[AgentTask], others: Sequence[Path], keep: Path | None) -> tuple[Path, ...]:
    repositories = [Path(task.repository.path) for task in tasks if task.repository]
    paths = [bundled("queries") / "agent-suite", *others, *(task.folder for task in tasks), *repositories]
    return tuple(dict.fromkeys(path.resolve() for path in [*paths, *([keep] if keep else [])]))


def _warnings(arms: Sequence[Agent], tasks: Sequence[AgentTask], options: RunOptions) -> Iterator[str]:
    yield isolation.WITH if options.isolation else isolation.WITHOUT
    for arm in arms:
        if arm.preset and arm.preset.replay and any(len(task.turns) > 1 for task in tasks):
            yield f"{arm.name} cannot resume a session, so each turn replays the conversation: it needs no memory."
