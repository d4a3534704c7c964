"""Claude Code's settings file: our entries are added and taken out, and everything else is kept."""

import json
import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import read_text
from deepeval_kit.core.files.json_values import parse_json
from deepeval_kit.core.files.text import shown

RECORDER = ".claude/deepeval-kit/recorder.py"
TOOL_EVENTS = ("PreToolUse", "PostToolUse", "PostToolUseFailure")
EVENTS = ("UserPromptSubmit", *TOOL_EVENTS, "SubagentStart", "SubagentStop", "PreCompact", "Stop")

_TIMEOUT_SECONDS = 5
_REMEDY = "Mend the file, which has not been changed."


@dataclass
class HookSettings:
    path: Path
    values: dict[str, Any]
    indent: str = "  "
    newline: str = "\n"

    @classmethod
    def read(cls, path: Path) -> "HookSettings":
        if not path.exists() or not (text := read_text(path)).strip():
            return cls(path, {})
        problems = Problems()
        # This parser names the line of a fault, and notices a repeated key, which saving would drop.
        parse_json(text, shown(path), problems)
        problems.raise_any()
        try:
            values = json.loads(text)
        except json.JSONDecodeError as error:
            raise InputError(
                Problem(shown(path), f"this is not valid JSON: {error.msg}", _REMEDY, error.lineno)
            ) from None
        if fault := _fault_in(values):
            raise InputError(Problem(shown(path), fault, _REMEDY))
        indent = re.search(r"^[ \t]+(?=\")", text, re.MULTILINE)
        return cls(path, values, indent[0] if indent else "  ", "\r\n" if b"\r\n" in path.read_bytes() else "\n")

    def commands(self) -> dict[str, list[str]]:
        """Ours, by event."""
        found = {
            event: [hook["command"] for group in groups for hook in group.get("hooks", []) if _is_ours(hook)]
            for event, groups in self.values.get("hooks", {}).items()
        }
        return {event: commands for event, commands in found.items() if commands}

    def add(self, command: str) -> bool:
        """Whether anything changed."""
        if self.commands() == {event: [command] for event in EVENTS}:
            return False
        self.remove()
        for event in EVENTS:
            hook = {"type": "command", "command": command, "timeout": _TIMEOUT_SECONDS}
            group = {"matcher": "*", "hooks": [hook]} if event in TOOL_EVENTS else {"hooks": [hook]}
            self.values.setdefault("hooks", {}).setdefault(event, []).append(group)
        return True

    def remove(self) -> bool:
        """Whether anything changed. A group or an event goes only if this is what emptied it."""
        events = self.commands()
        for event in events:
            kept = []
            for group in self.values["hooks"][event]:
                others = [hook for hook in group.get("hooks", []) if not _is_ours(hook)]
                if others or not group.get("hooks"):
                    kept.append({**group, "hooks": others} if others else group)
            self.values["hooks"][event] = kept
            if not kept:
                del self.values["hooks"][event]
        if events and not self.values["hooks"]:
            del self.values["hooks"]
        return bool(events)

    def save(self) -> None:
        text = json.dumps(self.values, indent=self.indent, ensure_ascii=False) + "\n"
        replace_file(self.path, text.replace("\n", self.newline).encode(errors="backslashreplace"))


def replace_file(path: Path, content: bytes) -> None:
    """A reader sees the old file or the new one. A link stays a link, and the permissions stay too."""
    target = path.resolve()
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".deepeval-kit-") as folder:
        draft = Path(folder, target.name)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def _is_ours(hook: object) -> bool:
    return isinstance(hook, dict) and isinstance(command := hook.get("command"), str) and RECORDER in command


def _fault_in(values: object) -> str:
    if not isinstance(values, dict):
        return "the settings are not a JSON object"
    if not isinstance(hooks := values.get("hooks", {}), dict):
        return "`hooks` is not an object with a list for each event"
    for event, groups in hooks.items():
        if not isinstance(groups, list) or not all(
            isinstance(group, dict) and isinstance(group.get("hooks", []), list) for group in groups
        ):
            return f"`hooks.{event}` is not a list of objects, each with a list of `hooks`"
    return ""
