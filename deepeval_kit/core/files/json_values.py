"""JSON and JSON Lines."""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import limits
from deepeval_kit.core.files.node import Node, Numeral, Source, Trail, nearest_line, repeated_key, too_deep
from deepeval_kit.core.files.text import clean_text

# Objects arrive as tuples of pairs, so that a repeated key can still be seen.
_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=Numeral, parse_float=Numeral, parse_constant=Numeral, strict=False
)
# Files that were joined end to end keep their byte-order marks.
_GAP = re.compile(r"[\s\ufeff]*")
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\[\],]|[^\s{}\[\],:"]+', re.DOTALL)


def parse_json(text: str, file: str, problems: Problems, first_line: int = 1) -> list[Node]:
    """Every top-level value. Raises at the first fault of syntax, since nothing after it can be trusted."""
    nodes = []
    line, counted, end = first_line, 0, 0
    while (start := _after_gap(text, end)) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            raw, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise InputError(_syntax_problem(error, file, first_line)) from None
        except RecursionError:
            raise too_deep(file, line) from None
        one_line = text.find("\n", start, end) < 0
        source = Source.on_line(file, line) if one_line else Source(file, _locator(text[start:end], line))
        nodes.append(Node(_build(raw, (), source, problems), source))
    return nodes


def parse_json_lines(text: str, file: str, problems: Problems) -> list[Node]:
    """The value on each line. Malformed lines are recorded, and the rest are still returned."""
    nodes: list[Node] = []
    malformed = 0
    # Not splitlines(): U+2028 and its kin may stand unescaped in a JSON string.
    for number, line in enumerate(text.split("\n"), 1):
        try:
            nodes += parse_json(line, file, problems, number)
        except InputError as error:
            problems.extend(error.problems)
            malformed += 1
        if malformed == limits.MALFORMED_LINES:
            problems.add(file, f"reading stopped after {malformed} malformed lines", "Check the format.", number)
            break
    return nodes


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _build(raw: object, trail: Trail, source: Source, problems: Problems) -> object:
    if isinstance(raw, str):
        return clean_text(raw)
    if not isinstance(raw, list | tuple):
        return raw
    if len(trail) >= limits.NESTING:
        raise too_deep(source.file, source.locate(trail))
    if isinstance(raw, list):
        return [_build(value, (*trail, index), source, problems) for index, value in enumerate(raw)]
    fields: dict[str, object] = {}
    for raw_key, value in raw:
        key = clean_text(raw_key)
        if key in fields:
            problems.extend([repeated_key(source.file, key, source.locate((*trail, key)))])
        fields[key] = _build(value, (*trail, key), source, problems)
    return fields


def _syntax_problem(error: json.JSONDecodeError, file: str, first_line: int) -> Problem:
    rest = error.doc[error.pos :].lstrip()
    if not rest or error.msg.startswith("Unterminated"):
        remedy = "Close the quote or bracket; the text may have been cut short."
    elif rest[0] in "]}" and error.doc[: error.pos].rstrip().endswith(","):
        remedy = "Remove the comma before the closing bracket."
    elif rest[0] in "'“‘":
        remedy = 'Use straight double quotes (").'
    elif rest[0] in "#/":
        remedy = "Remove the comment, which JSON does not allow."
    else:
        remedy = "Check the quotes, commas and brackets there."
    reason = error.msg.removesuffix(" at").removesuffix(" starting")
    message = f"this is not valid JSON: {reason[0].lower()}{reason[1:]} at column {error.colno}"
    return Problem(file, message, remedy, first_line + error.lineno - 1)


def _locator(text: str, first_line: int) -> Callable[[Trail], int]:
    """The fast parser gives no lines, so they are found by a second pass when one is first needed."""
    lines = cache(lambda: dict(_lines_of_values(text, first_line)))
    return lambda trail: nearest_line(lines(), trail)


def _lines_of_values(text: str, line: int) -> Iterator[tuple[Trail, int]]:
    yield (), line
    trail: list[str | int] = []
    counted, member_is_next = 0, False
    for match in _TOKEN.finditer(text):
        token = match[0]
        if member_is_next and token not in ("]", "}"):
            line, counted = line + text.count("\n", counted, match.start()), match.start()
            trail[-1] = trail[-1] + 1 if isinstance(trail[-1], int) else clean_text(_DECODER.decode(token))
            yield tuple(trail), line
        member_is_next = token in ("[", "{", ",")
        if token in ("[", "{"):
            trail.append(-1 if token == "[" else "")
        elif token in ("]", "}"):
            trail.pop()
