"""The worker's end. Jobs run on an event loop of our own, so that nothing they do can stall the worker's."""

import asyncio
import pickle
import threading
import uuid
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import AsyncExitStack
from contextvars import ContextVar
from functools import cache
from typing import Any, TypeVar

import deepeval_kit
from deepeval_kit.run.cluster.parcels import Job, Parcel, Thrown, WorkerLost
from deepeval_kit.run.signatures import code_hash

T = TypeVar("T")

_PROCESS = uuid.uuid4().hex
_SECONDS_BETWEEN_LOOKS = 0.2
_IDLE_SECONDS = 600
_DYING_SECONDS = 1
# Unpickling imports modules, and threads that import the same ones at once can see them half made.
_unpacking = threading.Lock()
_runs: dict[str, "Run"] = {}
this_run: ContextVar["Run"] = ContextVar("this_run")


class Run:
    """What one user's command has on this worker. If that command is killed, it is cleared away when idle."""

    def __init__(self, name: str) -> None:
        self.cleanup = AsyncExitStack()
        self._name = name
        self._kept: dict[object, Any] = {}
        self._begun: set[str] = set()
        self._jobs: set[asyncio.Task[Any]] = set()
        self._ended = False
        self._expiry = asyncio.create_task(self._expire())

    def kept(self, key: object, make: Callable[[], T]) -> T:
        if key not in self._kept:
            self._kept[key] = make()
        made: T = self._kept[key]
        return made

    async def do(self, key: str, job: Job[T]) -> T:
        # Dask runs a task again if its result goes missing. Only the user's process may decide to pay twice.
        if self._ended or key in self._begun:
            raise WorkerLost
        self._begun.add(key)
        task = asyncio.current_task()
        assert task
        self._jobs.add(task)
        this_run.set(self)
        try:
            return await job()
        finally:
            self._jobs.discard(task)

    async def end(self) -> None:
        self._ended = True
        others = self._jobs - {asyncio.current_task()}
        for job in others:
            job.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        self._kept.clear()
        await self.cleanup.aclose()

    async def _expire(self) -> None:
        seen = -1
        while self._jobs or seen != len(self._begun):
            seen = len(self._begun)
            await asyncio.sleep(_IDLE_SECONDS)
        del _runs[self._name]
        await self.end()


async def end_run() -> None:
    await this_run.get().end()


async def outlast_a_shutdown() -> None:
    """A machine that shuts down may end our child processes first. Their deaths must not get out as results."""
    await asyncio.sleep(_DYING_SECONDS)


def introduce(_: bytes) -> bytes:
    """Every version must answer in this form, so that any other can tell what it is."""
    return pickle.dumps((deepeval_kit.__version__, code_hash(), _PROCESS))


def perform(packed: bytes) -> bytes:
    """The Dask task. It gives up its thread's place, since the user's process decides how much runs at once."""
    import distributed

    worker = distributed.get_worker()
    key = worker.get_current_task()
    distributed.secede()  # type: ignore[no-untyped-call, unused-ignore]
    parcel: Parcel = pickle.loads(packed)
    lost = pickle.dumps(Thrown.of(WorkerLost()))
    if parcel.process != _PROCESS:
        return lost
    with _unpacking:
        job, loop = pickle.loads(parcel.job), _loop()

    def is_wanted() -> bool:
        # Dask cannot stop a running task, but marks it once its client has let go of it or has died.
        state = getattr(worker.state.tasks.get(key), "state", "cancelled")
        return state != "cancelled" and worker.status.name not in ("closing", "closed", "failed")

    outcome = asyncio.run_coroutine_threadsafe(_outcome(parcel.run, str(key), job), loop)
    while not outcome.done() and is_wanted():
        wait([outcome], _SECONDS_BETWEEN_LOOKS)
    return lost if outcome.cancel() or not is_wanted() else pickle.dumps(outcome.result())


async def _outcome(run: str, key: str, job: Job[object]) -> object:
    if run not in _runs:
        _runs[run] = Run(run)
    try:
        return await _runs[run].do(key, job)
    except Exception as error:
        return Thrown.of(error)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="deepeval-kit", daemon=True).start()
    return loop
