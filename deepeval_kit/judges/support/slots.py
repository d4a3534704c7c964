"""Lay a claim beside its source's sentences, token by token.

A token of the claim is in conflict when its neighbours fit better around a rival in the source than around
anything that agrees with it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from deepeval_kit.core.text.words import is_han
from deepeval_kit.judges.support.amounts import bears_out
from deepeval_kit.judges.support.evidence import Evidence
from deepeval_kit.judges.support.reading import Reading
from deepeval_kit.judges.support.tokens import Token, tokens_of

FIRM_FIT = 3
_REACH = 8
_SHARED_EDGE = 0.5


@dataclass(frozen=True)
class Conflict:
    """`position` is the source's sentence that says otherwise."""

    reason: str
    position: int


@dataclass(frozen=True)
class Slot:
    """A token in its sentence. The claim's own have the position -1."""

    position: int
    reading: Reading
    row: Sequence[Token]
    place: int

    @property
    def token(self) -> Token:
        return self.row[self.place]

    @property
    def written(self) -> str:
        return self.reading.text[self.token.start : self.token.end]

    def fit(self, other: "Slot") -> float:
        return sum(self.sides(other))

    def sides(self, other: "Slot") -> tuple[float, float]:
        """How many neighbours match in an unbroken run on the left, and on the right."""
        return self._run(other, -1), self._run(other, 1)

    def _run(self, other: "Slot", step: int) -> float:
        total = 0.0
        for distance in range(step, step * (_REACH + 1), step):
            here, there = self.place + distance, other.place + distance
            inside = 0 <= here < len(self.row), 0 <= there < len(other.row)
            if not all(inside) or self.row[here].key != other.row[there].key:
                return total if any(inside) else total + _SHARED_EDGE
            total += _worth(self.row[here], other.row[there])
        return total


def _worth(token: Token, other: Token) -> float:
    if token.figure and other.figure:
        return 1 if bears_out(other.figure, token.figure) else 0.25
    return 0.5 if is_han(token.key) else 1


def slots_of(reading: Reading, position: int = -1) -> list[Slot]:
    row = tokens_of(reading)
    return [Slot(position, reading, row, place) for place in range(len(row))]


def best_rival(slot: Slot, agreeing: Sequence[Slot], rivals: Sequence[Slot], evidence: Evidence) -> Slot | None:
    """The rival that fits best, if firmly and better than any that agrees."""
    best = max(rivals, key=slot.fit, default=None)
    if best is None or max(map(slot.fit, agreeing), default=-1) >= slot.fit(best):
        return None
    # A sentence that has most of the claim's words is about the same thing, however they are ordered.
    is_alone = evidence.restates(best.position) and all(other.position != best.position for other in agreeing)
    return best if slot.fit(best) >= (1 if is_alone else FIRM_FIT) else None
