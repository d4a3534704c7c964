"""The messages on a model's span, as the conventions' lists or as older numbered attributes."""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from deepeval_kit.agents.traces.values import (
    Record,
    first,
    identifier,
    mapping,
    objects,
    parsed,
    string,
    text_of,
)

_NUMBERED = re.compile(r"gen_ai\.(prompt|completion)\.(\d{1,9})\.(?:tool_calls\.(\d{1,9})\.)?(\w+)")


class Part(NamedTuple):
    kind: Literal["prompt", "message", "call", "result"]
    content: Any
    id: str = ""
    tool: str = ""


def inputs(attributes: Record) -> list[Part]:
    return list(_parts(parsed(attributes.get("gen_ai.input.messages")) or _numbered(attributes, "prompt"), "user"))


def outputs(attributes: Record) -> list[Part]:
    messages = parsed(attributes.get("gen_ai.output.messages")) or _numbered(attributes, "completion")
    if not messages and (text := string(attributes.get("gen_ai.output"))) and '"tool.name"' not in text:
        return [Part("message", text)]
    return list(_parts(messages, "assistant"))


def _numbered(attributes: Record, side: str) -> list[Record]:
    messages: dict[int, Record] = {}
    calls: dict[tuple[int, str], Record] = {}
    for key, value in attributes.items():
        if (match := _NUMBERED.fullmatch(key)) and match[1] == side:
            message = messages.setdefault(int(match[2]), {})
            (calls.setdefault((int(match[2]), match[3]), {}) if match[3] else message)[match[4]] = value
    for (number, _), call in calls.items():
        messages[number]["tool_calls"] = [*objects(messages[number].get("tool_calls")), call]
    return [messages[number] for number in sorted(messages)]


def _parts(messages: object, default_role: str) -> Iterator[Part]:
    for message in objects(messages):
        role, parts = message.get("role", default_role), list(objects(message.get("parts")))
        texts = [text_of(part.get("content")) for part in parts if part.get("type") == "text"]
        text = text_of(texts or message.get("content"))
        if role == "tool" and not parts:
            yield Part("result", text, identifier(message.get("tool_call_id")))
        elif text and role in ("user", "assistant"):
            yield Part("prompt" if role == "user" else "message", text)
        calls = [part for part in parts if part.get("type") == "tool_call"]
        for call in [*calls, *objects(message.get("tool_calls"))]:
            function = mapping(call.get("function")) or call
            yield Part("call", function.get("arguments"), identifier(call.get("id")), string(function.get("name")))
        for part in parts:
            if part.get("type") == "tool_call_response":
                yield Part("result", first(part, "response", "result"), identifier(part.get("id")))
