"""The output of `opencode run --format json`."""

from collections.abc import Iterable

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.tokens import Tokens
from deepeval_kit.agents.traces.values import (
    Record,
    count,
    first,
    mapping,
    moment,
    nonzero,
    string,
    total,
)


def recognises(record: Record) -> bool:
    return "sessionID" in record and ("part" in record or "error" in record)


def read(records: Iterable[Record], out: Builder) -> None:
    out.spawned(0)
    for record in records:
        kind, part = record.get("type"), mapping(record.get("part"))
        session = string(record.get("sessionID"))
        time = out.clock(moment(record.get("timestamp"), 1000), session)
        if kind == "tool_use" and part:
            _call(part, time, session, out)
        elif kind == "text":
            out.say("message", string(part.get("text")), time)
        elif kind == "step_finish":
            out.spend(_tokens(mapping(part.get("tokens"))), part.get("cost"))
        elif kind == "error":
            error = mapping(record.get("error"))
            out.run_error(mapping(error.get("data")).get("message") or error.get("name"))
        elif kind not in ("step_start", "reasoning"):
            out.skip(record)
    # Calls are printed as they end.
    out.sort_by_time()


def _call(part: Record, printed: float | None, session: str, out: Builder) -> None:
    state = mapping(part.get("state"))
    start, end = (out.clock(moment(mapping(state.get("time")).get(key), 1000), session) for key in ("start", "end"))
    call = out.call(string(part.get("tool")), state.get("input"), start=printed if start is None else start)
    failed = state.get("status") == "error" or bool(nonzero(mapping(state.get("metadata")).get("exit")))
    out.answer(call, first(state, "output", "error"), failed, end)
    if call.tool == "task":
        out.spawned()


def _tokens(tokens: Record) -> Tokens:
    cache = mapping(tokens.get("cache"))
    cached, output = count(cache.get("read")), count(tokens.get("output"))
    given = total(count(tokens.get("input")), cached, count(cache.get("write")))
    # Reasoning is kept apart from the output, except by older versions, which their total gives away.
    if "total" not in tokens or count(tokens["total"]) != total(given, output):
        output = total(output, count(tokens.get("reasoning")))
    return Tokens(given, cached, output)
