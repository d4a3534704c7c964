"""Does several runs at once, and stops them all cleanly."""

import asyncio
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from deepeval_kit.agents.process import stoppable
from deepeval_kit.agents.running.agent import Agent
from deepeval_kit.agents.suite import AgentTask
from deepeval_kit.core.errors import InputError, Problem

T = TypeVar("T")
# A task, a seed and an arm.
Wanted = tuple[AgentTask, int, Agent]

# Past this, a provider's rate limit is reached before the machine's.
MOST_BY_DEFAULT = 8


def workers(concurrency: int | None) -> int:
    if concurrency is not None and concurrency < 1:
        raise InputError(Problem("--concurrency", f"it cannot be {concurrency}", "Give 1 or more."))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return concurrency or min(cores, MOST_BY_DEFAULT)


async def run_all(jobs: Sequence[Callable[[], T]], concurrency: int, finished: Callable[[T], None]) -> None:
    """`finished` is called in the caller's thread. Threads suffice, since the work is in child processes."""
    stop = threading.Event()

    def run(job: Callable[[], T]) -> T:
        with stoppable(stop):
            return job()

    pool = ThreadPoolExecutor(concurrency)
    waiting = [asyncio.wrap_future(pool.submit(run, job)) for job in jobs]
    try:
        for next_done in asyncio.as_completed(waiting):
            finished(await next_done)
    finally:
        stop.set()
        for each in waiting:
            each.cancel()
        pool.shutdown(cancel_futures=True)
