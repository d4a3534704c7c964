"""Finds a turn's trace and reply, and joins the turns' traces into one."""

import re
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from deepeval_kit.agents.event import Event, Trace
from deepeval_kit.agents.traces import read_trace
from deepeval_kit.core.errors import InputError

_TRACE_BYTES = 500_000_000
_RECORD = re.compile(r'^\{\s*".*\}\r?$\n?', re.MULTILINE)
_THREAD = re.compile(r'"thread_id"\s*:\s*"([^"]+)"')

Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class Captured:
    """`problem` says why a trace that the agent left could not be read. `thread` is Codex's session."""

    reply: str
    trace: Trace | None = None
    problem: str = ""
    thread: str = ""


def capture(trace_file: Path, stdout: str) -> Captured:
    # A link would have us read, and store, a file that isolation keeps from the agent.
    if trace_file.is_symlink() or (trace_file.exists() and not trace_file.is_file()):
        return Captured(stdout, problem="it is not an ordinary file")
    if not trace_file.exists():
        return _from_stdout(stdout)
    if trace_file.stat().st_size > _TRACE_BYTES:
        return Captured(stdout, problem=f"it is larger than {_TRACE_BYTES // 10**6} MB")
    try:
        trace = read_trace(trace_file)
    except InputError as error:
        return Captured(stdout, problem=error.problems[0].message)
    return Captured(_last_message(trace) or stdout, trace)


def joined(turns: Sequence[Captured]) -> Trace | None:
    """None if no turn has a trace, or if one cannot be read: a part would hide that turn's penalties."""
    if any(turn.problem for turn in turns):
        return None
    whole, thread = None, ""
    for turn in turns:
        if turn.trace is None:
            continue
        if whole is None or _retells(turn.trace.events, whole.events):
            whole = turn.trace
        else:
            whole = _added(whole, turn.trace, usage_is_cumulative=bool(thread) and thread == turn.thread)
        thread = turn.thread
    return whole


def _from_stdout(stdout: str) -> Captured:
    """A trace may be all of the output, or lines of JSON among other text."""
    thread = found[1] if (found := _THREAD.search(stdout)) else ""
    records = "".join(_RECORD.findall(stdout))
    if records and (trace := _recognised(records)):
        return Captured(_last_message(trace) or _RECORD.sub("", stdout), trace, thread=thread)
    trace = _recognised(stdout) if stdout.lstrip().startswith(("{", "[")) and stdout != records else None
    return Captured((trace and _last_message(trace)) or stdout, trace)


def _recognised(text: str) -> Trace | None:
    with tempfile.TemporaryDirectory() as folder, suppress(InputError):
        (path := Path(folder, "stdout")).write_text(text, encoding="utf-8")
        trace = read_trace(path)
        return trace if trace.events or trace.input_tokens is not None else None
    return None


def _last_message(trace: Trace) -> str:
    messages = (event.text for event in reversed(trace.events) if event.kind == "message" and not event.agent)
    return next(filter(str.strip, messages), "")


def _retells(events: Sequence[Event], earlier: Sequence[Event]) -> bool:
    """Some agents write out their whole conversation at every turn. Calls alone could be a true repeat."""
    is_telling = any(event.kind == "prompt" or event.start is not None for event in earlier)
    return is_telling and len(events) > len(earlier) and list(events[: len(earlier)]) == list(earlier)


def _added(first: Trace, second: Trace, *, usage_is_cumulative: bool) -> Trace:
    if not first.events and first.input_tokens is None:
        return second
    if not second.events and second.input_tokens is None:
        return first
    counted = (second,) if usage_is_cumulative else (first, second)
    return replace(
        first,
        events=[*first.events, *second.events],
        input_tokens=_total(trace.input_tokens for trace in counted),
        cached_tokens=_total(trace.cached_tokens for trace in counted),
        output_tokens=_total(trace.output_tokens for trace in counted),
        cost=_total([first.cost, second.cost]),
        seconds=_total([first.seconds, second.seconds]),
        model=first.model or second.model,
        notes=list(dict.fromkeys([*first.notes, *second.notes])),
        losses=first.losses | second.losses,
    )


def _total(parts: Iterable[Number | None]) -> Number | None:
    """Unknown if any part is."""
    parts = list(parts)
    known = [part for part in parts if part is not None]
    return sum(known) if len(known) == len(parts) else None
