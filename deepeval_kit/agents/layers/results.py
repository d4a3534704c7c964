"""What scoring a run finds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Part:
    """One part of L1. `points` is None if the trace does not tell; `proven` is the least that it can deserve."""

    id: str
    measured: float | None
    points: float | None
    proven: float
    available: float
    reason: str


@dataclass(frozen=True)
class Adjustment:
    """One rule of L2. `points` is negative for a penalty. `events` are positions in the trace, counted from 1.

    `proven` is the worst that the rule can have come to, given what the trace leaves out.
    """

    id: str
    title: str
    points: float
    proven: float
    events: tuple[int, ...]
    reason: str = ""


@dataclass(frozen=True)
class Layers:
    """Scores from 0 to 100, or None where one does not apply; `skipped` says why, by metric.

    `penalties` has the bonus too. After a `fault`, a check could not be made and nothing is scored.
    `rules` is the fingerprint of the rules used.
    """

    l0: float | None = None
    l1: float | None = None
    l2: float | None = None
    composite: float | None = None
    earned: float | None = None
    parts: tuple[Part, ...] = ()
    penalties: tuple[Adjustment, ...] = ()
    weights: tuple[tuple[str, float], ...] = ()
    skipped: tuple[tuple[str, str], ...] = ()
    notes: tuple[str, ...] = ()
    crashed: str = ""
    fault: str = ""
    rules: str = ""
