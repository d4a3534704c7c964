"""Takes turns at one host, and stops waiting for a host that has stopped answering."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from deepeval_kit.sources.failure import PageError, TransientError
from deepeval_kit.sources.settings import FetchSettings

# After one round of time-outs, a host's pages get this share of the deadline; after this many rounds, nothing.
_SHORT_SHARE = 0.2
_ROUNDS = 4


@dataclass
class Allowance:
    """The seconds that a page has left."""

    seconds: float


class Host:
    """`spacing` is the least time between the starts of two requests."""

    def __init__(
        self, settings: FetchSettings, connections: asyncio.Semaphore, wait_for_room: Callable[[], Awaitable[object]]
    ) -> None:
        self.spacing = 0.0
        self._round = settings.connections_per_host
        self._short_wait = settings.deadline * _SHORT_SHARE
        self._slots = asyncio.Semaphore(settings.connections_per_host)
        self._connections = connections
        self._wait_for_room = wait_for_room
        self._clock = asyncio.get_running_loop().time
        self._next_start = 0.0
        self._timers: set[asyncio.Timeout] = set()
        self._answered = False
        self._timeouts = 0
        self._rebuffs = 0
        self._abandoned: PageError | None = None

    @asynccontextmanager
    async def turn(self, allowance: Allowance) -> AsyncIterator[None]:
        """Wait for a free connection, then run the block on the page's time."""
        async with self.untimed_turn(allowance) as seconds, self._timed(allowance, seconds):
            yield

    @asynccontextmanager
    async def untimed_turn(self, allowance: Allowance) -> AsyncIterator[float]:
        """For a block that keeps its own time, and raises `TimeoutError` after the seconds that it is given."""
        async with self._slots:
            while not self._abandoned and (wait := self._next_start - self._clock()) > 0:
                await asyncio.sleep(wait)
            self._next_start = self._clock() + self.spacing
            async with self._connections:
                await self._wait_for_room()
                if self._abandoned:
                    raise PageError(*self._abandoned.args)
                is_slow = self._timeouts >= self._round
                try:
                    yield min(allowance.seconds, self._short_wait) if is_slow else allowance.seconds
                except TimeoutError:
                    self._record_timeout()
                    raise PageError("unreachable", "timed out") from None

    def pause(self, seconds: float) -> None:
        self._next_start = max(self._next_start, self._clock() + seconds)

    def record_answer(self, error: PageError | None) -> None:
        self._answered = True
        self._timeouts = 0
        rebuffed = isinstance(error, TransientError) and (error.status == "blocked" or error.retry_after is not None)
        self._rebuffs = self._rebuffs + 1 if rebuffed else 0
        if error and self._rebuffs >= _ROUNDS * self._round:
            self._abandoned = PageError(error.status, f"the host keeps answering {error.reason}")

    @asynccontextmanager
    async def _timed(self, allowance: Allowance, seconds: float) -> AsyncIterator[None]:
        start = self._clock()
        timer = asyncio.timeout(seconds)
        try:
            async with timer:
                self._timers.add(timer)
                yield
        finally:
            self._timers.discard(timer)
            allowance.seconds -= self._clock() - start

    def _record_timeout(self) -> None:
        self._timeouts += 1
        if self._timeouts < self._round:
            return
        # A host that has answered before may have only a few pages that hang.
        if self._timeouts >= (_ROUNDS * self._round if self._answered else self._round + 1):
            self._abandoned = PageError("unreachable", "the host's other pages timed out")
        end = self._clock() + self._short_wait
        for timer in self._timers:
            if not timer.expired():
                timer.reschedule(min(timer.when() or end, end))
