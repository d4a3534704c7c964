"""What a call was aimed at, whatever its tool calls that argument."""

import shlex

from deepeval_kit.agents.traces.values import Record

_KEYS = (
    *("file_path", "filePath", "notebook_path", "command", "cmd", "keystrokes", "url", "pattern", "query"),
    *("path", "filename", "file_name", "file", "q", "queries", "urls", "code", "patch", "patchText", "input"),
    "description",
)
_EDITOR_COMMANDS = ("view", "create", "str_replace", "insert", "undo_edit")


def target_of(arguments: Record) -> str:
    for key in _KEYS:
        if not (value := arguments.get(key)):
            continue
        if isinstance(value, str):
            is_editor = key == "command" and value in _EDITOR_COMMANDS and isinstance(arguments.get("path"), str)
            return str(arguments["path"]) if is_editor else value
        if isinstance(value, list) and all(isinstance(word, str) for word in value):
            return shlex.join(value) if key in ("command", "cmd") else "\n".join(value)
    return ""


def says_more_than_target(arguments: Record) -> bool:
    """Whether the arguments are needed to tell a read from a write, or to name every file."""
    return "changes" in arguments or ("command" in arguments and "path" in arguments)
