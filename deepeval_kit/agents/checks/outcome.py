"""What L0's checks find."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Checked:
    """One check. `share` is the part of `points` earned, or None if the check itself could not be made.

    A `gate` earns nothing, and failing it makes L0 zero.
    """

    id: str
    type: str
    title: str
    points: float
    share: float | None
    reason: str
    gate: bool = False


@dataclass(frozen=True)
class Structure:
    """L0: every check of a task."""

    checks: tuple[Checked, ...]

    @property
    def fault(self) -> str | None:
        """Why there is no score, if a check could not be made."""
        return next((f"{check.title}: {check.reason}" for check in self.checks if check.share is None), None)

    @property
    def value(self) -> float | None:
        """0 to 100. None after a fault, or if the task has no checks."""
        if self.fault or not self.checks:
            return None
        if any(check.gate and check.share != 1 for check in self.checks):
            return 0.0
        available = sum(check.points for check in self.checks)
        return 100 * sum(check.points * (check.share or 0) for check in self.checks) / available if available else 100.0
