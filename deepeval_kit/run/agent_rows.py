"""Agents' runs on their way into the database, and back."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from deepeval_kit.agents.checks.outcome import Structure
from deepeval_kit.agents.event import Event, Trace
from deepeval_kit.agents.layers import Layers
from deepeval_kit.agents.layers.roll_up import RollUp, RunResult, roll_up
from deepeval_kit.agents.layers.rows import Row, layer_rows
from deepeval_kit.agents.layers.scoring import METRICS, SCORING_VERSION
from deepeval_kit.agents.metrics import measure
from deepeval_kit.agents.suite import AgentTask
from deepeval_kit.core.digest import digest
from deepeval_kit.core.score import RULES, Score
from deepeval_kit.core.task import Task
from deepeval_kit.store.agent_runs import (
    RunRecord,
    agent_task_attributes,
    save_record,
    stored_records,
    stored_trace_fields,
)
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import current_scores

__all__ = ["AgentRun", "RollUp", "RunResult", "roll_up", "save_run", "stored_runs", "stored_trace"]

CUSTOM_DOMAIN = "custom-prompt"

_LONGEST_RESULT = 4_000
# An audit of stored runs needs whole commands, and a check of citations whole messages.
_LONGEST_TEXT = 200_000
_SURROGATE = re.compile("[\ud800-\udfff]")
_EVENT_FIELDS = [each.name for each in fields(Event)]


@dataclass(frozen=True)
class AgentRun:
    """One system's run of a task and seed. With no task it is of a custom prompt, the first of `messages`.

    It has `layers`, or else a `fault` of the harness. `recipe` names all that the run was made from, for resuming.
    `seconds` is the wall-clock time, if known better than from the trace. `evidence` holds further rows, and
    `bases` what each of their metrics was measured against. `name` is a custom prompt's id, in place of its hash.
    """

    task: AgentTask | None
    system: str
    seed: int = 0
    layers: Layers | None = None
    fault: str = ""
    structure: Structure | None = None
    trace: Trace | None = None
    messages: Sequence[str] = ()
    replies: Sequence[str] = ()
    recipe: str = ""
    seconds: float | None = None
    evidence: Sequence[Row] = ()
    bases: Mapping[str, str] = field(default_factory=dict)
    name: str = ""

    @property
    def stored_task(self) -> Task:
        if self.task:
            attributes = {"domain": self.task.domain, "difficulty": self.task.difficulty}
            return Task(self.task.id, self.task.description or self.task.name, attributes=attributes)
        # Spacing is ignored, since agents and shells trim and wrap a prompt in their own ways.
        prompt = _storable(self.messages[0]) if self.messages else ""
        name = digest(prompt.split())[:8] if prompt.strip() else "unknown"
        return Task(self.name or f"prompt-{name}", prompt, attributes={"domain": CUSTOM_DOMAIN})

    @property
    def outcome(self) -> Layers:
        return self.layers if self.layers and not self.fault else Layers(fault=self.fault or "the run was not scored")

    @property
    def signature(self) -> str:
        """The same for every system and seed, while the task's files and the rules stay as they are."""
        version = version_of(self.task) if self.task else self.stored_task.id
        return f"rules:{self.outcome.rules[:8] or 'none'}|task:{version}|scoring:{SCORING_VERSION}"

    def result(self) -> RunResult:
        task, layers = self.stored_task, self.outcome
        metrics = measure(self.trace).as_json() if self.trace else {}
        return RunResult(
            task.id,
            self.system,
            self.seed,
            task.attributes["domain"],
            task.attributes.get("difficulty", ""),
            **{name: getattr(layers, name) for name in METRICS},
            fault=layers.fault,
            crashed=layers.crashed,
            recipe=self.recipe,
            metrics=metrics | ({} if self.seconds is None else {"seconds": self.seconds}),
        )

    def scores(self) -> list[Score]:
        key, signature = (self.stored_task.id, self.system, self.seed), self.signature
        rows = [*layer_rows(self.outcome, self.structure, self.trace), *self.evidence]
        own = {metric: f"{signature}|{basis}" for metric, basis in self.bases.items()}
        return [
            Score(*key, metric, _storable(item), RULES, value, status, _storable(detail), own.get(metric, signature))
            for metric, item, value, status, detail in rows
        ]


def version_of(task: AgentTask) -> str:
    return f"{task.id}@{task.fingerprint[:8]}"


def runs_of(database: Database, tasks: Iterable[AgentTask]) -> set[tuple[str, str, int]]:
    """The stored runs of these very tasks, and not of others with the same ids."""
    versions = {f"task:{version_of(task)}" for task in tasks}
    totals = current_scores(database, rater=RULES, metric="composite", item="")
    return {(row.task, row.system, row.seed) for row in totals if versions.intersection(row.signature.split("|"))}


def save_run(database: Database, run: AgentRun) -> RunResult:
    """Replaces any earlier run of the same task, system and seed."""
    result, trace = run.result(), run.trace
    totals = {name: value for name, value in vars(trace).items() if name != "events"} if trace else None
    messages, replies = _storable(run.messages), _storable(run.replies)
    record = RunRecord(result.id, run.system, run.seed, run.recipe, result.metrics, messages, replies, totals)
    save_record(database, run.stored_task, record, map(_stored_event, trace.events if trace else ()), run.scores())
    return result


def stored_runs(database: Database) -> list[RunResult]:
    """By system, task and seed."""
    totals: defaultdict[tuple[str, str, int], dict[str, Score]] = defaultdict(dict)
    for row in current_scores(database, rater=RULES, item=""):
        totals[row.task, row.system, row.seed][row.metric] = row
    attributes, results = agent_task_attributes(database), []
    for record in stored_records(database):
        key, about = (record.task, record.system, record.seed), attributes[record.task]
        values: dict[str, Any] = {name: totals[key][name].value for name in METRICS}
        composite = totals[key]["composite"]
        results.append(
            RunResult(
                *key,
                about["domain"],
                about.get("difficulty", ""),
                **values,
                fault=composite.detail["reason"] if composite.status == "error" else "",
                crashed=composite.detail.get("crashed", ""),
                recipe=record.recipe,
                metrics=record.metrics,
            )
        )
    return results


def stored_trace(database: Database, task: str, system: str, seed: int) -> Trace | None:
    """The run's trace, with long texts clipped. None if it had none."""
    stored = stored_trace_fields(database, (task, system, seed))
    if stored is None:
        return None
    stored["events"] = [Event(**each) for each in stored["events"]]
    return Trace(**stored)


def _stored_event(event: Event) -> dict[str, Any]:
    stored = {name: _storable(value) for name in _EVENT_FIELDS if (value := getattr(event, name)) not in (None, "")}
    if event.kind == "call" and event.text:
        stored["text"] = _storable(event.text, _LONGEST_RESULT)
    return stored


def _storable(value: Any, longest: int = _LONGEST_TEXT, depth: int = 50) -> Any:
    """Long texts lose their middle, and half characters, which SQLite refuses, are replaced."""
    if isinstance(value, str):
        if len(value) > longest:
            half = longest // 2
            # With the hash, texts that differed still do, and so a stored trace scores as the original did.
            mark = f"[... {len(value) - longest:,} characters left out, {digest(value)[:8]} ...]"
            value = f"{value[:half]}\n{mark}\n{value[-half:]}"
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, Mapping | list | tuple) and not depth:
        return "[... nested too deeply ...]"
    if isinstance(value, Mapping):
        return {_storable(key): _storable(inner, longest, depth - 1) for key, inner in value.items()}
    return [_storable(inner, longest, depth - 1) for inner in value] if isinstance(value, list | tuple) else value
