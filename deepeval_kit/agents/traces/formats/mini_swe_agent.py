"""mini-swe-agent's trajectories: tool calls or fenced commands, in a document or a bare list of messages."""

import re
from collections.abc import Iterable

from deepeval_kit.agents.event import Event
from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.tokens import Tokens, openai_tokens
from deepeval_kit.agents.traces.values import (
    Record,
    amount,
    first,
    identifier,
    is_list,
    mapping,
    moment,
    nonzero,
    objects,
    string,
    text_of,
)

_SUBMIT = re.compile("COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT|MINI_SWE_AGENT_FINAL_OUTPUT")
_FENCED = re.compile(r"```(?:mswea_bash_command|bash)[ \t\r]*\n(.*?)(\n```|\Z)", re.DOTALL)
_RETURN_CODE = re.compile(r"\s*(?:<exception>.*?</exception>\s*)?<returncode>(-?\d+)</returncode>", re.DOTALL)
_TIMED_OUT = re.compile(r"\s*The last command <command>.*</command> timed out", re.DOTALL)


def recognises(record: Record) -> bool:
    if string(record.get("trajectory_format")).startswith("mini-swe-agent"):
        return True
    if "mini_version" in mapping(record.get("info")):
        return True
    return any(map(_is_own_message, [record] if "role" in record else objects(record.get("messages"))))


def _is_own_message(message: Record) -> bool:
    if "actions" in mapping(message.get("extra")):
        return True
    text = text_of(message.get("content"))
    if message.get("role") == "assistant":
        return "```mswea_bash_command" in text or bool("```bash" in text and _SUBMIT.search(text))
    return message.get("role") == "user" and bool(_RETURN_CODE.match(text))


def read(records: Iterable[Record], out: Builder) -> None:
    waiting: list[tuple[str, Event]] = []
    for number, record in enumerate(records):
        if not is_list(record.get("messages")):
            out.spend(Tokens(), _message(record, "", waiting, out))
            continue
        info = mapping(record.get("info"))
        config = mapping(info.get("config"))
        model = mapping(config.get("model"))
        out.setting(model.get("model_name"), mapping(config.get("environment")).get("cwd"))
        costs = [_message(message, str(number), waiting, out) for message in objects(record["messages"])]
        waiting.clear()
        cost = amount(mapping(info.get("model_stats")).get("instance_cost"))
        if cost is None and any(costs):
            cost = sum(filter(None, costs))
        # With this setting, a model that has no known price is recorded as free.
        out.spend(Tokens(), None if not cost and model.get("cost_tracking") == "ignore_errors" else cost)
        if string(info.get("exit_status")) not in ("", "Submitted"):
            out.run_error(info["exit_status"])


def _message(message: Record, run: str, waiting: list[tuple[str, Event]], out: Builder) -> float | None:
    """Returns the message's cost."""
    role, extra, text = message.get("role"), mapping(message.get("extra")), text_of(message.get("content"))
    time = out.clock(moment(extra.get("timestamp", message.get("timestamp"))), run)
    if usage := mapping(mapping(extra.get("response")).get("usage") or message.get("usage")):
        out.spend(openai_tokens(usage))
    if role == "assistant" or "actions" in extra:
        out.say("message", text, time)
        waiting[:] = [
            (identifier(action.get("tool_call_id")), out.call("bash", {"command": action.get("command")}, start=time))
            for action in _actions(extra, text)
        ]
    elif waiting and (role in ("tool", "user") or "returncode" in extra):
        id = identifier(first(message, "tool_call_id", "call_id"))
        _, call = waiting.pop(next((at for at, (asked, _) in enumerate(waiting) if asked == id), 0))
        out.answer(call, extra.get("raw_output") or text, _failed(call, extra, text), time)
    elif role == "user":
        out.say("prompt", text, time)
    elif role == "exit":
        out.say("message", string(extra.get("submission")), time)
    elif role != "system":
        out.skip(message, role)
    return amount(extra.get("cost"))


def _actions(extra: Record, text: str) -> Iterable[Record]:
    if "actions" in extra:
        return objects(extra["actions"])
    # A reply with no command, or with several, is refused and nothing runs.
    commands = [command for command, closed in _FENCED.findall(text) if closed]
    return [{"command": commands[0].strip()}] if len(commands) == 1 else []


def _failed(call: Event, extra: Record, text: str) -> bool | None:
    shown = _RETURN_CODE.match(text)
    failed = nonzero(extra.get("returncode", shown and shown[1]))
    # Submitting ends the run before a return code is taken, and is recorded as not executed.
    if _SUBMIT.search(call.target) and (failed is None or extra.get("exception_info") == "action was not executed"):
        return False
    return True if failed is None and _TIMED_OUT.match(text) else failed
