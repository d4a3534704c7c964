"""A statistic with its interval, or the reason why there is none."""

import math
from dataclasses import dataclass, replace
from typing import Self

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Estimate:
    """`low` and `high` bound the 95% interval. `reason` says why the value, or else the interval, is None."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    reason: str = ""

    def moved_to(self, exact: float) -> Self:
        """For a coefficient whose interval came from binned values: the same interval around the exact value."""
        if self.value is None or not math.isfinite(exact):
            return self
        if self.low is None or self.high is None:
            return replace(self, value=exact)
        shift = exact - self.value
        return replace(self, value=exact, low=max(-1.0, self.low + shift), high=min(1.0, self.high + shift))
