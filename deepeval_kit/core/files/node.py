"""A value that was read from a file, and knows its line."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import limits

Trail = tuple[str | int, ...]

_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")
_THOUSANDS = re.compile(r"([+-]?[1-9]\d{0,2})([.,])(\d{3})")
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")


class Numeral(str):
    """A JSON number, kept as it was typed: as an id, 1.10 is not 1.1."""


@dataclass(frozen=True, slots=True)
class Source:
    """Where values came from. `locate` gives the line at the end of a trail of keys and indexes.

    A table's rows have a `header_line`, which is where a fault in a column's name belongs.
    """

    file: str
    locate: Callable[[Trail], int]
    header_line: int | None = None
    decimal_comma: bool = False

    @classmethod
    def on_line(cls, file: str, line: int, header_line: int | None = None, decimal_comma: bool = False) -> "Source":
        return cls(file, lambda _: line, header_line, decimal_comma)


@dataclass(frozen=True, slots=True)
class Node:
    """A dict, a list, text, a bool or None. Numbers and dates are text, for the reader to interpret."""

    value: object
    source: Source
    trail: Trail = ()

    @property
    def line(self) -> int:
        return self.source.locate(self.trail)

    @property
    def place(self) -> str:
        return f"{self.source.file}:{self.line}"

    @property
    def is_blank(self) -> bool:
        return self.value in (None, [], {}) or (isinstance(self.value, str) and not self.value.strip())

    @property
    def kind(self) -> str:
        """The value's type, in words for a message."""
        if isinstance(self.value, bool):
            return str(self.value).lower()
        kinds: dict[type, str] = {dict: "a group of keys", list: "a list", Numeral: "a number", str: "text"}
        return kinds.get(type(self.value), "nothing")

    def fields(self) -> dict[str, "Node"]:
        """The values of a dict; empty for anything else."""
        pairs = self.value.items() if isinstance(self.value, dict) else ()
        return {key: Node(value, self.source, (*self.trail, key)) for key, value in pairs}

    def entries(self) -> list["Node"]:
        """The values of a list; empty for anything else."""
        values = self.value if isinstance(self.value, list) else []
        return [Node(value, self.source, (*self.trail, index)) for index, value in enumerate(values)]

    def text(self, name: str) -> str:
        """The value as trimmed text, empty for null. `name` says what it is, should it be something else."""
        if self.value is not None and not isinstance(self.value, str):
            raise self.error(f"{name} is {self.kind}, not text", "Write it as text, in quotes.")
        return _COLOUR_CODE.sub("", self.value or "").replace("\xa0", " ").strip().strip("\ufeff\u200b")

    def number(self, name: str) -> float:
        """The value as a finite number, with a decimal point or comma."""
        typed = self.text(name) if isinstance(self.value, str) else ""
        typed = unicodedata.normalize("NFKC", typed).replace("−", "-").replace("–", "-")
        point = "," if self.source.decimal_comma else "."
        if (groups := _THOUSANDS.fullmatch(typed)) and groups[2] != point:
            remedy = f"Write {groups[1]}{groups[3]} or {groups[1]}{point}{groups[3]}."
            raise self.error(f"{name} {typed} can be read in two ways", remedy)
        if len(typed) < 100 and _NUMBER.fullmatch(typed) and math.isfinite(number := float(typed.replace(",", "."))):
            return number
        found = quoted(typed) if typed else self.kind
        raise self.error(f"{name} is {found}, not a finite number", "Write a number such as 2 or 0.5.")

    def problem(self, message: str, remedy: str) -> Problem:
        return Problem(self.source.file, message, remedy, self.line)

    def error(self, message: str, remedy: str) -> InputError:
        return InputError(self.problem(message, remedy))


def nearest_line(lines: Mapping[Trail, int], trail: Trail) -> int:
    """The line of a value or, if it has none, of the closest thing that holds it."""
    while trail and trail not in lines:
        trail = trail[:-1]
    return lines.get(trail, 1)


def quoted(text: str) -> str:
    """The user's words for a message: short, and with control characters escaped."""
    return repr(text if len(text) <= 60 else f"{text[:57]}...")


def too_deep(file: str, line: int) -> InputError:
    message = f"values are nested deeper than the limit of {limits.NESTING} levels"
    return InputError(Problem(file, message, "Check that it is the right file, or flatten it.", line))


def repeated_key(file: str, key: str, line: int) -> Problem:
    return Problem(file, f"the key {quoted(key)} is given twice", "Keep one of them.", line)
