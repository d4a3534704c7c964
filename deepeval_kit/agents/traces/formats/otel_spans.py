"""Spans, from OTLP, Tempo, an SDK's dump or a bare map of attributes."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from deepeval_kit.agents.traces.values import (
    Record,
    first,
    identifier,
    is_list,
    mapping,
    moment,
    objects,
    string,
)

_CONTAINERS = ("resourceSpans", "batches", "scopeSpans", "instrumentationLibrarySpans", "spans")
_DEEPEST = 10


class Span(NamedTuple):
    """`id` and `parent` are unique across traces, and empty where the span has none."""

    trace: str
    id: str
    parent: str
    name: str
    start: float | None
    end: float | None
    failed: bool | None
    attributes: Record


def holds_spans(record: Record) -> bool:
    return any(is_list(record.get(key)) for key in _CONTAINERS) or _is_span(record) or _is_attributes(record)


def spans_of(record: Record, depth: int = 0) -> Iterator[Span]:
    if _is_span(record):
        yield _span(record)
    elif _is_attributes(record):
        yield Span("", "", "", "", None, None, True if record.get("error.type") else None, record)
    elif depth < _DEEPEST:
        for key in _CONTAINERS:
            for inner in objects(record.get(key)):
                yield from spans_of(inner, depth + 1)


def _is_span(record: Record) -> bool:
    has_id = "spanId" in record or "span_id" in record or "span_id" in mapping(record.get("context"))
    return has_id or "startTimeUnixNano" in record or _is_attributes(mapping(record.get("attributes")))


def _is_attributes(record: Record) -> bool:
    return any(key.startswith("gen_ai.") for key in record)


def _span(span: Record) -> Span:
    context = mapping(span.get("context")) or span
    trace = identifier(first(context, "traceId", "trace_id"))
    id = identifier(first(context, "spanId", "span_id"))
    parent = first(span, "parentSpanId", "parent_span_id", "parent_id") or mapping(span.get("parent")).get("span_id")
    attributes = mapping(span.get("attributes")) or _pairs(span.get("attributes"), 0)
    code = first(mapping(span.get("status")), "code", "status_code")
    return Span(
        trace,
        id and f"{trace} {id}",
        identifier(parent) and f"{trace} {identifier(parent)}",
        string(span.get("name")),
        moment(first(span, "startTimeUnixNano", "start_time"), 1e9) or None,
        moment(first(span, "endTimeUnixNano", "end_time"), 1e9) or None,
        code in (2, "2") or string(code).upper().endswith("ERROR") or bool(attributes.get("error.type")),
        attributes,
    )


def _pairs(pairs: object, depth: int) -> Record:
    return {string(pair.get("key")): _value(pair.get("value"), depth) for pair in objects(pairs)}


def _value(wrapped: object, depth: int) -> Any:
    if not isinstance(wrapped, dict) or depth > _DEEPEST:
        return wrapped
    if "arrayValue" in wrapped:
        return [_value(item, depth + 1) for item in objects(mapping(wrapped["arrayValue"]).get("values"))]
    if "kvlistValue" in wrapped:
        return _pairs(mapping(wrapped["kvlistValue"]).get("values"), depth + 1)
    return next(iter(wrapped.values()), None)
