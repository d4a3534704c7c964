"""OpenTelemetry spans that follow the GenAI conventions."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from deepeval_kit.agents.event import Event
from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.formats import otel_messages
from deepeval_kit.agents.traces.formats.otel_messages import Part
from deepeval_kit.agents.traces.formats.otel_spans import Span, holds_spans, spans_of
from deepeval_kit.agents.traces.tokens import Tokens
from deepeval_kit.agents.traces.values import (
    Record,
    amount,
    count,
    first,
    identifier,
    parsed,
    string,
    text_of,
)
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.text import clean_text, shown

_ARGUMENTS = (
    "gen_ai.tool.call.arguments",
    "gen_ai.tool.args",
    "gcp.vertex.agent.tool_call_args",
    "input.value",
    "input",
)
_RESULT = ("gen_ai.tool.call.result", "gen_ai.output", "gcp.vertex.agent.tool_response", "output.value", "output")


@dataclass
class _Seen:
    """What must be remembered of spans, which come in any order. Each model call repeats the conversation so far."""

    parents: dict[str, str] = field(default_factory=dict)
    tokens: dict[str, Tokens] = field(default_factory=dict)
    costs: dict[str, float] = field(default_factory=dict)
    agents: dict[str, str] = field(default_factory=dict)
    calls: dict[str, Event] = field(default_factory=dict)
    call_ids: dict[tuple[str, str], Event] = field(default_factory=dict)
    parts: dict[tuple[str, str, str], tuple[float | None, Part]] = field(default_factory=dict)

    def ancestors(self, id: str) -> Iterator[str]:
        passed = {id}
        while (id := self.parents.get(id, "")) and id not in passed:
            passed.add(id)
            yield id

    def innermost(self, ids: Iterable[str]) -> list[str]:
        ids = list(ids)
        outer: set[str] = set()
        for id in ids:
            for ancestor in self.ancestors(id):
                # What a tool spends is no part of the model call that asked for it.
                if ancestor in outer or ancestor in self.calls:
                    break
                outer.add(ancestor)
        return [id for id in ids if id not in outer]


def recognises(record: Record) -> bool:
    return holds_spans(record)


def read(records: Iterable[Record], out: Builder) -> None:
    seen = _Seen()
    is_genai = False
    for record in records:
        if not holds_spans(record):
            out.skip(record)
        for span in spans_of(record):
            # An exporter that retries sends a span twice.
            if (id := span.id or str(len(seen.parents))) not in seen.parents:
                seen.parents[id] = span.parent
                is_genai = is_genai or any(key.startswith("gen_ai.") for key in span.attributes)
                _span(span, id, seen, out)
    if seen.parents and not is_genai:
        message = "no span has `gen_ai.` attributes, so calls cannot be told from other work"
        raise InputError(Problem(shown(out.path), message, "Export spans that follow the GenAI conventions."))
    # Wrappers repeat the usage of the spans inside them.
    for id in seen.innermost(seen.tokens):
        out.spend(seen.tokens[id])
    for id in seen.innermost(seen.costs):
        out.spend(Tokens(), seen.costs[id])
    _subagents(seen, out)
    _conversation(seen, out)
    out.sort_by_time()


def _span(span: Span, id: str, seen: _Seen, out: Builder) -> None:
    attributes = span.attributes
    out.clock(span.start, span.trace)
    out.clock(span.end, span.trace)
    operation = attributes.get("gen_ai.operation.name") or span.name.partition(" ")[0]
    if operation == "execute_tool" or ("gen_ai.tool.name" in attributes and "gen_ai.operation.name" not in attributes):
        _tool(span, id, seen, out)
        return
    if operation == "invoke_agent":
        seen.agents[id] = string(attributes.get("gen_ai.agent.name")) or span.name
    out.setting(first(attributes, "gen_ai.request.model", "gen_ai.response.model"))
    usage = {key.removeprefix("gen_ai.usage."): value for key, value in attributes.items()}
    usage = {key: value for key, value in usage.items() if key not in attributes}
    tokens = Tokens(
        count(first(usage, "input_tokens", "prompt_tokens")),
        count(first(usage, "cache_read.input_tokens", "cache_read_input_tokens")),
        count(first(usage, "output_tokens", "completion_tokens")),
    )
    if tokens != Tokens():
        seen.tokens[id] = tokens
    if costs := [cost for key in ("input_cost", "output_cost") if (cost := amount(usage.get(key))) is not None]:
        seen.costs[id] = sum(costs)
    elif (cost := amount(usage.get("cost"))) is not None:
        seen.costs[id] = cost
    if span.failed and "gen_ai.request.model" in attributes:
        out.run_error(attributes.get("error.type") or f"{span.name} failed")
    for time, parts in ((span.start, otel_messages.inputs(attributes)), (span.end, otel_messages.outputs(attributes))):
        for part in parts:
            key = (span.trace, part.kind, f"{part.id} {part.tool} {text_of(parsed(part.content))}")
            if key not in seen.parts or (time or 0) < (seen.parts[key][0] or 0):
                seen.parts[key] = (time, part)


def _tool(span: Span, id: str, seen: _Seen, out: Builder) -> None:
    attributes = span.attributes
    tool = string(attributes.get("gen_ai.tool.name")) or span.name.removeprefix("execute_tool ")
    # Google's ADK adds this span beside those of parallel calls.
    if tool == "(merged tools)":
        return
    call_id = identifier(attributes.get("gen_ai.tool.call.id"))
    same = seen.call_ids.get((span.trace, call_id))
    if same and same.tool == tool and _overlap(same, span):
        # Two libraries each made a span of one call.
        same.failed = same.failed or span.failed
        return
    seen.calls[id] = call = out.call(tool, first(attributes, *_ARGUMENTS), start=span.start)
    out.answer(call, first(attributes, *_RESULT), span.failed, span.end)
    if call_id:
        seen.call_ids[span.trace, call_id] = call


def _overlap(call: Event, span: Span) -> bool:
    return (call.start or 0) < (span.end or 0) and (span.start or 0) < (call.end or 0)


def _subagents(seen: _Seen, out: Builder) -> None:
    """An agent's span is a spawn if it lies within that of another agent, and not of its own wrapper."""
    names = {id: "".join(filter(str.isalnum, name.lower())) for id, name in seen.agents.items()}
    spawns = set()
    for id in names:
        outer = next((ancestor for ancestor in seen.ancestors(id) if ancestor in names or ancestor in seen.calls), None)
        if outer and names.get(outer) != names[id]:
            spawns.add(id)
    if names:
        out.spawned(len(spawns))
    for id, call in seen.calls.items() if spawns else ():
        call.agent = next((clean_text(seen.agents[each]) for each in seen.ancestors(id) if each in spawns), "")


def _conversation(seen: _Seen, out: Builder) -> None:
    """Messages, and the calls of traces whose tools have no spans."""
    calls = dict(seen.call_ids)
    for (trace, _, _), (time, part) in seen.parts.items():
        if part.kind == "prompt" or part.kind == "message":
            out.say(part.kind, part.content, time)
        elif part.kind == "call" and not seen.calls:
            calls[trace, part.id] = out.call(part.tool, part.content, start=time)
        elif part.kind == "call" and (call := calls.get((trace, part.id))) and not call.target:
            out.describe(call, part.content)
    for (trace, _, _), (_, part) in seen.parts.items():
        if part.kind == "result" and (call := calls.get((trace, part.id))) and not call.text:
            out.answer(call, part.content, call.failed, call.end)
