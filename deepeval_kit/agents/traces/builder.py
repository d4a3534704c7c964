"""The trace under construction, which every format's reader adds to."""

import math
from functools import lru_cache
from pathlib import Path

from deepeval_kit.agents.event import Event, Kind, Trace
from deepeval_kit.agents.traces.notes import Notes
from deepeval_kit.agents.traces.targets import says_more_than_target, target_of
from deepeval_kit.agents.traces.tokens import Tokens
from deepeval_kit.agents.traces.values import Record, amount, parsed, string, text_of, tidy
from deepeval_kit.core.files.text import clean_text

_RUN_ERRORS = 100


class Builder:
    def __init__(self, format: str, path: Path, notes: Notes, texts: bool) -> None:
        self.trace = Trace(format)
        self.path = path
        self.notes = notes
        self.tokens = Tokens()
        self._texts = texts
        self._characters = 0
        self._periods: dict[str, list[float]] = {}
        self._unanswered: dict[str, list[Event]] = {}

    def say(self, kind: Kind, text: str, time: float | None = None, agent: str = "") -> None:
        if kind == "compaction" or (text and not text.isspace()):
            self._characters += len(text)
            kept = clean_text(text) if self._texts else ""
            event = Event(kind)
            event.text, event.start, event.agent = kept, time, agent and _name(agent)
            self.trace.events.append(event)

    def call(
        self,
        tool: str,
        arguments: object = None,
        *,
        target: str = "",
        id: str | None = None,
        start: float | None = None,
        agent: str = "",
    ) -> Event:
        """Add a call. With an `id`, even an empty one, it waits for `claim`."""
        event = Event("call", _name(tool or "unknown"))
        event.start, event.agent = start, agent and _name(agent)
        self.describe(event, arguments, target)
        self.trace.events.append(event)
        if id is not None:
            self._unanswered.setdefault(id, []).append(event)
        return event

    def describe(self, call: Event, arguments: object, target: str = "") -> None:
        """`arguments` is an object, or its JSON. Malformed JSON is kept as the argument `input`."""
        if arguments is None or arguments == "":
            call.target = clean_text(target)
            self._characters += len(target)
            return
        if not isinstance(arguments, dict):
            arguments = value if isinstance(value := parsed(arguments), dict) else {"input": arguments}
        call.target = clean_text(target or target_of(arguments))
        for value in arguments.values():
            self._characters += len(value if isinstance(value, str) else text_of(value))
        if self._texts or says_more_than_target(arguments):
            call.arguments = tidy(arguments)

    def awaits(self, id: str) -> bool:
        return id in self._unanswered

    def claim(self, id: str) -> Event | None:
        """The latest unanswered call with this id, since ids can repeat. Calls with no id are answered in order."""
        if not (waiting := self._unanswered.get(id)):
            self.notes.add("Skipped results that answer no call", id, loss="records")
            return None
        if len(waiting) == 1:
            del self._unanswered[id]
        return waiting.pop(-1 if id else 0)

    def answer(self, call: Event | None, result: object, failed: bool | None = None, end: float | None = None) -> None:
        if call is not None:
            text = result if isinstance(result, str) else text_of(result)
            self._characters += len(text)
            call.failed, call.end = failed, end
            if self._texts:
                call.text = clean_text(f"{call.text}\n{text}" if call.text else text)

    def spend(self, tokens: Tokens, cost: object = None) -> None:
        self.tokens = self.tokens.plus(tokens)
        if (dollars := amount(cost)) is not None:
            self.trace.cost = (self.trace.cost or 0) + dollars

    def clock(self, time: float | None, session: str = "") -> float | None:
        """Note that the session was running at `time`, and hand that back."""
        if time is not None:
            if (period := self._periods.get(session)) is None:
                self._periods[session] = [time, time]
            elif time > period[1]:
                period[1] = time
            elif time < period[0]:
                period[0] = time
        return time

    def setting(self, model: object = None, folder: object = None) -> None:
        """The first model and working directory that are named stand for the run."""
        self.trace.model = self.trace.model or clean_text(string(model)) or None
        self.trace.folder = self.trace.folder or clean_text(string(folder)) or None

    def spawned(self, number: int = 1) -> None:
        self.trace.subagents = (self.trace.subagents or 0) + number

    def run_error(self, message: object) -> None:
        if len(self.trace.run_errors) < _RUN_ERRORS:
            self.trace.run_errors.append(clean_text(text_of(message))[:500] or "no reason given")

    def skip(self, record: Record, label: object = None) -> None:
        self.notes.add(
            "Skipped unfamiliar or malformed records", string(label) or string(record.get("type")), loss="records"
        )

    def sort_by_time(self, start: int = 0) -> None:
        """An event with no time stays behind the one before it."""
        latest = -math.inf

        def time(event: Event) -> float:
            nonlocal latest
            latest = latest if event.start is None else event.start
            return latest

        self.trace.events[start:] = sorted(self.trace.events[start:], key=time)

    def finish(self) -> Trace:
        trace = self.trace
        trace.input_tokens, trace.cached_tokens, trace.output_tokens = self.tokens
        trace.characters = self._characters
        if trace.seconds is None:
            trace.seconds = self._seconds()
        for waiting in self._unanswered.values():
            for call in waiting:
                self.notes.add("Calls with no result", call.tool)
        trace.notes = [clean_text(line) for line in self.notes.lines()]
        trace.losses = {clean_text(line): loss for line, loss in self.notes.losses().items()}
        return trace

    def _seconds(self) -> float | None:
        """The time during which any session ran, so that the days between two of them do not count."""
        seconds, reached = 0.0, -math.inf
        for start, end in sorted(self._periods.values()):
            seconds += max(end - max(start, reached), 0)
            reached = max(reached, end)
        # One instant says nothing about a duration.
        return round(seconds, 3) if seconds else None


@lru_cache(maxsize=1024)
def _name(text: str) -> str:
    """Events share one copy of each name."""
    return clean_text(text)
