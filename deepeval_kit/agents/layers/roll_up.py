"""From runs to domains, and from domains to one figure."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from statistics import fmean
from typing import Any

from deepeval_kit.agents.layers.scoring import METRICS


@dataclass(frozen=True)
class RunResult:
    """One run's totals. `id` is the task's. After a `fault` of the harness it has no scores."""

    id: str
    system: str
    seed: int
    domain: str
    difficulty: str
    l0: float | None = None
    l1: float | None = None
    l2: float | None = None
    composite: float | None = None
    earned: float | None = None
    fault: str = ""
    crashed: str = ""
    recipe: str = ""
    metrics: Mapping[str, Any] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name != "recipe"}


@dataclass(frozen=True)
class RollUp:
    """Means, or None where no run has the score. `tasks` and `runs` count those scored, and `errors` the rest.

    `counts` has the number of runs behind each mean.
    """

    earned: float | None
    composite: float | None
    l0: float | None
    l1: float | None
    l2: float | None
    tasks: int
    runs: int
    errors: int
    crashes: int
    counts: Mapping[str, int]
    domains: Mapping[str, "RollUp"]

    def as_json(self) -> dict[str, Any]:
        own = {name: value for name, value in asdict(self).items() if name != "domains"}
        return own | (
            {"domains": {name: each.as_json() for name, each in self.domains.items()}} if self.domains else {}
        )


def roll_up(runs: Iterable[RunResult]) -> RollUp:
    """For one system: a task is the mean of its seeds, a domain of its tasks, and the whole of the domains."""
    runs = list(runs)
    by_domain = _grouped(runs, lambda run: run.domain)
    tasks = {domain: list(_grouped(own, lambda run: run.id).values()) for domain, own in by_domain.items()}
    domains = {domain: _of(by_domain[domain], [tasks[domain]], {}) for domain in sorted(by_domain)}
    return _of(runs, list(tasks.values()), domains)


def _of(runs: Sequence[RunResult], groups: list[list[list[RunResult]]], domains: dict[str, RollUp]) -> RollUp:
    """Each group holds tasks, and each task its runs."""
    scored = [run for run in runs if not run.fault]
    means = {
        name: _mean(_mean(_mean(getattr(run, name) for run in task) for task in group) for group in groups)
        for name in METRICS
    }
    return RollUp(
        **means,
        tasks=len({run.id for run in scored}),
        runs=len(scored),
        errors=len(runs) - len(scored),
        crashes=sum(bool(run.crashed) for run in scored),
        counts={name: sum(getattr(run, name) is not None for run in runs) for name in METRICS},
        domains=domains,
    )


def _grouped(runs: Iterable[RunResult], key: Callable[[RunResult], str]) -> dict[str, list[RunResult]]:
    groups = defaultdict(list)
    for run in runs:
        groups[key(run)].append(run)
    return groups


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
