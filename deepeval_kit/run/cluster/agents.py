"""Agents' runs on workers."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from deepeval_kit.agents.process import stoppable
from deepeval_kit.agents.running.agent import Agent, code_hashes, require_program
from deepeval_kit.agents.running.isolation import histories, require_bubblewrap
from deepeval_kit.agents.running.options import RunOptions
from deepeval_kit.agents.suite import AgentTask, read_suite
from deepeval_kit.core.errors import InputError, Problems
from deepeval_kit.core.resources import bundled
from deepeval_kit.core.together import together
from deepeval_kit.run.agent_rows import AgentRun
from deepeval_kit.run.agent_run_one import run_one, running_recipe
from deepeval_kit.run.agent_run_pool import MOST_BY_DEFAULT, Wanted
from deepeval_kit.run.cluster.dispatch import Cluster
from deepeval_kit.run.cluster.on_worker import outlast_a_shutdown
from deepeval_kit.run.cluster.parcels import WorkerLost

# Each try is paid for, and the agent may be what exhausts the workers' memory.
_MOST_TRIES = 3
_SAME_PATH = "Files are not sent: put it at the same path on every worker, as a shared file system does."


@dataclass(frozen=True)
class _Setting:
    """`suite` is where the user's machine has the bundled tasks. A worker has them in its own installation."""

    options: RunOptions
    suite: Path

    def task_here(self, task: AgentTask) -> AgentTask:
        if not task.folder.is_relative_to(self.suite):
            return task
        return replace(task, folder=_bundled_suite() / task.folder.relative_to(self.suite))

    def options_here(self) -> RunOptions:
        secrets = tuple(dict.fromkeys((*self.options.secrets, _bundled_suite())))
        apart = self.options.isolation
        apart = apart and replace(apart, hidden=(*apart.hidden, *secrets, *histories(secrets)))
        return replace(self.options, secrets=secrets, isolation=apart)


async def run_on_workers(
    cluster: Cluster,
    wanted: Sequence[Wanted],
    options: RunOptions,
    concurrency: int | None,
    finished: Callable[[AgentRun], None],
) -> None:
    setting, remaining, all_begun = _Setting(options, _bundled_suite()), iter(wanted), asyncio.Event()
    tasks = {task.id: task for task, _, _ in wanted}.values()
    arms = {arm.name: arm for _, _, arm in wanted}.values()
    recipes = [(task, running_recipe(task, 0, Agent(""), options)) for task in tasks]
    cluster.require(partial(_check, setting, recipes, [(arm, code_hashes(arm.files)) for arm in arms]))

    async def run(task: AgentTask, seed: int, arm: Agent) -> AgentRun:
        for _ in range(_MOST_TRIES):
            with suppress(WorkerLost):
                return replace(await cluster.once("agent", partial(_run, setting, task, seed, arm)), task=task)
        return AgentRun(task, arm.name, seed, fault=f"its worker was lost {_MOST_TRIES} times in a row")

    async def lane(number: int) -> None:
        while True:
            # By default a lane opens for each thread of the workers, also of those that join later.
            while not concurrency and number >= sum(member.threads for member in await cluster.workers()):
                with suppress(TimeoutError):
                    await asyncio.wait_for(all_begun.wait(), 0.5)
                    return
            if (each := next(remaining, None)) is None:
                all_begun.set()
                return
            finished(await run(*each))

    await together(lane(number) for number in range(min(len(wanted), concurrency or MOST_BY_DEFAULT)))


def _bundled_suite() -> Path:
    return (bundled("queries") / "agent-suite").resolve()


async def _check(
    setting: _Setting, tasks: Sequence[tuple[AgentTask, str]], arms: Sequence[tuple[Agent, list[str]]]
) -> None:
    def check() -> None:
        problems, options = Problems(), setting.options_here()
        for task, recipe in tasks:
            if _recipe_here(setting.task_here(task), options) != recipe:
                problems.add(task.folder, "the task's folder or repository is missing or differs", _SAME_PATH)
        for arm, hashes in arms:
            missing = [each for each in arm.files if not each.path.exists()]
            if missing or code_hashes(arm.files) != hashes:
                names = ", ".join(str(each.path) for each in (missing or arm.files)[:3])
                problems.add("--agent", f"a file of {arm.name} ({names}) is missing or differs", _SAME_PATH)
            elif arm.line():
                with problems.gathering():
                    require_program(arm.line())
        if options.isolation:
            with problems.gathering():
                require_bubblewrap()
        problems.raise_any()

    await asyncio.to_thread(check)


def _recipe_here(task: AgentTask, options: RunOptions) -> str | None:
    with suppress(InputError, OSError):
        return running_recipe(read_suite([task.folder])[0], 0, Agent(""), options)
    return None


async def _run(setting: _Setting, task: AgentTask, seed: int, arm: Agent) -> AgentRun:
    stop = threading.Event()

    def run() -> AgentRun:
        with stoppable(stop):
            return run_one(setting.task_here(task), seed, arm, setting.options_here())

    thread = ThreadPoolExecutor(1)
    running = asyncio.wrap_future(thread.submit(run))
    thread.shutdown(wait=False)
    try:
        done = await asyncio.shield(running)
    except asyncio.CancelledError:
        stop.set()
        # Whoever cancelled this is waiting to hear that the agent's processes have ended.
        while not running.done():
            with suppress(asyncio.CancelledError):
                await asyncio.wait([running])
        running.exception()
        raise
    if done.fault or done.outcome.crashed or (done.structure and any(c.share != 1 for c in done.structure.checks)):
        await outlast_a_shutdown()
    return done
