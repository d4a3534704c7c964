"""YAML, built from the parser's events.

PyYAML's own loaders turn 010 into 8 and `no` into False, keep the last of two equal keys, and overflow the C stack
on deep nesting. Here scalars stay as they were typed, no tag builds an object, and limits apply during the parse.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import yaml

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import limits
from deepeval_kit.core.files.node import Node, Source, Trail, nearest_line, quoted, repeated_key, too_deep
from deepeval_kit.core.files.text import clean_text

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = {"", "~", "null", "Null", "NULL"}
_TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "timestamp", "seq", "map"))}
_QUOTE_IT = "put text in quotes if it holds ': ' or begins with a sign such as { [ * ! or @."


def parse_yaml(text: str, file: str, problems: Problems) -> list[Node]:
    """Every document that is not empty. Raises at the first fault of syntax."""
    events = yaml.parse(text, Loader=_PARSER)
    builder = _Builder(events, file, problems)
    try:
        documents = [builder.document() for event in events if isinstance(event, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in (error.problem or ""):  # libyaml reads ahead, and may reach its own limit first.
            raise too_deep(file, error.problem_mark.line + 1 if error.problem_mark else 1) from None
        raise InputError(_syntax_problem(error, text, file)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        message = f"YAML does not allow the control character U+{error.character:04X}"
        raise InputError(Problem(file, message, "Remove it.", line)) from None
    return [document for document in documents if document.value is not None]


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    unclosed = "quoted scalar" in (error.context or "") or "simple key" in (error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    lines = text.split("\n")
    index = min(mark.line if mark else 0, len(lines) - 1)
    if lines[index].lstrip(" ").startswith("\t"):
        remedy = "Indent with spaces, not tabs."
    elif re.search("[:-]\xa0|^ *\xa0", "\n".join(lines[max(index - 1, 0) : index + 1]), re.MULTILINE):
        remedy = "Replace the no-break spaces on this line or the one before with plain spaces."
    else:
        remedy = f"Check the indentation and quotes, and {_QUOTE_IT}"
    return Problem(file, f"this is not valid YAML: {error.problem}", remedy, index + 1)


class _Builder:
    def __init__(self, events: Iterator[Any], file: str, problems: Problems) -> None:
        self._events, self._file, self._problems = events, file, problems
        self._lines: dict[Trail, int] = {}
        # Each anchor's value, with what an alias to it adds: values, characters and levels.
        self._anchors: dict[str, tuple[object, int, int, int]] = {}
        self._values = self._characters = self._deepest = 0
        self._aliased_values = self._aliased_characters = 0

    def document(self) -> Node:
        event = next(self._events)
        self._lines = {(): _line(event)}
        return Node(self._value(event, ()), Source(self._file, partial(nearest_line, self._lines)))

    def _value(self, event: Any, trail: Trail) -> object:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, len(trail))
        if event.tag not in _TAGS:
            raise self._error(event, f"the YAML tag {quoted(event.tag)} is not allowed", f"Remove it, or {_QUOTE_IT}")
        if event.anchor is None:
            return self._content(event, trail)
        values, characters, deepest, self._deepest = self._values, self._characters, self._deepest, len(trail)
        value = self._content(event, trail)
        size = (self._values - values, self._characters - characters, self._deepest - len(trail))
        self._anchors[event.anchor] = (value, *size)
        self._deepest = max(self._deepest, deepest)
        return value

    def _content(self, event: Any, trail: Trail) -> object:
        self._values += 1
        if isinstance(event, yaml.ScalarEvent):
            self._characters += len(event.value)
            return None if event.implicit[0] and event.value in _NULLS else clean_text(event.value)
        self._reach(len(trail) + 1, event)
        return self._sequence(trail) if isinstance(event, yaml.SequenceStartEvent) else self._mapping(trail)

    def _sequence(self, trail: Trail) -> list[object]:
        entries: list[object] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            step = (*trail, len(entries))
            self._lines[step] = _line(event)
            entries.append(self._value(event, step))
        return entries

    def _mapping(self, trail: Trail) -> dict[str, object]:
        fields: dict[str, object] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(event, "a key is not plain text", f"Write `key: value`, and {_QUOTE_IT}")
            key = clean_text(event.value)
            if key in fields:
                self._problems.extend([repeated_key(self._file, key, _line(event))])
            step = (*trail, key)
            self._lines[step] = _line(event)
            fields[key] = self._value(next(self._events), step)
        return self._merged(fields, event) if "<<" in fields else fields

    def _merged(self, fields: dict[str, object], event: Any) -> dict[str, object]:
        parents = fields.pop("<<")
        for parent in parents if isinstance(parents, list) else [parents]:
            if not isinstance(parent, dict):
                raise self._error(event, "`<<` merges something that has no keys", "Give it an alias to a mapping.")
            fields = parent | fields
        return fields

    def _alias(self, event: Any, depth: int) -> object:
        if event.anchor not in self._anchors:
            message = f"the alias *{event.anchor} has no finished anchor before it"
            raise self._error(event, message, f"Define the anchor first, or {_QUOTE_IT}")
        value, values, characters, levels = self._anchors[event.anchor]
        self._reach(depth + levels, event)
        self._values += values
        self._characters += characters
        self._aliased_values += values
        self._aliased_characters += characters
        if self._aliased_values > limits.ALIAS_VALUES or self._aliased_characters > limits.ALIAS_CHARACTERS:
            limit = f"{limits.ALIAS_VALUES:,} values or {limits.ALIAS_CHARACTERS:,} characters"
            raise self._error(event, f"aliases expand past the limit of {limit}", "Use fewer aliases.")
        return value

    def _reach(self, depth: int, event: Any) -> None:
        if depth > limits.NESTING:
            raise too_deep(self._file, _line(event))
        self._deepest = max(self._deepest, depth)

    def _error(self, event: Any, message: str, remedy: str) -> InputError:
        return InputError(Problem(self._file, message, remedy, _line(event)))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
