"""What a trace shows of how the agent worked. None means that the trace cannot show it."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from deepeval_kit.agents.actions import action_of
from deepeval_kit.agents.event import Event, Trace

_CHARACTERS_PER_TOKEN = 4


@dataclass(frozen=True)
class Metrics:
    """`errors` counts failed calls, `run_errors` lists failures of the run, and `tools` counts calls by tool.

    `planning_ratio` is the looks before the first write, over all calls. `planning_time_ratio` is the time from the
    first prompt to the first call, over `seconds`. `estimated_tokens` is given only where no tokens were measured:
    it is the size of the trace's own text, and so far below what was billed. `cost` is in dollars, as recorded.
    """

    format: str
    tool_calls: int
    errors: int | None
    input_tokens: int | None
    output_tokens: int | None
    cached_tokens: int | None
    estimated_tokens: int | None
    cost: float | None
    seconds: float | None
    planning_ratio: float | None
    planning_time_ratio: float | None
    subagent_spawns: int | None
    compactions: int | None
    tools: dict[str, int]
    model: str | None
    events: int
    run_errors: list[str]
    notes: list[str]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def measure(trace: Trace) -> Metrics:
    calls = trace.calls
    compactions = sum(event.kind == "compaction" for event in trace.events)
    measured = trace.input_tokens is not None or trace.output_tokens is not None
    return Metrics(
        format=trace.format,
        tool_calls=len(calls),
        errors=_errors(trace, calls),
        input_tokens=trace.input_tokens,
        output_tokens=trace.output_tokens,
        cached_tokens=trace.cached_tokens,
        estimated_tokens=math.ceil(trace.characters / _CHARACTERS_PER_TOKEN)
        if trace.characters and not measured
        else None,
        cost=None if trace.cost is None else round(trace.cost, 10),
        seconds=trace.seconds,
        planning_ratio=planning_ratio(calls),
        planning_time_ratio=_planning_time_ratio(trace, calls),
        subagent_spawns=trace.subagents,
        compactions=compactions if compactions or trace.marks_compactions else None,
        tools=dict(Counter(call.tool for call in calls).most_common()),
        model=trace.model,
        events=len(trace.events),
        run_errors=trace.run_errors,
        notes=trace.notes,
    )


def planning_ratio(calls: Sequence[Event]) -> float | None:
    looks = 0
    for call in calls:
        action = action_of(call)
        looks += action.looks_first
        if action.writes:
            break
    return looks / len(calls) if calls else None


def _errors(trace: Trace, calls: Sequence[Event]) -> int | None:
    known = any(call.failed is not None for call in calls) if calls else trace.marks_failures
    return sum(call.failed is True for call in calls) if known else None


def _planning_time_ratio(trace: Trace, calls: Sequence[Event]) -> float | None:
    asked = next((event.start for event in trace.events if event.kind == "prompt"), None)
    acted = calls[0].start if calls else None
    if asked is None or acted is None or not trace.seconds or not 0 <= acted - asked <= trace.seconds + 0.001:
        return None
    return round(min((acted - asked) / trace.seconds, 1), 3)
