"""Limits the requests in flight to one provider, and backs off when it says that they are too many."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Throttle:
    """Halves its limit on a rate limit, and regains one place for each limit's worth of successes."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._limit = float(most)
        self._in_flight = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._paused_until = 0.0
        self._last_cut = 0.0

    @asynccontextmanager
    async def place(self, urgent: bool = False) -> AsyncIterator[None]:
        while self._in_flight >= int(self._limit):
            turn = asyncio.get_running_loop().create_future()
            (self._waiting.appendleft if urgent else self._waiting.append)(turn)
            await turn
        self._in_flight += 1
        try:
            yield
        finally:
            self._in_flight -= 1
            self._wake()

    @property
    def pause(self) -> float:
        """Seconds until the provider is willing to be asked again."""
        return max(0.0, self._paused_until - time.monotonic())

    def succeeded(self) -> None:
        self._limit = min(self._most, self._limit + 1 / self._limit)

    def rate_limited(self, sent_at: float, retry_after: float | None) -> None:
        now = time.monotonic()
        # Requests sent before the last cut tell nothing about the new limit.
        if sent_at >= self._last_cut:
            self._limit = max(1.0, self._limit / 2)
            self._last_cut = now
        self._paused_until = max(self._paused_until, now + (retry_after or 0))

    def _wake(self) -> None:
        free = int(self._limit) - self._in_flight
        while free > 0 and self._waiting:
            if not (turn := self._waiting.popleft()).done():
                turn.set_result(None)
                free -= 1
