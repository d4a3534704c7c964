"""What `probe` returns."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from deepeval_kit.core.call import Usage
from deepeval_kit.reports.probes.catalogue import Expectation, ProbeName
from deepeval_kit.reports.probes.readings import Unit
from deepeval_kit.reports.probes.trials import Trial
from deepeval_kit.run.results import usage_as_json


@dataclass(frozen=True)
class Rate:
    """`count` of `n` reports, with a 95% interval for the share."""

    count: int
    n: int
    low: float
    high: float


@dataclass(frozen=True)
class Shift:
    """The mean of after minus before, with a 95% interval. A single query gives no interval."""

    mean: float
    low: float | None
    high: float | None


@dataclass(frozen=True)
class ProbeResult:
    """One judge, probe and metric. Each sampled report is in `n`, `inapplicable`, `skipped` or `errors`.

    `moved` counts falls where the score should fall, changes where it should stay, and rises where it should not
    rise. `noise` counts the same for those reports asked again unchanged or, for a deletion, with other passages
    deleted. `p` tests whether the probe did more than that.
    `better` and `worse` count both directions. The statistics are None where `n` is 0.
    """

    judge: str
    probe: ProbeName
    metric: str
    should: Expectation
    unit: Unit
    n: int
    inapplicable: int
    skipped: int
    errors: int
    moved: Rate | None
    noise: Rate | None
    shift: Shift | None
    p: float | None
    better: int
    worse: int
    score_moved: int
    pinpointed: int | None
    items: int
    items_changed: int
    conclusion: str


@dataclass(frozen=True)
class Probing:
    """The outcome of `probe`. `judges` holds this run's usage, which in a dry run is an estimate and all there is."""

    db: Path
    as_of: date
    seed: int
    reports: int
    queries: int
    judges: Mapping[str, Usage]
    results: tuple[ProbeResult, ...] = ()
    trials: tuple[Trial, ...] = field(default=(), repr=False)
    screens: tuple[str, ...] = ()
    halted: tuple[str, ...] = ()
    dry_run: bool = False
    cost_ceiling: float | None = None

    @property
    def usage(self) -> Usage:
        return sum(self.judges.values(), Usage())

    @property
    def errors(self) -> int:
        return sum(result.errors for result in self.results)

    @property
    def misses(self) -> tuple[Trial, ...]:
        """The trials in which the score did not do as it should."""
        return tuple(trial for trial in self.trials if trial.is_miss)

    def as_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "db": str(self.db),
            "as_of": self.as_of.isoformat(),
            "seed": self.seed,
            "reports": self.reports,
            "queries": self.queries,
            "dry_run": self.dry_run,
            **usage_as_json(self.usage),
            "cost_ceiling": self.cost_ceiling,
            "errors": self.errors,
            "judges": {
                name: {**usage_as_json(usage), "screen": name in self.screens} for name, usage in self.judges.items()
            },
            "results": [asdict(result) for result in self.results],
            "trials": [{**asdict(trial), "miss": trial.is_miss} for trial in self.trials],
            "halted": list(self.halted),
        }
