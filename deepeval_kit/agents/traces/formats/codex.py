"""The output of `codex exec --json`, for one invocation or several."""

from collections.abc import Iterable

from deepeval_kit.agents.event import Event
from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.tokens import Tokens, openai_tokens
from deepeval_kit.agents.traces.values import (
    Record,
    first,
    identifier,
    mapping,
    nonzero,
    objects,
    string,
)

_ITEM_EVENTS = ("item.started", "item.updated", "item.completed")
_CALLS = ("command_execution", "file_change", "mcp_tool_call", "web_search", "collab_tool_call")
_NOT_ARGUMENTS = ("id", "type", "status", "aggregated_output", "exit_code", "agents_states", "results")


def recognises(record: Record) -> bool:
    return record.get("type") in ("thread.started", "turn.started", "turn.completed", "turn.failed", *_ITEM_EVENTS)


def read(records: Iterable[Record], out: Builder) -> None:
    out.spawned(0)
    thread = ""
    totals: dict[str, Tokens] = {}
    finished: set[str] = set()
    running: dict[str, Event] = {}
    for record in records:
        kind = record.get("type")
        if kind in _ITEM_EVENTS:
            item = mapping(record.get("item"))
            if (id := identifier(item.get("id"))) not in finished:
                _item(item, id, kind == "item.completed", running, out)
            if id and kind == "item.completed":
                finished.add(id)
        elif kind == "thread.started":
            # Item ids start again in each invocation.
            thread, finished, running = string(record.get("thread_id")), set(), {}
        elif kind == "turn.completed":
            now, before = openai_tokens(mapping(record.get("usage"))), totals.get(thread, Tokens())
            if any(now) or not any(before):
                # Usage is the thread's running total. If it falls, the count began again.
                growth = now.minus(before)
                out.spend(now if any((part or 0) < 0 for part in growth) else growth)
                totals[thread] = now
        elif kind in ("turn.failed", "error"):
            out.run_error(mapping(record.get("error")).get("message") or record.get("message"))
        elif kind != "turn.started":
            out.skip(record)
    for call in out.trace.calls:
        if call.failed is None:
            out.notes.add("Calls with no result", call.tool)


def _item(item: Record, id: str, complete: bool, running: dict[str, Event], out: Builder) -> None:
    kind = item.get("type")
    if kind in _CALLS:
        tool, arguments, target = _described(item)
        if not complete:
            if id not in running:
                running[id] = out.call(tool, arguments, target=target)
            return
        if call := running.pop(id, None):
            # A search's query is known only at its end.
            out.describe(call, arguments, target)
        failed = item.get("status") in ("failed", "declined") or bool(
            nonzero(item.get("exit_code")) or item.get("error")
        )
        result = first(item, "aggregated_output", "error", "result", "results", "agents_states")
        out.answer(call or out.call(tool, arguments, target=target), mapping(result).get("content") or result, failed)
        if tool == "spawn_agent" and not failed:
            out.spawned()
    elif complete and kind == "agent_message":
        out.say("message", string(item.get("text")))
    elif complete and kind == "error":
        out.notes.add("Warnings from Codex", string(item.get("message")))
    elif complete and kind not in ("reasoning", "todo_list"):
        out.skip(item)


def _described(item: Record) -> tuple[str, object, str]:
    kind = item["type"]
    if kind == "mcp_tool_call":
        return f"mcp__{string(item.get('server'))}__{string(item.get('tool'))}", item.get("arguments"), ""
    arguments = {key: value for key, value in item.items() if key not in _NOT_ARGUMENTS}
    if kind == "collab_tool_call":
        return string(item.get("tool")) or kind, arguments, ""
    if kind == "file_change":
        return kind, arguments, next((string(change.get("path")) for change in objects(item.get("changes"))), "")
    return kind, arguments, string(mapping(item.get("action")).get("url"))
