"""What a cell means: a number, a yes or no, or a category."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.node import Node, Source

Value = float | str

_YES = ("yes", "y", "true", "met", "pass", "passed", "✓", "是")
_NO = ("no", "n", "false", "not met", "not_met", "not-met", "unmet", "fail", "failed", "✗", "否")
_ANSWERS = dict.fromkeys(_YES, 1.0) | dict.fromkeys(_NO, 0.0)
_NUMERAL = re.compile(r"[+\-−–]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?")
_RANGE = re.compile(r"(-?\d+(?:\.\d+)?)\s*(?:\.\.|-|–|to)\s*(-?\d+(?:\.\d+)?)")


@dataclass(frozen=True)
class Scale:
    """The allowed `values`, from lowest to highest or, if there are none, any number within `bounds`."""

    text: str
    values: tuple[Value, ...]
    bounds: tuple[float, float] | None


def read_scale(scale: str | Sequence[Value]) -> Scale:
    """A range such as `0..100`, or a list such as `1,2,3` or `poor,fair,good`."""
    parts = [part.strip() for part in (scale.split(",") if isinstance(scale, str) else map(str, scale))]
    text = ",".join(parts)
    if (ends := _RANGE.fullmatch(text)) and float(ends[1]) < float(ends[2]):
        return Scale(text, (), (float(ends[1]), float(ends[2])))
    values = [read_value(Node(part, Source.on_line("--scale", 1))) for part in parts]
    meanings = unify(values)
    numbers = [meaning for value in values if isinstance(meaning := meanings[value], float)]
    if len(values) < 2 or "" in values or len(set(meanings.values())) < len(values):
        remedy = "Write a range such as 0..100, or each value once from lowest to highest, such as poor,fair,good."
        raise InputError(Problem("--scale", f"{text!r} is not a scale", remedy))
    return Scale(text, tuple(values), (min(numbers), max(numbers)) if len(numbers) == len(values) else None)


def read_value(cell: Node) -> Value:
    """A number, or else the trimmed text."""
    text = cell.text("the value")
    return cell.number("the value") if _NUMERAL.fullmatch(folded(text)) else text


def unify(values: Collection[Value]) -> dict[Value, Value]:
    """One meaning for all spellings of a value. Text keeps its first spelling, whatever the case of the others.

    Yes and no are 1 and 0 among numbers, and `yes` and `no` among other text.
    """
    words = {value: folded(value) for value in values if isinstance(value, str)}
    answers = {word: answer for word, answer in _ANSWERS.items() if word in words.values()}
    if set(answers) == {"n"} and len(set(words.values())) > 1:
        answers = {}  # With no yes in sight, N is as likely to be "neutral".
    if all(word in answers for word in words.values()):
        return {value: answers[words[value]] if isinstance(value, str) else value for value in values}
    names: dict[Value, Value] = {1.0: "yes", 0.0: "no"} if answers else {}
    spellings: dict[str, Value] = {word: names[answer] for word, answer in answers.items()}
    return {
        value: spellings.setdefault(words[value], value) if isinstance(value, str) else names.get(value, value)
        for value in values
    }


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
