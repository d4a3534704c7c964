"""The facts about a trace that L1 and L2 rest on, gathered in one pass."""

from dataclasses import dataclass, field

from deepeval_kit.agents.actions import Action, action_of
from deepeval_kit.agents.event import Event, Trace
from deepeval_kit.agents.layers.rereading import Readings

# The plain format keeps only so many characters of a command.
_PLAIN_TARGET = 100


@dataclass
class Conduct:
    """Numbers in lists are positions in the trace. `unclear` calls could have done anything.

    `unsettled` calls may or may not have failed. `early_looks` counts the looks before the first write, and
    `blind_write` and `blind_creation` are a write, and a write of a whole file, that no look came before.
    """

    calls: list[int] = field(default_factory=list)
    failed: list[int] = field(default_factory=list)
    unsettled: list[int] = field(default_factory=list)
    unclear: list[int] = field(default_factory=list)
    cats: list[int] = field(default_factory=list)
    echoes: list[int] = field(default_factory=list)
    repeats: list[int] = field(default_factory=list)
    recoveries: list[tuple[int, int]] = field(default_factory=list)
    pauses: list[int] = field(default_factory=list)
    early_looks: int = 0
    first_look: int | None = None
    first_write: int | None = None
    blind_write: int | None = None
    blind_creation: int | None = None
    has_read_tool: bool = False
    has_write_tool: bool = False
    may_have_file_tools: bool = False
    may_hide_repeats: bool = False

    @property
    def errors(self) -> int | None:
        """None if no call's outcome is recorded."""
        return None if self.calls and len(self.unsettled) == len(self.calls) else len(self.failed)

    @property
    def is_readable(self) -> bool:
        return not self.calls or len(self.unclear) < len(self.calls)

    def unclear_before(self, position: int | None) -> list[int]:
        """Up to and with that event, or to the end."""
        return [each for each in self.unclear if position is None or each <= position]


def observe(trace: Trace, *, within: int, pause_seconds: float) -> Conduct:
    """A recovery is the same tool succeeding on the same target `within` so many calls of a failure."""
    conduct, readings = Conduct(), Readings()
    failures: list[tuple[int, int, Event]] = []
    last_time, is_plain = None, trace.format == "plain"
    for position, event in enumerate(trace.events, 1):
        if event.kind != "call":
            last_time = None if event.kind == "prompt" else last_time
            continue
        action = action_of(event)
        conduct.calls.append(position)
        if action.unclear or (is_plain and action.is_shell and len(event.target) == _PLAIN_TARGET):
            conduct.unclear.append(position)
            conduct.may_have_file_tools |= not action.is_shell
        if conduct.first_write is None or conduct.first_look is None:
            _note_order(conduct, position, action)
        if not action.is_shell:
            conduct.has_read_tool |= bool(action.shown)
            conduct.has_write_tool |= action.writes and not action.runs
        else:
            if action.cats:
                conduct.cats.append(position)
            if action.echoes:
                conduct.echoes.append(position)
        if readings.repeats(event, action):
            conduct.repeats.append(position)
        # A search tool that finds nothing succeeds, so grep must not be blamed for saying so with its exit code.
        if event.failed and not action.greps:
            conduct.failed.append(position)
            failures.append((len(conduct.calls) + within, position, event))
        elif event.failed is None:
            conduct.unsettled.append(position)
        elif failures:
            failures = _unrecovered(conduct, failures, position, event)
        if last_time is not None and event.start is not None and event.start - last_time > pause_seconds:
            conduct.pauses.append(position)
        last_time = event.end or event.start
    conduct.may_hide_repeats = readings.doubtful
    return conduct


def _note_order(conduct: Conduct, position: int, action: Action) -> None:
    if conduct.first_write is None:
        conduct.early_looks += action.looks_first
    if conduct.first_look is None and not action.looks_first:
        if action.writes:
            conduct.blind_write = conduct.blind_write or position
        if action.creates:
            conduct.blind_creation = conduct.blind_creation or position
    if action.looks:
        conduct.first_look = conduct.first_look or position
    if action.writes:
        conduct.first_write = conduct.first_write or position


def _unrecovered(
    conduct: Conduct, failures: list[tuple[int, int, Event]], position: int, success: Event
) -> list[tuple[int, int, Event]]:
    waiting = []
    for last_chance, failed_at, failure in failures:
        if len(conduct.calls) > last_chance:
            continue
        if success.tool and success.target and (failure.tool, failure.target) == (success.tool, success.target):
            conduct.recoveries.append((failed_at, position))
        else:
            waiting.append((last_chance, failed_at, failure))
    return waiting
