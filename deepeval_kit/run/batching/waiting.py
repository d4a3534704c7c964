"""`score --wait`: repeats a run whenever one of its batch jobs ends."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from deepeval_kit.judges.llm.batch.client import BatchClient
from deepeval_kit.judges.llm.batch.provider import Provider
from deepeval_kit.judges.llm.failures import TRANSIENT, CallFailure
from deepeval_kit.run.batching.desk import is_overdue, judge_for, look_at
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.results import Evaluation
from deepeval_kit.run.settings import Settings
from deepeval_kit.store.batches import Batches
from deepeval_kit.store.database import Database

FIRST_PAUSE = 1.0
_LONGEST_PAUSE = 60.0


async def until_done(
    evaluation: Evaluation, again: Callable[[], Awaitable[Evaluation]], settings: Settings, progress: Progress
) -> Evaluation:
    """The last run's results with all the runs' usage. While it waits, the database is free for other commands."""
    pause, last_jobs = FIRST_PAUSE, None
    while evaluation.pending and evaluation.batches:
        if (jobs := [job.id for job in evaluation.batches]) != last_jobs:
            pause, last_jobs = FIRST_PAUSE, jobs
            requests = sum(job.requests for job in evaluation.batches)
            progress.note(
                f"Waiting for batch jobs. Requests: {requests:,}. It is safe to stop, and repeat the command."
            )
        await asyncio.sleep(pause)
        pause = min(pause * 1.5, _LONGEST_PAUSE)
        if await _has_news(settings, len(jobs)):
            evaluation = _after(evaluation, await again())
    return evaluation


async def _has_news(settings: Settings, expected: int) -> bool:
    with Database(settings.db) as database:
        jobs = [(job, judge) for job in Batches(database).outstanding() if (judge := judge_for(job, settings.panel))]
    for job, judge in jobs:
        try:
            remote = await look_at(job, Provider(BatchClient(judge)))
        except CallFailure as failure:
            if failure.cause in TRANSIENT:
                continue
            return True
        if remote.has_ended if remote else is_overdue(job):
            return True
    # Another run may have collected some.
    return len(jobs) != expected


def _after(earlier: Evaluation, later: Evaluation) -> Evaluation:
    return replace(
        later,
        systems={name: replace(s, usage=earlier.systems[name].usage + s.usage) for name, s in later.systems.items()},
        judges={name: replace(j, usage=earlier.judges[name].usage + j.usage) for name, j in later.judges.items()},
        notes=tuple(dict.fromkeys(earlier.notes + later.notes)),
    )
