"""Fetching in which workers look up names, make requests and read bodies. Turns, robots.txt and retries stay here."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import httpx

from deepeval_kit.run.cluster.dispatch import MOST_LOSSES, Cluster, too_many_losses
from deepeval_kit.run.cluster.on_worker import outlast_a_shutdown, this_run
from deepeval_kit.run.cluster.parcels import Thrown, WorkerLost
from deepeval_kit.sources.failure import PageError
from deepeval_kit.sources.fetch import Tools, local_tools
from deepeval_kit.sources.reading.document import Document
from deepeval_kit.sources.reading.process import READER_DIED
from deepeval_kit.sources.reading.readers import Readers
from deepeval_kit.sources.settings import FetchSettings
from deepeval_kit.sources.web.client import Client, Errand
from deepeval_kit.sources.web.network import SystemNetwork
from deepeval_kit.sources.web.replies import Reply
from deepeval_kit.sources.web.routes import Evidence, Routes
from deepeval_kit.sources.web.shared_work import SharedWork
from deepeval_kit.sources.web.target import origin_of

_LOOKUPS_PER_WORKER = 32
_BODIES_PER_WORKER = 6


@dataclass(frozen=True)
class _Exchanged:
    """`outcome` is None if the time ran out. `errand` has the cookies and the time that are left."""

    outcome: Reply | Thrown | None
    errand: Errand
    evidence: Evidence


class RemoteRoutes(Routes):
    def __init__(self, settings: FetchSettings, cluster: Cluster) -> None:
        super().__init__(settings, SystemNetwork())
        self._cluster = cluster
        self._checks: SharedWork[tuple[Thrown | None, Evidence]] = SharedWork()
        self._second_looks: SharedWork[list[bool]] = SharedWork()

    async def check(self, url: httpx.URL) -> None:
        job = partial(_check, self._settings, url)
        ask = partial(self._cluster.surely, "lookup", job, _LOOKUPS_PER_WORKER)
        refusal, evidence = await self._checks.once(origin_of(url), ask)
        self.evidence.add(evidence)
        if refusal:
            raise refusal.error()

    async def still_unknown(self, name: str) -> bool:
        # One worker's broken DNS must not make a link dead.
        ask = partial(self._cluster.everywhere, "lookup", partial(_still_unknown, self._settings, name))
        return all(await self._second_looks.once(name, ask))

    async def close(self) -> None:
        await self._checks.cancel()
        await self._second_looks.cancel()


class RemoteWebClient(Client):
    def __init__(self, settings: FetchSettings, cluster: Cluster, wait_for_room: Callable[[], Awaitable[object]]):
        super().__init__(settings, SystemNetwork(), wait_for_room)
        self.routes = RemoteRoutes(settings, cluster)
        self._cluster = cluster

    async def _attempt(self, url: httpx.URL, errand: Errand) -> Reply:
        """A lost request costs its page no time and no retry, but its repeat takes a new turn at the host."""
        for _ in range(MOST_LOSSES):
            await self._cluster.workers()
            with suppress(WorkerLost):
                async with self.host(url).untimed_turn(errand.allowance) as seconds:
                    done = await self._cluster.once("fetch", partial(_exchange, self._settings, url, errand, seconds))
                    errand.cookies, errand.allowance.seconds = done.errand.cookies, done.errand.allowance.seconds
                    self.routes.evidence.add(done.evidence)
                    if done.outcome is None:
                        raise TimeoutError
                    if isinstance(done.outcome, Thrown):
                        raise done.outcome.error()
                    return done.outcome
        raise too_many_losses("fetch")


class RemoteReaders(Readers):
    def __init__(self, settings: FetchSettings, cluster: Cluster) -> None:
        super().__init__(settings)
        self._settings = settings
        self._cluster = cluster

    async def _extract(self, data: bytes, content_type: str) -> Document:
        job = partial(_read, self._settings, data, content_type)
        return await self._cluster.surely("extract", job, _BODIES_PER_WORKER)


def _tools(settings: FetchSettings) -> Tools:
    """The worker's own: its DNS, proxies, connections and reader processes, for as long as the run lasts."""
    run = this_run.get()

    def make() -> Tools:
        client, readers = local_tools(settings)
        run.cleanup.push_async_callback(readers.close)
        run.cleanup.push_async_callback(client.close)
        return client, readers

    return run.kept(settings, make)


async def _check(settings: FetchSettings, url: httpx.URL) -> tuple[Thrown | None, Evidence]:
    routes = _tools(settings)[0].routes
    try:
        await routes.check(url)
    except PageError as error:
        return Thrown.of(error), routes.evidence
    return None, routes.evidence


async def _still_unknown(settings: FetchSettings, name: str) -> bool:
    return await _tools(settings)[0].routes.still_unknown(name)


async def _exchange(settings: FetchSettings, url: httpx.URL, errand: Errand, seconds: float) -> _Exchanged:
    client = _tools(settings)[0]
    # The guard runs again, since a name may mean something else on this machine.
    route = await client.routes.find(url)
    outcome: Reply | Thrown | None = None
    start = time.monotonic()
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                outcome = await client.exchange(url, route, errand)
    except PageError as error:
        outcome = Thrown.of(error)
    errand.allowance.seconds -= time.monotonic() - start
    return _Exchanged(outcome, errand, client.routes.evidence)


async def _read(settings: FetchSettings, data: bytes, content_type: str) -> Document:
    # A reader that was left in mid-answer would give that answer to the next page.
    document = await asyncio.shield(_tools(settings)[1].read(data, content_type))
    if document.reason == READER_DIED:
        await outlast_a_shutdown()
    return document
