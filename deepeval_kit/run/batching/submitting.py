"""Hands drafts to their providers, so that no kill or lost reply can have one run twice."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from deepeval_kit.core.errors import JudgeError
from deepeval_kit.judges.llm.batch.provider import Provider
from deepeval_kit.judges.llm.failures import FATAL_REMEDIES, CallFailure, Cause
from deepeval_kit.run.batching.outbox import Draft
from deepeval_kit.store.batches import Batches, BatchJob

_NO_SUCH_INTERFACE = (404, 405, 501)
# The request may have been carried out in spite of these.
_INCONCLUSIVE = (408, 409, 499)


async def submit(drafts: Sequence[Draft], providers: Mapping[str, Provider], batches: Batches) -> list[str]:
    """Returns what the user should know. The free steps come first, so one judge's fault costs nothing on another."""
    for label in dict.fromkeys(draft.job.judge for draft in drafts):
        with _explained(label):
            await providers[label].greet()
    for draft in drafts:
        with _explained(draft.job.judge):
            draft.job.file_id = await providers[draft.job.judge].upload(draft.job.name, draft.file)
        batches.save(draft.job)
    notes = []
    for draft in drafts:
        with _explained(draft.job.judge):
            notes += await _create(draft.job, providers[draft.job.judge], batches)
    return notes


async def _create(job: BatchJob, provider: Provider, batches: Batches) -> list[str]:
    job.state, job.time = "creating", time.time()
    batches.save(job)
    try:
        job.provider_id = (await provider.create(job.name, job.file_id)).id
    except CallFailure as failure:
        status = status_of(failure)
        if (400 <= status < 500 and status not in _INCONCLUSIVE) or status in _NO_SUCH_INTERFACE:
            await discard(job, provider, batches)
            raise
        with suppress(CallFailure):
            if found := await provider.find(job.name, job.file_id, job.time):
                job.provider_id = found.id
        if not job.provider_id:
            return [f"Judge {job.judge}: {failure}. The job may exist all the same, so the next run looks for it."]
    job.state = "submitted"
    batches.save(job)
    return []


async def discard(job: BatchJob, provider: Provider | None, batches: Batches) -> None:
    """For a job that never ran."""
    batches.end(job, "not submitted")
    await delete_input(job, provider)


async def delete_input(job: BatchJob, provider: Provider | None) -> None:
    """It holds the user's reports, and would otherwise stay in their account."""
    if provider and job.file_id:
        with suppress(CallFailure):
            await provider.delete(job.file_id)


def status_of(failure: CallFailure) -> int:
    return getattr(failure.__cause__, "status_code", None) or 0


@contextmanager
def _explained(label: str) -> Iterator[None]:
    try:
        yield
    except CallFailure as failure:
        if status_of(failure) in _NO_SUCH_INTERFACE:
            raise JudgeError(
                f"Judge {label}: the server has no batch interface (/files and /batches answer {status_of(failure)}). "
                "Check --api-base, or run without --batch."
            ) from None
        mendable = failure.cause in (Cause.KEY, Cause.QUOTA)
        remedy = FATAL_REMEDIES[failure.cause] if mendable else "Repeat the command later, or run without --batch."
        raise JudgeError(f"Judge {label}: a batch job could not be submitted: {failure}. {remedy}") from None
