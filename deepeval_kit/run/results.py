"""What a scoring run returns."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from deepeval_kit.core.call import Usage
from deepeval_kit.core.score import Score


@dataclass(frozen=True)
class CategoryResult:
    """The metric's formula on one category's items, averaged like the metric over the `n` reports that have any."""

    mean: float
    n: int


@dataclass(frozen=True)
class MetricResult:
    """One rater's result for a system and metric.

    `mean` is the mean of the seeds' means over the `n` reports that have a score, and None if none has.
    `facts` holds what only some protocols have, such as `per_1000_words` or `wins`, `ties` and `losses`.
    `pending` reports wait for a batch job, and are not among the `errors`.
    """

    mean: float | None
    n: int
    skipped: int
    errors: int
    screen: bool
    facts: Mapping[str, float] = field(default_factory=dict)
    categories: Mapping[str, CategoryResult] = field(default_factory=dict)
    pending: int = 0


@dataclass(frozen=True)
class SystemResult:
    """`metrics` is the panel's result, or the only judge's; `raters` has each judge's. `usage` is this run's."""

    reports: int
    missing: int
    errors: int
    usage: Usage
    metrics: Mapping[str, MetricResult]
    raters: Mapping[str, Mapping[str, MetricResult]]
    pending: int = 0


@dataclass(frozen=True)
class JudgeResult:
    """`usage` is this run's. The quote counts cover all scored reports."""

    usage: Usage
    quotes_given: int
    quotes_not_found: int

    @property
    def share_not_found(self) -> float | None:
        return self.quotes_not_found / self.quotes_given if self.quotes_given else None


@dataclass(frozen=True)
class OpenJob:
    """A batch job that is not yet collected. `id` is the provider's; it and `done` are None until the provider says.

    `cost_ceiling` is its cost with no cache and the longest replies, or None if it has no price.
    """

    id: str | None
    judge: str
    status: str
    requests: int
    done: int | None
    cost_ceiling: float | None


@dataclass(frozen=True)
class Evaluation:
    """The outcome of `score`. `totals` has a row for each report, metric and rater; `export` gives the item rows.

    In a dry run nothing is scored, usage is an estimate, and `cost_ceiling` is the cost with no cache and the
    longest replies. `halted` says why calls stopped early, if they did.
    """

    db: Path
    as_of: date
    systems: Mapping[str, SystemResult]
    judges: Mapping[str, JudgeResult]
    totals: tuple[Score, ...] = field(repr=False)
    gate_failures: tuple[str, ...] = ()
    halted: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    dry_run: bool = False
    cost_ceiling: float | None = None
    batches: tuple[OpenJob, ...] = ()

    @property
    def usage(self) -> Usage:
        return sum((judge.usage for judge in self.judges.values()), Usage())

    @property
    def errors(self) -> int:
        return sum(system.errors for system in self.systems.values())

    @property
    def pending(self) -> int:
        """Totals that wait for a batch job."""
        return sum(system.pending for system in self.systems.values())

    def as_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "db": str(self.db),
            "as_of": self.as_of.isoformat(),
            "dry_run": self.dry_run,
            **usage_as_json(self.usage),
            "cost_ceiling": self.cost_ceiling,
            "errors": self.errors,
            "pending": self.pending,
            "batches": [asdict(job) for job in self.batches],
            "systems": {name: _with_flat_usage(system) for name, system in self.systems.items()},
            "judges": {
                name: {**_with_flat_usage(judge), "share_not_found": judge.share_not_found}
                for name, judge in self.judges.items()
            },
            "totals": [{**total.as_row(), "detail": _brief(total.detail)} for total in self.totals],
            "gate_failures": list(self.gate_failures),
            "halted": list(self.halted),
            "notes": list(self.notes),
        }


def _with_flat_usage(result: SystemResult | JudgeResult) -> dict[str, Any]:
    return {**{name: value for name, value in asdict(result).items() if name != "usage"}, **usage_as_json(result.usage)}


def usage_as_json(usage: Usage) -> dict[str, Any]:
    names = ("calls", "input_tokens", "cached_tokens", "output_tokens", "cost")
    return {name: getattr(usage, name) for name in names}


def _brief(detail: Mapping[str, Any]) -> dict[str, Any]:
    """Lists of evidence are left to `export`."""
    return {key: value for key, value in detail.items() if key != "findings"}
