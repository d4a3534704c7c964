"""The choices that a comparison leaves to its user."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Family = Literal["all", "metric"]
POWER = 0.8


@dataclass(frozen=True)
class Rules:
    """`pairs` of None means every pair. `family` is what Holm's adjustment spans. The mappings are by metric."""

    pairs: Sequence[tuple[str, str]] | None = None
    by: Sequence[str] = ()
    lower_is_better: Mapping[str, bool] = field(default_factory=dict)
    detect: Mapping[str, float] = field(default_factory=dict)
    ranges: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    alpha: float = 0.05
    family: Family = "all"
    raw_floats: bool = False
    resamples: int = 2_000
    seed: int = 0
