"""The one form that every trace format is read into. None always means that the format does not say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Kind = Literal["prompt", "message", "call", "compaction"]
# What a reader may have missed: stray records, or whole stretches of the run's calls.
Loss = Literal["records", "calls"]


@dataclass(slots=True)
class Event:
    """A user's prompt, the agent's message, a tool call with its result, or a compaction of the context.

    `tool` is spelt as in the trace. `target` is the call's path, command, pattern, query or URL, whole. `text` is the
    message, or the call's result. Times are epoch seconds. `agent` names the subagent, and is empty for the main one.
    """

    kind: Kind
    tool: str = ""
    target: str = ""
    arguments: Mapping[str, Any] | None = None
    text: str = ""
    failed: bool | None = None
    start: float | None = None
    end: float | None = None
    agent: str = ""


@dataclass
class Trace:
    """Events in order, and the totals that the format records. `input_tokens` includes the cached ones.

    An event is referred to by its position in `events`, counted from 1. `folder` is the agent's working directory.
    `notes` tells of anything that was skipped, such as a torn last line. `run_errors` are failures of the run itself,
    such as a rate limit, and not of a call. `characters` is the length of all text and arguments, kept or not.
    `losses` has those of the notes that tell of something left unread.
    """

    format: str
    events: list[Event] = field(default_factory=list)
    input_tokens: int | None = None
    cached_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None
    seconds: float | None = None
    model: str | None = None
    folder: str | None = None
    notes: list[str] = field(default_factory=list)
    run_errors: list[str] = field(default_factory=list)
    marks_failures: bool = True
    marks_compactions: bool = False
    subagents: int | None = None
    characters: int | None = None
    losses: dict[str, Loss] = field(default_factory=dict)

    @property
    def calls(self) -> list[Event]:
        return [event for event in self.events if event.kind == "call"]
