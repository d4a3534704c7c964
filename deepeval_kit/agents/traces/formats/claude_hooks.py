"""The payloads of Claude Code's hooks, stamped with `ts` in epoch milliseconds or not at all."""

from collections.abc import Iterable

from deepeval_kit.agents.event import Event
from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.formats.claude_messages import SPAWNING_TOOLS
from deepeval_kit.agents.traces.targets import target_of
from deepeval_kit.agents.traces.values import (
    Record,
    first,
    identifier,
    mapping,
    stamp,
    string,
)

_CALL_EVENTS = ("PreToolUse", "PostToolUse", "PostToolUseFailure")
# These can come long before the first prompt, or long after the last reply.
_OUTSIDE_THE_WORK = ("SessionStart", "SessionEnd", "Notification")
_KNOWN = ("SubagentStop", "PermissionRequest", "PostCompact")


def recognises(record: Record) -> bool:
    return "hook_event_name" in record


def read(records: Iterable[Record], out: Builder) -> None:
    out.trace.marks_compactions = True
    answered: dict[str, Event] = {}
    started = 0
    for record in records:
        name, agent = record.get("hook_event_name"), string(record.get("agent_id"))
        out.setting(record.get("model"), record.get("cwd"))
        if name in _OUTSIDE_THE_WORK:
            continue
        time = out.clock(stamp(first(record, "ts", "timestamp")), string(record.get("session_id")))
        if name in _CALL_EVENTS:
            _call(record, time, answered, out)
        elif name == "UserPromptSubmit":
            out.say("prompt", string(record.get("prompt")), time)
        elif name == "Stop":
            out.say("message", string(record.get("last_assistant_message")), time)
        elif name == "StopFailure":
            out.run_error(record.get("error"))
        elif name == "PreCompact":
            out.say("compaction", "", time, agent)
        elif name == "SubagentStart":
            started += 1
        elif name not in _KNOWN:
            out.skip(record, name)
    # A recorder may not have been listening for SubagentStart.
    out.spawned(started or sum(call.tool in SPAWNING_TOOLS and not call.failed for call in out.trace.events))
    out.sort_by_time()


def _call(record: Record, time: float | None, answered: dict[str, Event], out: Builder) -> None:
    """A call's two events can arrive in either order, twice, or alone."""
    tool, arguments = string(record.get("tool_name")), record.get("tool_input")
    given = identifier(record.get("tool_use_id"))
    # Older versions give no id.
    id = f"{string(record.get('session_id'))} {given or (tool, target_of(mapping(arguments)))}"
    opens = record["hook_event_name"] == "PreToolUse"
    if id in answered:
        if opens and time is not None:
            answered[id].start = min(time, answered[id].start or time)
        return
    if not out.awaits(id) or (opens and not given):
        out.call(tool, arguments, id=id, start=time, agent=string(record.get("agent_id")))
    if not opens and (call := out.claim(id)):
        failed = record["hook_event_name"] == "PostToolUseFailure"
        out.answer(call, record.get("error" if failed else "tool_response"), failed, time)
        if given:
            answered[id] = call
