"""The `agent check` command's job: prove that tasks can be solved, and cannot be passed without solving them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from deepeval_kit.agents.checks.outcome import Checked
from deepeval_kit.agents.running.agent import NOP, ORACLE, Agent
from deepeval_kit.agents.running.options import RunOptions
from deepeval_kit.agents.suite import AgentTask
from deepeval_kit.run.agent_run_one import run_one
from deepeval_kit.run.agent_run_pool import run_all, workers
from deepeval_kit.run.agent_tasks import Names, Paths, agent_tasks, seeds_of
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.progress import Progress

MOST_FOR_NOP = 20
_SCRIPT_SECONDS = 300


@dataclass(frozen=True)
class Trial:
    """One script's run of a task. `problem` is empty if L0 came out as it must. `failed` lost points."""

    task: str
    agent: str
    seed: int
    l0: float | None
    earned: float | None
    problem: str
    failed: tuple[Checked, ...]


@dataclass(frozen=True)
class TaskCheck:
    trials: tuple[Trial, ...]

    @property
    def passed(self) -> bool:
        return not any(trial.problem for trial in self.trials)

    def as_json(self) -> dict[str, Any]:
        return {"passed": self.passed, "trials": [asdict(trial) for trial in self.trials]}


def agent_check(
    suite: Paths = None,
    *,
    tasks: Names = None,
    domains: Names = None,
    seeds: int | str | Sequence[int] = 3,
    concurrency: int | None = None,
    progress: Progress | None = None,
) -> TaskCheck:
    """On every seed the oracle must get an L0 of 100, nop at most 20, and each wrong script under 100."""
    chosen, numbers = agent_tasks(suite, tasks=tasks, domains=domains), seeds_of(seeds)
    wanted = [(task, seed, agent) for task in chosen for agent in _agents(task) for seed in numbers]
    trials: dict[tuple[str, str, int], Trial] = {}

    def note(trial: Trial) -> None:
        trials[trial.task, trial.agent, trial.seed] = trial
        (progress or Progress()).advance(len(trials), len(wanted))

    run_to_end(run_all([partial(_trial, *job) for job in wanted], workers(concurrency), note))
    return TaskCheck(tuple(trials[task.id, agent.name, seed] for task, seed, agent in wanted))


def _agents(task: AgentTask) -> list[Agent]:
    wrong = sorted({path.stem for path in task.folder.glob("wrong*") if path.suffix in (".py", ".sh")})
    return [ORACLE, NOP, *(Agent(name, script=name) for name in wrong)]


def _trial(task: AgentTask, seed: int, agent: Agent) -> Trial:
    run = run_one(task, seed, agent, RunOptions(timeout=task.timeout or _SCRIPT_SECONDS))
    layers, l0 = run.outcome, run.outcome.l0
    if l0 is None:
        problem = "the task has no validators" if task.is_custom_prompt else layers.fault
    elif layers.crashed:
        # A wrong script that crashes scores 0, and shows nothing about the checks.
        problem = layers.crashed
    elif agent == ORACLE:
        problem = "" if round(l0, 6) == 100 else "the solution must get 100"
    elif agent == NOP:
        problem = "" if round(l0, 6) <= MOST_FOR_NOP else f"doing nothing must get at most {MOST_FOR_NOP}"
    else:
        problem = "" if round(l0, 6) < 100 else "a wrong answer must lose points"
    failed = tuple(check for check in (run.structure.checks if run.structure else ()) if check.share != 1)
    return Trial(task.id, agent.name, seed, l0, layers.earned, problem, failed)
