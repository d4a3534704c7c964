"""What a human rater is shown. It names no system and holds no judge's verdict."""

from dataclasses import dataclass
from typing import Literal

UnitKind = Literal["checklist", "ratings", "pair", "findings", "claim"]

LABELS_FORMAT = "deepeval-kit-labels"
LABELS_VERSION = 1


@dataclass(frozen=True)
class Option:
    """`value` is what is stored; `label` is the button's text, and `meaning` says when to choose it."""

    value: str
    label: str
    meaning: str = ""


@dataclass(frozen=True)
class Ask:
    """One decision. `quotes` are passages of the unit's first text that it is about; `context` is shown above it."""

    id: str
    text: str
    options: tuple[Option, ...]
    quotes: tuple[str, ...] = ()
    context: str = ""


@dataclass(frozen=True)
class Reading:
    """A text to read, in Markdown: a report or a cited source. `passages` are where to start looking in a source."""

    title: str
    text: str
    passages: tuple[str, ...] = ()


@dataclass(frozen=True)
class Unit:
    """Texts with the decisions about them: one report, two for a `pair`, or a `claim`'s sources.

    In `findings` each ask confirms or rejects a finding, and the rater may add missed ones with `quotes_each` quotes.
    Its last ask, which has no quotes, has the rater say that the list is now complete.
    """

    id: str
    kind: UnitKind
    metric: str
    query: str
    instructions: str
    readings: tuple[Reading, ...]
    asks: tuple[Ask, ...]
    quotes_each: int = 0


@dataclass(frozen=True)
class Sheet:
    """One rater's share of a sample. `rater` is empty if they are to give their name themselves."""

    sample: str
    rater: str
    as_of: str
    units: tuple[Unit, ...]
