"""The `agent score` job: score a run that was made elsewhere, from its trace and its workspace."""

import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from deepeval_kit.agents.checks import check_turn
from deepeval_kit.agents.checks.outcome import Checked, Structure
from deepeval_kit.agents.checks.scene import Wrap
from deepeval_kit.agents.checks.spec import Validator
from deepeval_kit.agents.event import Trace
from deepeval_kit.agents.layers import Layers, read_rules, score_layers
from deepeval_kit.agents.layers.replies import prompts_of, replies_of
from deepeval_kit.agents.localization.gold import Gold
from deepeval_kit.agents.running.isolation import Isolation, require_bubblewrap
from deepeval_kit.agents.running.workspace import gated
from deepeval_kit.agents.suite import AgentTask, HarnessError, read_task
from deepeval_kit.agents.suite.task import is_mere_name
from deepeval_kit.agents.traces import read_trace
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.resources import PACKAGE
from deepeval_kit.core.score import Score
from deepeval_kit.run.agent_evidence import Evidence, extra_evidence
from deepeval_kit.run.agent_rows import AgentRun, RunResult, save_run
from deepeval_kit.run.settings import PathName, database_path
from deepeval_kit.store.agent_runs import has_run
from deepeval_kit.store.database import Database

DEFAULT_SYSTEM = "agent"
_NOT_OF_FILES = ("response-contains", "no-crash")


@dataclass(frozen=True)
class AgentScore:
    """One run's totals in `result`, and what they rest on. `rows` are those stored."""

    db: Path
    result: RunResult
    layers: Layers
    checks: tuple[Checked, ...]
    evidence: Evidence
    rows: tuple[Score, ...]
    notes: tuple[str, ...]

    @property
    def has_errors(self) -> bool:
        return any(row.status == "error" for row in self.rows)

    def as_json(self) -> dict[str, Any]:
        return {
            **self.result.as_json(),
            "checks": [asdict(check) for check in self.checks],
            "parts": [asdict(part) for part in self.layers.parts],
            "penalties": [asdict(penalty) for penalty in self.layers.penalties],
            **self.evidence.as_json(),
            "notes": [*self.layers.notes, *self.notes],
            "db": str(self.db),
        }


def agent_score(
    trace: PathName | None = None,
    *,
    workspace: PathName | None = None,
    task: PathName | None = None,
    seed: int = 0,
    prompt: str | None = None,
    replies: Sequence[str] = (),
    crashed: str = "",
    system: str = DEFAULT_SYSTEM,
    db: PathName | None = None,
    rubrics: PathName | Sequence[PathName] | None = None,
    format: str | None = None,
    isolate: bool = False,
    gold: Gold | None = None,
    tests: PathName | Sequence[PathName] | None = None,
    report: PathName | None = None,
    index_tools: Sequence[str] | None = None,
) -> AgentScore:
    """Score and store one run of `task` or, with none, of a custom prompt. The workspace is left as it is.

    `replies`, one a turn, and `prompt` take the place of the trace's. `crashed` says how the agent failed, if it did.
    With `gold`, `tests` or `report`, `task` may be any id, such as a SWE-bench instance's. It then only names the run.
    """
    name = str(task) if task and (gold or tests or report) and is_mere_name(Path(task)) else ""
    task = None if name else task
    _check_options(trace, workspace, task, seed, prompt, system)
    if isolate:
        require_bubblewrap()
    rules, form = read_rules(rubrics), None if task is None else read_task(Path(task))
    if form and workspace is None:
        raise InputError(
            Problem("--workspace", "a task is checked on the agent's files", "Name the folder that it worked in.")
        )
    events = None if trace is None else read_trace(Path(trace), format=format)
    evidence = extra_evidence(
        events,
        gold=gold,
        tests=tests,
        report=report,
        workspace=workspace,
        index_tools=index_tools,
        task=form.id if form else name or None,
    )
    run = AgentRun(
        form, system.strip(), seed, trace=events, evidence=evidence.rows(), bases=evidence.bases(), name=name
    )
    notes = list(events.notes) if events else []
    if name:
        notes.append(f"There is no task file for {name}, so the id only names the run, and there is no L0.")
    if events and events.run_errors and not crashed:
        notes.append(f"The run met an error: {events.run_errors[-1][:200]}. If that ended it, give --crashed.")
    if form and workspace:
        said = _replies(form, events, replies, notes, crashed=bool(crashed))
        run = _checked(replace(run, replies=said), form, Path(workspace), isolate=isolate, crashed=bool(crashed))
        notes += _limits(form)
    elif events:
        run = _of_prompt(run, events, prompt, replies, notes)
    layers = score_layers(rules, form, run.structure, events, crashed=crashed)
    run = replace(run, layers=layers)
    with Database(path := database_path(db)) as database:
        if has_run(database, (run.stored_task.id, run.system, seed)):
            notes.append(f"This replaces the earlier run by {run.system}. To keep both, vary --system or --seed.")
        result = save_run(database, run)
    checks = run.structure.checks if run.structure else ()
    return AgentScore(path, result, run.outcome, checks, evidence, tuple(run.scores()), tuple(notes))


def _check_options(
    trace: object, workspace: PathName | None, task: object, seed: int, prompt: str | None, system: str
) -> None:
    problems = Problems()
    if trace is None and task is None:
        problems.add("agent score", "there is nothing to score", "Name a trace, or give --task and --workspace.")
    if workspace is not None and not Path(workspace).is_dir():
        problems.add("--workspace", f"there is no folder {workspace}", "Name the folder that the agent worked in.")
    if task is not None and prompt is not None:
        problems.add("--prompt", "a task has its own prompt", "Give either --task or --prompt.")
    if not 0 <= seed < 2**63:
        problems.add("--seed", f"{seed} is out of range", "Give 0 or more.")
    if not system.strip() or not system.isprintable():
        problems.add("--system", f"{system!r} is not a name", "Name the agent or its configuration.")
    problems.raise_any()


def _of_prompt(run: AgentRun, trace: Trace, prompt: str | None, replies: Sequence[str], notes: list[str]) -> AgentRun:
    messages = [prompt] if prompt else prompts_of(trace)
    if not messages and not run.name:
        notes.append("The trace holds no prompt. Give it with --prompt, so that runs of different prompts stay apart.")
    said = replies or [reply or "" for reply in replies_of(trace, len(messages) or 1)]
    return replace(run, messages=messages, replies=said)


def _replies(
    task: AgentTask, trace: Trace | None, given: Sequence[str], notes: list[str], *, crashed: bool
) -> list[str]:
    turns = len(task.turns)
    remedy = "Give it with --reply." if turns == 1 else f"Give --reply {turns} times, once for each turn."
    if given and len(given) != turns:
        raise InputError(Problem("--reply", f"there are {len(given)} replies for {turns} turns", remedy))
    found = [*given] if given else replies_of(trace, turns) if trace else [None] * turns
    unknown = [turn for turn, reply in zip(task.turns, found, strict=True) if reply is None]
    types = {each.type for turn in unknown for output in turn.outputs for each in output.validators}
    if "response-contains" in types and not crashed:
        raise InputError(Problem("--reply", f"{task.id} checks what the agent said, which no trace shows", remedy))
    if "python" in types:
        notes.append(f"No trace shows what the agent said, so a check that reads it finds nothing. {remedy}")
    return [reply or "" for reply in found]


def _checked(run: AgentRun, task: AgentTask, workspace: Path, *, isolate: bool, crashed: bool) -> AgentRun:
    """The task is set up again elsewhere, for its facts and the checksums of the original files."""
    with tempfile.TemporaryDirectory(prefix="score-", ignore_cleanup_errors=True) as folder:
        try:
            with gated(task, run.seed, Path(folder, "workspace")) as fresh:
                ready, wrap = replace(fresh, workspace=workspace.resolve()), _isolating() if isolate else None
                checks = [
                    check
                    for index, reply in enumerate(run.replies)
                    for check in check_turn(ready, index, reply, crashed=crashed, wrap=wrap)
                    # Later turns may rightly do what such a gate forbade.
                    if index == len(run.replies) - 1 or not _guards_files(check)
                ]
                return replace(run, structure=Structure(tuple(checks)), messages=ready.messages)
        except HarnessError as fault:
            return replace(run, fault=str(fault))


def _isolating() -> Wrap:
    def wrap(command: Sequence[str], _: Path, writable: Sequence[Path], readable: Sequence[Path]) -> Sequence[str]:
        return Isolation().letting_in(readable=[PACKAGE, *readable], writable=writable).wrap(command)

    return wrap


def _guards_files(check: Checked | Validator) -> bool:
    return check.gate and check.type not in _NOT_OF_FILES


def _limits(task: AgentTask) -> list[str]:
    notes = []
    earlier = [each for turn in task.turns[:-1] for output in turn.outputs for each in output.validators]
    if any(each.type not in _NOT_OF_FILES for each in earlier):
        notes.append("Files due after earlier turns were checked as they are now. `agent run` checks them in turn.")
    if any(map(_guards_files, earlier)):
        notes.append("Gates on the workspace between turns cannot be checked afterwards, so L0 leaves them out.")
    if (task.folder / "service.py").is_file():
        notes.append("The task's service was started afresh, so it has no record of the agent's requests.")
    return notes
