"""Small synthetic traces."""

import json
import subprocess

from deepeval_kit.agents.event import Event, Trace
from tests.project import COMMAND


def bash(command, result="", failed=False):
    return Event("call", "Bash", command, {"command": command}, result, failed)


def call(tool, result="", failed=False, **arguments):
    return Event("call", tool, str(next(iter(arguments.values()), "")), arguments, result, failed)


def said(text):
    return Event("message", text=text)


def trace(*events, folder=None):
    return Trace("test", list(events), folder=folder)


def save(path, *events):
    """As a list of chat messages."""
    messages = [{"role": "user", "content": "Fix the bug."}]
    for number, event in enumerate(events):
        if event.kind == "message":
            messages.append({"role": "assistant", "content": event.text})
            continue
        function = {"name": event.tool, "arguments": json.dumps(event.arguments)}
        made = {"id": str(number), "type": "function", "function": function}
        messages.append({"role": "assistant", "content": None, "tool_calls": [made]})
        messages.append({"role": "tool", "tool_call_id": str(number), "content": event.text})
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(messages))
    return path


def command(*words, cwd):
    return subprocess.run([*COMMAND, *map(str, words)], cwd=cwd, capture_output=True, text=True, timeout=120)
