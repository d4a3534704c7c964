"""A scoring run's dealings with batch jobs, before and after it scores."""

import time
from collections.abc import Sequence
from contextlib import ExitStack

from deepeval_kit.core.errors import JudgeError, Problems
from deepeval_kit.judges.judge import Judge
from deepeval_kit.judges.llm.batch.client import BatchClient
from deepeval_kit.judges.llm.batch.judge import BatchJudge
from deepeval_kit.judges.llm.batch.provider import Provider, RemoteJob
from deepeval_kit.judges.llm.estimate import Estimator
from deepeval_kit.judges.llm.failures import FATAL_REMEDIES, CallFailure, Cause
from deepeval_kit.judges.llm.judge import LLMJudge
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.run.batching.collecting import Collection
from deepeval_kit.run.batching.outbox import QUEUE_FULL, DiskOutbox
from deepeval_kit.run.batching.submitting import discard, status_of, submit
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.results import OpenJob
from deepeval_kit.run.settings import Settings
from deepeval_kit.store.batches import Batches, BatchJob
from deepeval_kit.store.calls import CallJournal
from deepeval_kit.store.database import Database

# A request to create a job can take effect after its sender has gone.
SECONDS_FOR_A_JOB_TO_APPEAR = 300


class Desk:
    """A live run has one too: it collects what has ended, and leaves the rest pending."""

    def __init__(self, settings: Settings, database: Database, judges: Sequence[Judge], progress: Progress) -> None:
        self.notes: list[str] = []
        self.halted: list[str] = []
        self._settings, self._judges, self._progress = settings, judges, progress
        self._batches = Batches(database)
        self._callers = {each.caller.settings.label: each.caller for each in judges if isinstance(each, LLMJudge)}
        self._providers = {label: Provider(BatchClient(caller.settings)) for label, caller in self._callers.items()}
        self._seen: dict[str, RemoteJob] = {}
        self._outbox: DiskOutbox | None = None
        if settings.batch:
            self._check()

    def estimators(self) -> list[Estimator]:
        """For a dry run. What an open job will answer is not counted again."""
        live = [judge for judge in self._judges if isinstance(judge, LLMJudge)]
        return [Estimator(judge, self._client(judge).model if self._settings.batch else None) for judge in live]

    async def collect(self, journal: CallJournal, *, cancel: bool) -> None:
        """Raises `JudgeError`, once every reply that can be had is stored, if a further job would fail too."""
        for job in self._batches.jobs("draft"):
            await discard(job, self._providers.get(self._label_for(job)), self._batches)
        faults = []
        for job in self._batches.outstanding():
            if label := self._label_for(job):
                faults.append(await self._attend(job, label, journal, cancel))
            else:
                where = f" at {job.server}" if job.server else ""
                self._note(f"A batch job of {job.model}{where} is open. A run with that judge will collect it.")
        if fault := next(filter(None, faults), ""):
            raise JudgeError(fault)

    def judges(self, files: ExitStack) -> list[Judge]:
        """The run's judges. With `batch`, the LLM judges put their requests in files that last as long as `files`."""
        if not self._settings.batch:
            return list(self._judges)
        outbox = self._outbox = DiskOutbox(self._batches, self._settings.max_cost, files)
        return [BatchJudge(j, self._client(j), outbox) if isinstance(j, LLMJudge) else j for j in self._judges]

    async def submit(self, *, pending: bool) -> tuple[OpenJob, ...]:
        """Returns the open jobs of this run's judges. `pending` says whether any of its scores is."""
        if outbox := self._outbox:
            outbox.seal()
            for note in await submit(outbox.drafts, self._providers, self._batches):
                self._note(note)
            for reason in outbox.held.values():
                self._note(f"Some requests are left for a later job: {reason}.")
            self.halted += filter(None, [outbox.halted])
        jobs = [job for job in self._batches.outstanding() if self._label_for(job)]
        if not pending and not jobs:
            self._batches.close()
        elif pending and jobs and not self._settings.batch:
            self._note("What an open batch job will answer was not asked again. --cancel-batch gives the jobs up.")
        return tuple(self._described(job) for job in jobs)

    def _client(self, judge: LLMJudge) -> BatchClient:
        return self._providers[judge.caller.settings.label].client

    def _check(self) -> None:
        problems = Problems()
        for provider in self._providers.values():
            with problems.gathering():
                provider.client.check()
        problems.raise_any()
        if not self._providers:
            self._note("--batch has no effect: no judge is a language model.")

    async def _attend(self, job: BatchJob, label: str, journal: CallJournal, cancel: bool) -> str:
        """Returns the fault that should stop the run, if any."""
        provider, habits = self._providers[label], self._callers[label].habits
        name = f"batch job {job.provider_id}".strip()
        try:
            remote = await self._look_at(job, provider, cancel)
            if remote is None or not remote.has_ended:
                return ""
            collection = Collection(job, remote, provider, habits, self._batches, journal)
            await collection.run()
        except CallFailure as failure:
            if cancel and status_of(failure) == 404:
                self._batches.end(job, "given up")
                self._note(f"Gave up {name}, which could not be found. If it still runs, it is billed.")
            elif status_of(failure) == 404:
                remedy = "Use the key of the project that submitted it, or give it up with --cancel-batch."
                return f"Judge {label}: the provider does not have {name}, or no longer has its results. {remedy}"
            elif failure.cause is Cause.KEY:
                return f"Judge {label}: {failure}. {FATAL_REMEDIES[Cause.KEY]}"
            else:
                self._note(f"Judge {label}: {name} could not be checked, and stays open: {failure}.")
            return ""
        if job.outcome == QUEUE_FULL:
            self._note(f"Batch job {remote.id} did not fit in the provider's queue. It goes again in smaller parts.")
        elif remote.status != "failed":
            lost = f", {collection.failed:,} without a reply" if collection.failed else ""
            self._note(f"Collected batch job {remote.id} ({remote.status}). Requests: {job.requests:,}{lost}.")
        if collection.fault and not self._settings.batch:
            self._note(f"Judge {label}: {collection.fault}")
            return ""
        return collection.fault and f"Judge {label}: {collection.fault}"

    async def _look_at(self, job: BatchJob, provider: Provider, cancel: bool) -> RemoteJob | None:
        remote = await look_at(job, provider)
        if remote is None:
            if cancel or is_overdue(job):
                await discard(job, provider, self._batches)
            return None
        if job.state == "creating":
            job.state, job.provider_id = "submitted", remote.id
            self._batches.save(job)
        if cancel and not remote.has_ended and remote.status != "cancelling":
            remote = await provider.cancel(remote.id)
        self._seen[job.name] = remote
        return remote

    def _label_for(self, job: BatchJob) -> str:
        judge = judge_for(job, [caller.settings for caller in self._callers.values()])
        return judge.label if judge else ""

    def _described(self, job: BatchJob) -> OpenJob:
        remote = self._seen.get(job.name)
        status = remote.status if remote else "submitted" if job.provider_id else "unconfirmed"
        done, ceiling = remote.done if remote else None, self._batches.at_stake(job) or None
        return OpenJob(job.provider_id or None, job.judge, status, job.requests, done, ceiling)

    def _note(self, note: str) -> None:
        self.notes.append(note)
        self._progress.note(note)


def judge_for(job: BatchJob, judges: Sequence[JudgeSettings]) -> JudgeSettings | None:
    """The judge that can reach the job, even if its name or its parameters have changed since."""
    able = [judge for judge in judges if (judge.model, judge.server) == (job.model, job.server)]
    return min(able, key=lambda judge: judge.label != job.judge, default=None)


async def look_at(job: BatchJob, provider: Provider) -> RemoteJob | None:
    """None if the job's creation was never confirmed, and the provider does not list it."""
    if job.provider_id:
        return await provider.look_at(job.provider_id)
    return await provider.find(job.name, job.file_id, job.time)


def is_overdue(job: BatchJob) -> bool:
    return time.time() - job.time > SECONDS_FOR_A_JOB_TO_APPEAR
