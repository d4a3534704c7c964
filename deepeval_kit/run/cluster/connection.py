"""The line to a scheduler. Every use of Dask's client is here."""

import asyncio
import logging
import uuid
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from typing import Any

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.run.cluster.parcels import ClusterError, WorkerLost

CONNECT_SECONDS = 10.0
_SILENT_SECONDS = 120
# The scheduler unpickles every task. Naming our function in text spares it from needing this package,
# and lets a worker that lacks the package say so.
_CALL = "__import__('pkgutil').resolve_name(function)(argument)"
_WORKERS_END = "deepeval_kit.run.cluster.on_worker"


class Connection:
    def __init__(self, address: str, client: Any) -> None:
        self.address = address
        self._client = client

    async def threads(self) -> dict[str, int]:
        """Each worker's, by its address. Raises `ClusterError` if the scheduler has gone."""
        asking = asyncio.ensure_future(self._client.nthreads()) if self._is_up() else None
        try:
            # Dask's own attempts to reconnect would take half a minute.
            for _ in range(_SILENT_SECONDS * 5):
                if asking is None or not self._is_up():
                    break
                if (await asyncio.wait([asking], timeout=0.2))[0]:
                    with suppress(Exception):
                        return dict(asking.result())
                    break
        finally:
            if asking:
                asking.cancel()
                asking.add_done_callback(_forget)
        raise ClusterError(
            f"The scheduler at {self.address} has stopped answering. "
            "Finished work is kept: repeat the command to carry on."
        )

    async def call(self, worker: str, gone: asyncio.Future[None], name: str, function: str, argument: bytes) -> bytes:
        """Call a function of `on_worker` there and nowhere else, so that Dask cannot repeat it on another."""
        if gone.done() or not self._is_up():
            raise WorkerLost
        scope = {"function": f"{_WORKERS_END}:{function}", "argument": argument}
        key = f"deepeval_kit_{name}-{uuid.uuid4().hex}"
        future = self._client.submit(eval, _CALL, scope, key=key, pure=False, workers=[worker], retries=0)
        # Never cancelled: Dask gathers several results in one request, and the others would be cancelled too.
        answer = asyncio.create_task(_result(future))
        answer.add_done_callback(_forget)
        try:
            either: list[asyncio.Future[Any]] = [answer, gone]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            future.release()
        if not answer.done() or answer.cancelled():
            raise WorkerLost
        return answer.result()

    def _is_up(self) -> bool:
        return bool(self._client.status == "running")


async def _result(future: Any) -> bytes:
    try:
        answer: bytes = await future
    except Exception as error:
        if future.status != "error" or type(error).__name__ == "KilledWorker":
            raise WorkerLost from None
        raise ClusterError(f"{type(error).__name__}: {error}") from error
    return answer


def _forget(task: asyncio.Future[Any]) -> None:
    if not task.cancelled():
        task.exception()


@asynccontextmanager
async def connected(address: str) -> AsyncIterator[Connection]:
    try:
        distributed = import_module("distributed")
    except ImportError as error:
        remedy = 'Install the extra: pip install ".[dask]" in a clone.'
        raise InputError(Problem("--scheduler", f"Dask cannot be imported ({error})", remedy)) from None
    # A long PDF is a large argument, and there is no better way to send it.
    warnings.filterwarnings("ignore", message="Sending large graph")
    # Dask logs a traceback for each loss that we report in a line.
    levels = {log: log.level for log in map(logging.getLogger, ("distributed", "distributed.client"))}
    for log in levels:
        log.setLevel(logging.CRITICAL)
    client = None
    try:
        try:
            options = {"asynchronous": True, "set_as_default": False, "direct_to_workers": False}
            client = distributed.Client(address, name="deepeval-kit", timeout=CONNECT_SECONDS, **options)
            # Dask's own limit does not cover a listener that accepts and then says nothing.
            async with asyncio.timeout(CONNECT_SECONDS * 1.5):
                await client
        except Exception as error:  # Whatever else listens there, or a TLS setting, fails in a way of its own.
            cause = str(error.__cause__ or error).rpartition(">: ")[2] or "it did not reply"
            remedy = "Give the address that `dask scheduler` prints, or --scheduler local to run here."
            raise InputError(Problem("--scheduler", f"no scheduler answers at {address} ({cause})", remedy)) from None
        yield Connection(address, client)
    finally:
        if client is not None:
            with suppress(Exception):
                await asyncio.wait_for(client.close(), CONNECT_SECONDS)
        for log, level in levels.items():
            log.setLevel(level)
