"""Printing. Reports and replies are untrusted, so nothing in them may act on the terminal."""

import json
import re
import sys
from enum import IntEnum
from typing import Annotated

import typer

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\u2028\u2029]")


class Exit(IntEnum):
    DONE = 0
    ERROR_ROWS = 1
    BAD_INPUT = 2
    GATE_FAILED = 3
    INTERRUPTED = 130


def harmless(text: str) -> str:
    """Control characters spelt out, in a form that is also valid inside a JSON string."""
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def say(text: str = "") -> None:
    """A result, to standard output."""
    print(harmless(text))


def tell(text: str) -> None:
    """Progress or a problem, to standard error."""
    print(harmless(text), file=sys.stderr, flush=True)


def say_json(value: object, *, indent: int | None = 2) -> None:
    say(json.dumps(value, ensure_ascii=False, indent=indent, allow_nan=False))


def counted(number: float, noun: str) -> str:
    return f"{number:,.0f} {noun}{'' if number == 1 else 's'}"
