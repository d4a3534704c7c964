"""SWE-agent's `.traj`. Its `history` repeats its `trajectory`, and gives the calls only where that is absent."""

import re
from collections.abc import Iterable

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.tokens import Tokens
from deepeval_kit.agents.traces.values import (
    Record,
    count,
    first,
    is_list,
    mapping,
    objects,
    parsed,
    string,
    text_of,
)

_NAMES_A_FILE = ("open", "create", "filemap")
_ON_THE_OPEN_FILE = ("edit", "insert", "append", "goto", "scroll_up", "scroll_down")
_SEARCHES = ("find_file", "search_dir", "search_file")
_WORD = re.compile(r""""([^"]*)"|'([^']*)'|(\S+)""")


def recognises(record: Record) -> bool:
    return (
        "action" in next(objects(record.get("trajectory")), {})
        or any(
            "role" in message and ("agent" in message or "action" in message or "message_type" in message)
            for message in objects(record.get("history"))
        )
        or (is_list(record.get("trajectory")) and is_list(record.get("history")))
    )


def read(records: Iterable[Record], out: Builder) -> None:
    out.trace.marks_failures = False
    for record in records:
        if not recognises(record):
            out.skip(record)
            continue
        info = mapping(record.get("info"))
        stats = mapping(info.get("model_stats"))
        tokens = Tokens(count(stats.get("tokens_sent")), None, count(stats.get("tokens_received")))
        out.spend(tokens, stats.get("instance_cost"))
        config = mapping(parsed(record.get("replay_config")))
        out.setting(mapping(mapping(config.get("agent")).get("model")).get("name"))
        prompts = (message for message in _history(record) if message.get("role") == "user")
        out.say("prompt", text_of(next(prompts, {}).get("content")))
        has_steps = next(objects(record.get("trajectory")), None) is not None
        _steps(objects(record["trajectory"]) if has_steps else _steps_of_history(record), out)
        if "exit_" in string(info.get("exit_status")):
            out.run_error(info["exit_status"])


def _history(record: Record) -> Iterable[Record]:
    return (message for message in objects(record.get("history")) if not message.get("is_demo"))


def _steps_of_history(record: Record) -> Iterable[Record]:
    step: Record = {}
    for message in _history(record):
        if message.get("role") == "assistant":
            yield step
            step = {"thought": first(message, "thought", "content"), "action": message.get("action")}
        elif step:
            step.setdefault("observation", message.get("content"))
    yield step


def _steps(steps: Iterable[Record], out: Builder) -> None:
    open_file = ""
    for step in steps:
        state = mapping(parsed(step.get("state")))
        out.setting(folder=state.get("working_dir"))
        out.say("message", text_of(step.get("thought")))
        if action := string(step.get("action")).strip():
            if string(state.get("open_file")) not in ("", "n/a"):
                open_file = state["open_file"]
            tool, arguments = _described(action, open_file)
            if tool in ("open", "create"):
                open_file = arguments["path"]
            out.answer(out.call(tool, arguments), step.get("observation"))


def _described(action: str, open_file: str) -> tuple[str, Record]:
    """An action is one of SWE-agent's own commands, or else a shell command."""
    words = ["".join(groups) for groups in _WORD.findall(action.partition("\n")[0])]
    tool, one, two = [*words, "", ""][:3]
    if tool == "str_replace_editor":
        return tool, {"command": one, "path": two, "action": action}
    if tool in _NAMES_A_FILE:
        return tool, {"path": one}
    if tool in _ON_THE_OPEN_FILE:
        return tool, {"path": open_file, "action": action}
    if tool in _SEARCHES:
        return tool, {"pattern": one, "path": two or (open_file if tool == "search_file" else "")}
    return ("submit", {}) if tool == "submit" else ("bash", {"command": action})
