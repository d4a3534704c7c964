"""Hands jobs to the least busy worker."""

import asyncio
import math
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from deepeval_kit.run.cluster.connection import connected
from deepeval_kit.run.cluster.crew import Crew, Member
from deepeval_kit.run.cluster.on_worker import end_run
from deepeval_kit.run.cluster.parcels import ClusterError, Job, WorkerLost

T = TypeVar("T")

MOST_LOSSES = 5
_ENDING_SECONDS = 15


class Cluster:
    """A job's `kind` names it on Dask's dashboard. Workers are first looked at when there is a job for them."""

    def __init__(self, crew: Crew) -> None:
        self._crew = crew
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._watching: asyncio.Task[None] | None = None

    def require(self, need: Job[None]) -> None:
        """Before the first job: `need` raises `InputError` on a worker that is not to get any."""
        self._crew.needs.append(need)

    async def workers(self, has_room: Callable[[Member], bool] = lambda _: True) -> list[Member]:
        """Waits until there is one."""
        self._watching = self._watching or asyncio.create_task(self._crew.watch())
        while not (free := list(filter(has_room, self._crew.ready))):
            self._crew.changed.clear()
            await self._crew.changed.wait()
        return free

    async def once(self, kind: str, job: Job[T], per_worker: float = math.inf) -> T:
        """The job's result or exception, or else `WorkerLost`. It is never begun twice."""
        async with self._queues[kind]:
            free = await self.workers(lambda member: member.load[kind] < per_worker)
        member = min(free, key=lambda member: (member.load[kind] / member.threads, member.given))
        member.load[kind] += 1
        member.given += 1
        try:
            return await self._crew.send(member, kind, job)
        finally:
            member.load[kind] -= 1
            self._crew.changed.set()

    async def surely(self, kind: str, job: Job[T], per_worker: float = math.inf) -> T:
        """For a job that is free to repeat."""
        for _ in range(MOST_LOSSES):
            with suppress(WorkerLost):
                return await self.once(kind, job, per_worker)
        raise too_many_losses(kind)

    async def everywhere(self, kind: str, job: Job[T]) -> list[T]:
        """The results of the workers that live to give one, of which there is at least one."""
        results: list[T] = []
        while not results:
            for member in await self.workers():
                with suppress(WorkerLost):
                    results.append(await self._crew.send(member, kind, job))
        return results

    async def close(self) -> None:
        """Waits for the workers to stop what is left. Those that do not hear of it stop once we have hung up."""
        if self._watching is None or self._watching.done() or self._watching.cancelling():
            return  # Nothing was begun, or nothing is left to hear an answer.
        used = [member for member in self._crew.members.values() if member.given]
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_ENDING_SECONDS):
                    await asyncio.gather(*(self._crew.send(m, "end", end_run) for m in used), return_exceptions=True)
        finally:
            self._watching.cancel()


def too_many_losses(kind: str) -> ClusterError:
    return ClusterError(
        f"{MOST_LOSSES} workers in a row were lost during one `{kind}` job. Their logs may say why; they may need "
        "more memory. Finished work is kept: repeat the command to carry on."
    )


@asynccontextmanager
async def cluster_at(address: str, notify: Callable[[str], None]) -> AsyncIterator[Cluster]:
    async with connected(address) as connection:
        cluster = Cluster(Crew(connection, notify))
        try:
            yield cluster
        finally:
            await cluster.close()
