"""From a rule's faults to its verdict."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from deepeval_kit.core.question import MET, UNMET, Quote, Verdict
from deepeval_kit.reports.parsing import NUMBERED_STYLES, Citation, Entry

_MOST_SHOWN = 10
_LONGEST_QUOTE = 200
_LONGEST_NAME = 40


class Placed(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def line(self) -> int: ...


@dataclass(frozen=True)
class Fault:
    """What is wrong, in words that read well after "line 7:"."""

    message: str
    start: int
    end: int
    line: int

    @classmethod
    def at(cls, place: Placed, message: str) -> "Fault":
        return cls(message, place.start, place.end, place.line)


def passed(reason: str) -> Verdict:
    return Verdict("ok", MET, reason, method="rule")


def decide(text: str, faults: Iterable[Fault], otherwise: str) -> Verdict:
    """Fail with the number of faults and the first few, or pass with the reason `otherwise`."""
    found = sorted(faults, key=lambda fault: fault.start)
    if not found:
        return passed(otherwise)
    shown = found[:_MOST_SHOWN]
    listing = "; ".join(f"line {fault.line}: {fault.message}" for fault in shown)
    more = f"; and {len(found) - len(shown)} more" if len(found) > len(shown) else ""
    spans = dict.fromkeys((fault.start, min(fault.end, fault.start + _LONGEST_QUOTE)) for fault in shown)
    quotes = tuple(Quote.at(text, *span) for span in spans)
    return Verdict("ok", UNMET, f"{counted(len(found), 'fault')}: {listing}{more}.", quotes, method="rule")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def plain(title: str) -> str:
    """Letters and digits alone, so that titles compare whatever their case and punctuation."""
    return re.sub(r"[\W_]+", "", title).casefold()


def name_of(source: Citation | Entry) -> str:
    """`[3]`, or the opening words in quotation marks."""
    if isinstance(source, Citation):
        numbered, words = source.style in NUMBERED_STYLES, source.label
    else:
        numbered, words = bool(source.labels), next(filter(None, (*source.labels, source.title, *source.urls)), "")
    words = " ".join(words.split())
    if len(words) > _LONGEST_NAME:
        words = words[: _LONGEST_NAME - 1] + "…"
    return f"[{words}]" if numbered else f'"{words}"'
