"""Keeps a run's spending under its limit, calls in flight included."""

import asyncio


class Halted(Exception):
    """No more calls will be made in this run. Repeating the command carries on."""


class Budget:
    """A call starts only if its worst case fits beside what is spent and the worst cases of those in flight."""

    def __init__(self, limit: float | None) -> None:
        self.limit = limit
        self.halted: str | None = None
        self._spent = 0.0
        self._reserved: list[float] = []
        self._caution = 1.0
        self._settled = asyncio.Event()

    async def reserve(self, worst_case: float) -> float:
        """Wait for room, and return the amount to pass to `settle`. Raises `Halted` if none will come."""
        while self.halted is None:
            amount = worst_case * self._caution
            if self.limit is None or self._spent + sum(self._reserved) + amount <= self.limit:
                self._reserved.append(amount)
                return amount
            if self._reserved:
                self._settled.clear()
                await self._settled.wait()
            else:
                self.halted = (
                    f"--max-cost ${self.limit:g} was reached: ${self._spent:.4f} is spent "
                    f"and the next call could cost ${amount:.4f}. "
                    + ("Repeat the command to carry on" if amount <= self.limit else "Raise the limit to carry on")
                )
        raise Halted(self.halted)

    def settle(self, reserved: float, cost: float | None) -> None:
        """A call whose cost is unknown, such as one that timed out, is taken to have cost all it could."""
        self._reserved.remove(reserved)
        self._spent += reserved if cost is None else cost
        if cost is not None and cost > reserved > 0:
            # The provider counts more tokens than we allowed for.
            self._caution *= cost / reserved
        self._settled.set()
