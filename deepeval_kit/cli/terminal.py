"""Printing. Reports and replies are untrusted, so nothing in them may act on the terminal."""

import json
import re
import shutil
import sys
import textwrap
from enum import IntEnum

from deepeval_kit.core.call import Usage

SCREEN_NOTE = "A screen is a rough check made without a language model: use it to find things to read, not to publish."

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


def say_wrapped(line: str) -> None:
    """On a terminal, broken between words and under its own indent."""
    if not sys.stdout.isatty() or "\n" in line or not line.strip():
        say(line)
        return
    indent = " " * (len(line) - len(line.lstrip()) + 2)
    width = shutil.get_terminal_size().columns
    say(textwrap.fill(harmless(line), width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False))


def tell(text: str) -> None:
    """Progress or a problem, to standard error."""
    print(harmless(text), file=sys.stderr, flush=True)


def say_json(value: object, *, indent: int | None = 2) -> None:
    say(json.dumps(value, ensure_ascii=False, indent=indent, allow_nan=False))


def counted(number: float, noun: str) -> str:
    return f"{number:,.0f} {noun}{'' if number == 1 else 's'}"


def usage_text(usage: Usage) -> str:
    if not usage.calls:
        return "0 calls, 0 tokens, cost $0"
    tokens = f"{usage.input_tokens:,} tokens in ({usage.cached_tokens:,} cached), {usage.output_tokens:,} out"
    known_part = f" (at least {dollars(usage.priced)})" if usage.cost is None and usage.priced else ""
    return f"{counted(usage.calls, 'call')}, {tokens}, cost {dollars(usage.cost)}{known_part}"


def dollars(amount: float | None) -> str:
    if amount is None:
        return "unknown"
    return "$0" if not amount else f"${amount:,.2f}" if amount >= 1 else f"${max(amount, 0.0001):.4f}"
