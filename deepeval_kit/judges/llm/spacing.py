"""Keeps calls out of step with each other.

Calls that start together are answered together, and the event loop then takes all their replies through each stage
before it sends anything new. So every place stands empty for the whole batch's CPU time, round after round.
"""

import asyncio
import time

# About the CPU time of one call. A wider gap would gain nothing.
_WIDEST_GAP = 0.015
_SHARE_OF_A_ROUND = 0.7


class Spacing:
    """The gaps of a full round of calls add up to less than the quickest reply took, so they never set the pace."""

    def __init__(self, concurrency: int) -> None:
        self._concurrency = concurrency
        self._gap: float | None = None
        self._next_start = 0.0

    async def wait(self) -> None:
        now = time.monotonic()
        start = max(now, self._next_start)
        self._next_start = start + (self._gap or 0.0)
        if start > now:
            await asyncio.sleep(start - now)

    def replied(self, seconds: float) -> None:
        widest = _WIDEST_GAP if self._gap is None else self._gap
        self._gap = min(widest, _SHARE_OF_A_ROUND * seconds / self._concurrency)
