"""Stores the replies of a job that has ended."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from deepeval_kit.judges.llm.batch.line import Line
from deepeval_kit.judges.llm.batch.provider import Provider, RemoteJob, results_in
from deepeval_kit.judges.llm.client import Reply
from deepeval_kit.judges.llm.failures import FATAL_REMEDIES, CallFailure, Cause
from deepeval_kit.judges.llm.habits import Habits
from deepeval_kit.run.batching.outbox import QUEUE_FULL
from deepeval_kit.run.batching.scratch import scratch_file
from deepeval_kit.run.batching.submitting import delete_input
from deepeval_kit.store.batches import Batches, BatchJob
from deepeval_kit.store.calls import CallJournal

_LINES_A_TRANSACTION = 200


@dataclass
class Collection:
    """A line's call and answers are stored in the transaction that strikes it off, so each is taken just once.

    `fault` is something that would fail the next job as well.
    """

    job: BatchJob
    remote: RemoteJob
    provider: Provider
    habits: Habits
    batches: Batches
    journal: CallJournal
    fault: str = ""
    failed: int = 0

    async def run(self) -> None:
        """Raises `CallFailure` if the results cannot be fetched. The job then stays open."""
        remote, outcome = self.remote, self.remote.status
        for file_id in remote.result_files:
            with scratch_file() as file:
                await self.provider.download(file_id, file)
                self._settle_all((result["custom_id"], result) for result in results_in(file))
        if remote.status != "failed":
            self._settle_all((id_, None) for id_ in self.batches.line_ids(self.job))
        elif remote.queue_was_full and self.job.queued > self.job.size / self.job.requests:
            outcome = QUEUE_FULL
        else:
            reasons = (remote.reasons or "it gave no reason").rstrip(".")
            self.fault = f"the provider failed batch job {remote.id}: {reasons}. Mend that, or run without --batch."
        self.batches.end(self.job, outcome)
        await delete_input(self.job, self.provider)

    def _settle_all(self, results: Iterable[tuple[str, Mapping[str, Any] | None]]) -> None:
        remaining = iter(results)
        while some := list(islice(remaining, _LINES_A_TRANSACTION)):
            with self.batches.database.writing():
                for id_, result in some:
                    self._settle(id_, result)
                self.batches.save(self.job)

    def _settle(self, id_: str, result: Mapping[str, Any] | None) -> None:
        if (stored := self.batches.line(self.job, id_)) is None:
            return
        line, most_cost = Line.decode(stored[0], self.batches.text), stored[1]
        outcome: Reply | CallFailure
        if result is None:
            outcome = CallFailure(Cause.SERVER, f"the batch job ended as {self.remote.status}, with no result for it")
        else:
            outcome = self.provider.client.outcome(result, line.prompt, line.parameters)
        known = self.journal.recall([inquiry.key for inquiry in line.group])
        # An answer that came meanwhile, as from a merged database, already has scores resting on it.
        overtaken = {inquiry.key for inquiry in line.group if known.get(inquiry.key) != inquiry.answer}
        call, answers = line.settle(outcome)
        self.journal.record(call, {key: answer for key, answer in answers.items() if key not in overtaken})
        final = [each.key for each in line.group if each.answer is not None and not each.needs_better_quotes]
        self.batches.settle_line(id_, {each.key: each.tries for each in line.group if each.key not in final}, final)

        may_be_billed = result is None and self.remote.status == "completed"
        self.job.cost += most_cost if call.usage.cost is None or may_be_billed else call.usage.cost
        if isinstance(outcome, Reply):
            self.habits.learn(outcome, narrow=line.narrow, well_formed=not call.problem)
            return
        self.failed += 1
        if remedy := FATAL_REMEDIES.get(outcome.cause):
            self.fault = f"in batch job {self.remote.id}, {outcome}. {remedy}"
