"""What a calibration found, and its JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

from deepeval_kit.stats.agreement import Agreement
from deepeval_kit.stats.alt_test import AltTest
from deepeval_kit.stats.correction import Corrected
from deepeval_kit.stats.disputes import Disputes, Rater
from deepeval_kit.stats.estimate import Estimate
from deepeval_kit.stats.findings import Findings
from deepeval_kit.stats.ratings import Level


@dataclass(frozen=True)
class Humans(Agreement):
    """The humans with each other: the ceiling."""

    raters: dict[str, Rater]
    worst: Disputes

    @property
    def may_be_guessing(self) -> bool:
        """Whether chance could explain their agreement. Matching such raters says nothing for a judge."""
        alpha = self.krippendorff_alpha
        lowest = alpha.value if alpha.low is None else alpha.low
        return lowest is not None and lowest <= 0


@dataclass(frozen=True)
class JudgeCalibration(Agreement):
    """A judge with the humans. `systems` holds each system's corrected score. An unknown `cost` is None."""

    alt_test: AltTest
    corrected: Corrected
    systems: dict[str, Corrected]
    worst: Disputes
    cost: float | None = None
    findings: Findings | None = None
    screen: bool = False


@dataclass(frozen=True)
class Ranking:
    """Judges, best first. Those in `best_for_cost` are beaten by none that costs the same or less."""

    by_agreement: tuple[str, ...]
    by_cost: tuple[str, ...]
    best_for_cost: tuple[str, ...]


@dataclass(frozen=True)
class Calibration:
    """From a database, this is the most labelled `metric`, and `metrics` holds them all."""

    level: Level
    items: int
    human_labels: int
    humans: Humans
    judges: dict[str, JudgeCalibration]
    ranking: Ranking
    notes: tuple[str, ...] = ()
    metric: str | None = None
    metrics: dict[str, "Calibration"] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        """A statistic is a plain number or null. Beside it, `intervals` and `undefined` hold the rest by name."""
        return _record(self)


def _record(record: Any) -> dict[str, Any]:
    values = {each.name: getattr(record, each.name) for each in fields(record)}
    plain = {name: _plain(value) for name, value in values.items()}
    if estimates := {name: value for name, value in values.items() if isinstance(value, Estimate)}:
        plain["intervals"] = {
            name: None if each.low is None else {"low": each.low, "high": each.high} for name, each in estimates.items()
        }
        plain["undefined"] = {name: each.reason for name, each in estimates.items() if each.reason}
    return plain


def _plain(value: object) -> object:
    if isinstance(value, Estimate):
        return value.value
    if isinstance(value, Mapping):
        return {name: _plain(each) for name, each in value.items()}
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return _record(value) if is_dataclass(value) else value
