"""The job of `agent trace`."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from deepeval_kit.agents.event import Event
from deepeval_kit.agents.metrics import Metrics, measure
from deepeval_kit.agents.traces import read_trace


@dataclass(frozen=True)
class TraceSummary:
    """`events` is None unless they were asked for."""

    metrics: Metrics
    events: list[Event] | None

    def as_json(self) -> dict[str, Any]:
        if self.events is None:
            return self.metrics.as_json()
        listed = [{"number": number, **asdict(event)} for number, event in enumerate(self.events, 1)]
        return {**self.metrics.as_json(), "timeline": listed}


def agent_trace(file: Path | str, *, format: str | None = None, events: bool = False) -> TraceSummary:
    """Measure a trace in any known format. With `events`, keep them too, with their texts."""
    trace = read_trace(file, format=format, texts=events)
    return TraceSummary(measure(trace), trace.events if events else None)
