"""Shares a few reader processes among a batch's pages, off the event loop."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

from deepeval_kit.sources.reading.document import Document
from deepeval_kit.sources.reading.process import ReaderProcess
from deepeval_kit.sources.settings import FetchSettings

_MAX_WAITING_BYTES = 100_000_000


class Readers:
    def __init__(self, settings: FetchSettings) -> None:
        # At least two, so that one slow document does not hold up the rest.
        self._processes = [ReaderProcess(settings) for _ in range(max(2, min(os.cpu_count() or 1, 4)))]
        self._threads = ThreadPoolExecutor(len(self._processes), "reader")
        # Last in, first out: a process starts only when those already running are busy.
        self._idle: asyncio.LifoQueue[ReaderProcess] = asyncio.LifoQueue()
        for process in self._processes:
            self._idle.put_nowait(process)
        self._waiting_bytes = 0
        self._room = asyncio.Event()
        self._room.set()

    async def wait_for_room(self) -> None:
        await self._room.wait()

    async def read(self, data: bytes, content_type: str) -> Document:
        """After a cancelled call, only `close` is safe."""
        self._count(len(data))
        try:
            return await self._extract(data, content_type)
        finally:
            self._count(-len(data))

    async def _extract(self, data: bytes, content_type: str) -> Document:
        process = await self._idle.get()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, process.read, data, content_type)
        finally:
            self._idle.put_nowait(process)

    async def close(self) -> None:
        for process in self._processes:
            process.stop()
        await asyncio.to_thread(self._reap)

    def _reap(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes:
            process.close()

    def _count(self, size: int) -> None:
        self._waiting_bytes += size
        if self._waiting_bytes < _MAX_WAITING_BYTES:
            self._room.set()
        else:
            self._room.clear()
