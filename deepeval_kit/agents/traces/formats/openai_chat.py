"""Chat messages: a list, one a line, an object with `messages`, or completions with their usage."""

from collections.abc import Iterable

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.formats import openai_responses
from deepeval_kit.agents.traces.tokens import openai_tokens
from deepeval_kit.agents.traces.values import (
    Record,
    first,
    identifier,
    mapping,
    objects,
    string,
    text_of,
)

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")


def recognises(record: Record) -> bool:
    return any(message.get("role") in _ROLES for message in _messages(record))


def read(records: Iterable[Record], out: Builder) -> None:
    out.trace.marks_failures = False
    for record in records:
        out.setting(record.get("model"))
        if usage := mapping(record.get("usage")):
            out.spend(openai_tokens(usage))
        elif openai_responses.recognises(record):
            openai_responses.add_item(record, out)
        elif not recognises(record):
            out.skip(record)
            continue
        for message in _messages(record):
            if message is not record and "usage" in message and not usage:
                out.spend(openai_tokens(mapping(message["usage"])))
            _add(message, out)


def _messages(record: Record) -> Iterable[Record]:
    if "role" in record:
        yield record
    yield from objects(first(record, "messages", "traj"))
    if choice := next(objects(record.get("choices")), None):
        yield mapping(choice.get("message"))


def _add(message: Record, out: Builder) -> None:
    role, content = message.get("role"), message.get("content")
    if role in ("tool", "function"):
        out.answer(out.claim(identifier(message.get("tool_call_id"))), content)
    elif role in ("user", "assistant"):
        said = content if isinstance(content, str) else [part for part in objects(content) if "text" in part]
        out.say("prompt" if role == "user" else "message", text_of(said))
        for call in [*objects(message.get("tool_calls")), *objects([message.get("function_call")])]:
            function = mapping(first(call, "function", "custom")) or call
            arguments = first(function, "arguments", "args", "input")
            out.call(string(function.get("name")), arguments, id=identifier(call.get("id")))
        # Anthropic's messages look the same from outside, and would otherwise seem to hold no calls.
        for part in objects(content):
            if part.get("type") == "tool_use":
                out.call(string(part.get("name")), part.get("input"), id=identifier(part.get("id")))
            elif part.get("type") == "tool_result":
                out.trace.marks_failures = True
                answered = out.claim(identifier(part.get("tool_use_id")))
                out.answer(answered, part.get("content"), part.get("is_error") is True)
    elif openai_responses.recognises(message):
        openai_responses.add_item(message, out)
    elif role not in _ROLES:
        out.skip(message, role)
