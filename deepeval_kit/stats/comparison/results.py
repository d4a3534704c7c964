"""What a comparison finds. A figure that is undefined is None."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from deepeval_kit.core.result_tables.results import Exclusion
from deepeval_kit.stats.correction import Corrected

Verdict = Literal["better", "worse", "not separated"]


@dataclass(frozen=True)
class Metric:
    """A `binary` metric is 0 or 1 in every run."""

    lower_is_better: bool
    binary: bool
    screen: bool


@dataclass(frozen=True)
class Standing:
    """A system on a metric: the mean of seed means over `n` tasks and `runs` runs. `sd` is that of the seed means."""

    mean: float | None
    low: float | None
    high: float | None
    n: int
    runs: int
    per_seed: dict[str, float]
    sd: float | None
    screen: bool = False
    errors: int = 0
    rank_low: int | None = None
    rank_high: int | None = None
    on_common_tasks: float | None = None
    exclusions_as_failures: float | None = None
    corrected: Corrected | None = None


@dataclass(frozen=True)
class Pair:
    """`delta` is a minus b on `n` shared tasks. `wins` counts those on which a did better, which for a cost is lower.

    `p` is Wilcoxon's by the normal approximation, and `p_exact` by its exact distribution. `p_permutation` tests the
    mean. `detectable` is the least difference that these tasks would show four times in five, and `tasks_needed` how
    many it takes to show `to_detect` as often.
    """

    a: str
    b: str
    metric: str
    n: int
    delta: float | None = None
    low: float | None = None
    high: float | None = None
    wins: int = 0
    losses: int = 0
    ties: int = 0
    p: float | None = None
    p_adjusted: float | None = None
    p_exact: float | None = None
    p_permutation: float | None = None
    sd: float | None = None
    detectable: float | None = None
    to_detect: float | None = None
    tasks_needed: int | None = None
    verdict: Verdict = "not separated"
    sentence: str = ""


@dataclass(frozen=True)
class Efficiency:
    """What a system spent, and what it solved. `judging_cost` is what scoring it cost, and no part of the rest."""

    cost_per_run: float | None = None
    cost_per_solved_pooled: float | None = None
    cost_per_solved_mean_of_seeds: float | None = None
    solved: int | None = None
    turns: float | None = None
    tokens: float | None = None
    pass_at_k: dict[int, float] = field(default_factory=dict)
    on_frontier: bool | None = None
    judging_cost: float | None = None


@dataclass(frozen=True)
class Ledger:
    """`counts` are by reason and system."""

    entries: tuple[Exclusion, ...] = ()
    counts: dict[str, dict[str, int]] = field(default_factory=dict)
    runs: int = 0
    lopsided: tuple[str, ...] = ()


@dataclass(frozen=True)
class Finding:
    """Rows that fail one integrity check."""

    check: str
    description: str
    count: int
    by_seed: dict[str, int]
    example: str


@dataclass(frozen=True)
class Gate:
    passed: bool
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Comparison:
    """`systems` is by system and metric; `breakdowns` by attribute, value, system and metric.

    `common_tasks` counts the tasks that are valid in all systems. `quality` is the metric of the frontier.
    """

    systems: dict[str, dict[str, Standing]]
    pairs: tuple[Pair, ...]
    metrics: dict[str, Metric]
    tasks: int
    common_tasks: int
    runs: int
    seeds: tuple[str, ...]
    efficiency: dict[str, Efficiency]
    quality: str | None
    breakdowns: dict[str, dict[str, dict[str, dict[str, Standing]]]]
    exclusions: Ledger
    integrity: tuple[Finding, ...]
    methods: str
    rater: str | None = None
    gate: Gate | None = None
    notes: tuple[str, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return {name: _plain(value) for name, value in asdict(self).items()}


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, tuple | list) else value
