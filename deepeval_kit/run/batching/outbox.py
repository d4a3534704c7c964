"""Gathers a run's requests into input files on disk, within the budget and the provider's limits."""

import uuid
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from copy import copy
from dataclasses import dataclass, replace
from typing import IO, Any

from deepeval_kit.judges.llm.batch import provider
from deepeval_kit.judges.llm.batch.client import BatchClient
from deepeval_kit.judges.llm.batch.line import Line
from deepeval_kit.judges.llm.budget import Halted
from deepeval_kit.judges.llm.tokens import most_tokens
from deepeval_kit.run.batching.scratch import disk_faults_explained, scratch_file
from deepeval_kit.store.batches import Batches, BatchJob

QUEUE_FULL = "queue full"
_LINES_A_TRANSACTION = 200


@dataclass(frozen=True)
class Draft:
    job: BatchJob
    file: IO[bytes]


class DiskOutbox:
    """`held` says why some requests were left for a later run, and `halted` why some will never be sent."""

    def __init__(self, batches: Batches, max_cost: float | None, files: ExitStack) -> None:
        self.drafts: list[Draft] = []
        self.held: dict[str, str] = {}
        self.halted: str | None = None
        self._batches, self._max_cost, self._files = batches, max_cost, files
        self._spent, self._at_stake = batches.spent(), sum(map(batches.at_stake, batches.outstanding()), 0.0)
        self._keys: set[str] = set()
        self._unsaved: list[tuple[BatchJob, str, float, Line]] = []
        self._open: dict[str, Draft] = {}
        self._queued: Counter[str] = Counter()
        for job in batches.outstanding():
            self._queued[job.judge] += job.size
        # Providers cap the tokens that an account has waiting, and tell of it only by failing a job.
        self._room: dict[str, int] = {}
        for job in batches.jobs("collected"):
            if job.outcome == QUEUE_FULL:
                self._room[job.judge] = min(job.queued // 2, self._room.get(job.judge, job.queued))

    def tries(self, keys: Sequence[str]) -> dict[str, dict[str, Any]]:
        return self._batches.tries(keys)

    def holds(self, key: str) -> bool:
        return key in self._keys

    def put(self, client: BatchClient, id_: str, line: Line, encoded: bytes) -> None:
        label = client.settings.label
        most_cost = client.model.most_cost(most_tokens(line.prompt.text), line.parameters["max_tokens"]) or 0.0
        if not (self._is_affordable(most_cost) and self._has_room(label, len(encoded))):
            return
        draft = self._draft_for(client, len(encoded))
        with disk_faults_explained():
            draft.file.write(encoded)
        draft.job.requests += 1
        draft.job.size += len(encoded)
        self._queued[label] += len(encoded)
        self._at_stake += most_cost
        self._keys.update(inquiry.key for inquiry in line.group)
        # The judge goes on to mark its own inquiries as pending.
        self._unsaved.append((draft.job, id_, most_cost, replace(line, group=list(map(copy, line.group)))))
        if len(self._unsaved) >= _LINES_A_TRANSACTION:
            self._save_lines()

    def seal(self) -> None:
        """Write down all that is known of the drafts. Nothing may be submitted before this."""
        self._save_lines()
        for draft in self.drafts:
            with disk_faults_explained():
                draft.file.flush()
            draft.job.queued = self._queued[draft.job.judge]
            self._batches.save(draft.job)

    def _is_affordable(self, most_cost: float) -> bool:
        """After one request has not fitted, no cheaper one jumps the queue: systems get the same queries scored."""
        limit = self._max_cost
        if limit is None:
            return True
        if not self.halted and "" not in self.held and self._spent + self._at_stake + most_cost <= limit:
            return True
        if self._at_stake:
            self.held[""] = f"--max-cost ${limit:g} has no room for their worst case until earlier jobs are collected"
            return False
        self.halted = self.halted or (
            f"--max-cost ${limit:g} was reached: ${self._spent:.4f} is spent "
            f"and the next request could cost ${most_cost:.4f}. "
            + ("Repeat the command to carry on" if most_cost <= limit else "Raise the limit to carry on")
        )
        raise Halted(self.halted)

    def _has_room(self, label: str, size: int) -> bool:
        queued = self._queued[label]
        if label in self.held or (queued and label in self._room and queued + size > self._room[label]):
            self.held[label] = f"the provider's queue for {label} is too short for all at once"
        return label not in self.held

    def _draft_for(self, client: BatchClient, size: int) -> Draft:
        settings = client.settings
        draft = self._open.get(settings.label)
        if draft is None or draft.job.requests >= provider.MOST_LINES or draft.job.size + size > provider.MOST_BYTES:
            job = BatchJob(uuid.uuid4().hex, settings.label, settings.model, settings.server)
            self._batches.save(job)
            draft = self._open[settings.label] = Draft(job, self._files.enter_context(scratch_file()))
            self.drafts.append(draft)
        return draft

    def _save_lines(self) -> None:
        if not self._unsaved:
            return
        database = self._batches.database
        with database.writing():
            for job, id_, most_cost, line in self._unsaved:
                tries = {inquiry.key: inquiry.tries for inquiry in line.group}
                self._batches.add_line(job, id_, most_cost, line.encode(database.keep_text), tries)
        self._unsaved.clear()
