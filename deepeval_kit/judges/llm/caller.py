"""Gets a reply from a model: within the run's limits, with bounded retries, the cache warmed first."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception

from deepeval_kit.core.call import Prompt
from deepeval_kit.core.errors import JudgeError
from deepeval_kit.core.question import Question
from deepeval_kit.judges.llm.budget import Budget, Halted
from deepeval_kit.judges.llm.client import Client, Reply
from deepeval_kit.judges.llm.failures import FATAL_REMEDIES, TRANSIENT, CallFailure, Cause
from deepeval_kit.judges.llm.schema import Schema
from deepeval_kit.judges.llm.throttle import Throttle
from deepeval_kit.judges.llm.tokens import ROOM_FOR_THINKING, most_tokens, room_for_reply, typical_tokens

LONGEST_RETRY_AFTER = 300
_REPORTS_THAT_SHOW_AN_OUTAGE = 3
_FAILURES_THAT_SHOW_A_WEAK_MODEL = 3


@dataclass(frozen=True)
class Limits:
    """What all judges of a run share. `before_first_call` may refuse the run; `notify` tells the user of waits."""

    concurrency: int
    places: asyncio.Semaphore
    budget: Budget
    before_first_call: Callable[[], None]
    notify: Callable[[str], None]


class Caller:
    """One model's line. Repeats of a judge share it, as they share the provider's limits and cache."""

    def __init__(self, client: Client, limits: Limits) -> None:
        self.client = client
        self.settings = client.settings
        self.halted: str | None = None
        self._limits = limits
        self._throttle = Throttle(limits.concurrency)
        self._first_calls: dict[int, asyncio.Event] = {}
        self._failing_reports: set[int] = set()
        self._has_replied = False
        self._takes_schema = True
        self._has_taken_schema = False
        self._seen_thinking = False
        self._failures_over_successes = 0

    def reply_limit(self, questions: Sequence[Question], truncations: int = 0) -> int:
        """The `max_tokens` of a call: enough for its questions, and twice as much after each truncated reply."""
        self._limits.before_first_call()
        model = self.client.model
        thinking = ROOM_FOR_THINKING if model.thinks or self._seen_thinking else 0
        room: int = (room_for_reply(questions) + thinking) * 2**truncations
        return self.settings.max_tokens or min(room, model.most_output_tokens or room)

    def wants_narrow_schema(self, failed_tries: int) -> bool:
        """A narrow schema keeps a weak model to the format, but gives up a paid provider's cache."""
        self._limits.before_first_call()
        if self.client.model.entry is not None:
            return failed_tries >= 2
        return failed_tries >= 1 or self._failures_over_successes >= _FAILURES_THAT_SHOW_A_WEAK_MODEL

    def note_reply(self, narrow: bool, well_formed: bool) -> None:
        """A model that keeps failing the shared schema starts with the narrow one."""
        if not narrow:
            self._failures_over_successes += -1 if well_formed else 1

    async def call(self, prompt: Prompt, schema: Schema, max_tokens: int) -> Reply:
        """Raises `CallFailure` or `Halted` for this call, and `JudgeError` where the whole run must stop."""
        self._check_length(prompt)
        # A provider caches a prefix only once it has answered it, so the first call about a report goes alone.
        report = hash(prompt.shared)
        if first_call := self._first_calls.get(report):
            await first_call.wait()
        done = self._first_calls.setdefault(report, asyncio.Event())
        try:
            return await self._call_with_or_without_schema(prompt, schema, max_tokens)
        except CallFailure as failure:
            self._note_failure(report, failure)
            raise
        finally:
            done.set()

    def _check_length(self, prompt: Prompt) -> None:
        # Our count is rough, so the provider decides close cases, unless the user stated the limit.
        limit = self.client.model.context_tokens
        tokens = typical_tokens(prompt.text)
        if limit and tokens > limit * (1 if self.settings.context_tokens else 1.5):
            raise CallFailure(Cause.CONTEXT, f"about {tokens:,} tokens, against a limit of {limit:,}")

    def _note_failure(self, report: int, failure: CallFailure) -> None:
        if remedy := FATAL_REMEDIES.get(failure.cause):
            self.halted = f"judge {self.settings.label}: {failure}"
            raise JudgeError(f"Judge {self.settings.label}: {failure}. {remedy}") from None
        if failure.cause not in TRANSIENT:
            return
        self._failing_reports.add(report)
        never_reached = failure.cause is Cause.CONNECTION and not self._has_replied
        if never_reached or len(self._failing_reports) >= _REPORTS_THAT_SHOW_AN_OUTAGE:
            self.halted = self.halted or f"judge {self.settings.label} is not answering: {failure}"

    async def _call_with_or_without_schema(self, prompt: Prompt, schema: Schema, max_tokens: int) -> Reply:
        if not self._takes_schema:
            return await self._retry(prompt, None, max_tokens)
        try:
            return await self._retry(prompt, schema, max_tokens)
        except CallFailure as failure:
            if failure.cause is not Cause.REJECTED:
                raise
        # Servers refuse schemas in many wordings, and a refusal is free. The prompt spells out the format too.
        reply = await self._retry(prompt, None, max_tokens)
        self._takes_schema = self._takes_schema and self._has_taken_schema
        return reply

    async def _retry(self, prompt: Prompt, schema: Schema | None, max_tokens: int) -> Reply:
        causes: Counter[Cause] = Counter()

        def is_worth_another_try(error: BaseException) -> bool:
            if not isinstance(error, CallFailure) or error.cause not in TRANSIENT:
                return False
            causes[error.cause] += 1
            # A time-out is slow and may be billed; a server that never answered is probably not there.
            hopeless = causes[Cause.TIMEOUT] > 1 or (causes[Cause.CONNECTION] > 2 and not self._has_replied)
            return not hopeless and causes.total() <= self.settings.retries

        retrying = AsyncRetrying(retry=retry_if_exception(is_worth_another_try), wait=self._wait, reraise=True)
        return await retrying(self._send, prompt, schema, max_tokens)

    def _wait(self, state: RetryCallState) -> float:
        failure = state.outcome and state.outcome.exception()
        assert isinstance(failure, CallFailure)
        # Rate limits are counted by the minute, so their waits add up to more than one.
        doublings = min(state.attempt_number - 1, 6 if failure.cause is Cause.RATE_LIMIT else 3)
        backoff: float = self.settings.retry_wait * 2**doublings * random.uniform(1, 1.25)
        seconds = max(backoff, failure.retry_after or 0)
        if seconds >= 2:
            self._limits.notify(
                f"{self.settings.label}: {failure.cause.name.lower().replace('_', ' ')} failure, retrying"
            )
        return seconds

    async def _send(self, prompt: Prompt, schema: Schema | None, max_tokens: int) -> Reply:
        async with self._throttle.place():
            while self._throttle.pause and not self.halted:
                await asyncio.sleep(self._throttle.pause)
            async with self._limits.places:
                return await self._spend(prompt, schema, max_tokens)

    async def _spend(self, prompt: Prompt, schema: Schema | None, max_tokens: int) -> Reply:
        budget = self._limits.budget
        worst_case = 0.0 if budget.limit is None else self.client.model.most_cost(most_tokens(prompt.text), max_tokens)
        reserved = await budget.reserve(worst_case or 0.0)
        cost: float | None = 0.0
        sent_at = time.monotonic()
        try:
            if self.halted:
                raise Halted(self.halted)
            reply = await self.client.send(prompt, schema, max_tokens)
            cost = reply.usage.cost
        except CallFailure as failure:
            cost = None if failure.cause is Cause.TIMEOUT else 0.0
            self._slow_down(failure, sent_at)
            raise
        finally:
            budget.settle(reserved, cost)
        self._throttle.succeeded()
        self._failing_reports.clear()
        self._has_replied = True
        self._has_taken_schema = self._has_taken_schema or schema is not None
        self._seen_thinking = self._seen_thinking or reply.thought
        return reply

    def _slow_down(self, failure: CallFailure, sent_at: float) -> None:
        if (failure.retry_after or 0) > LONGEST_RETRY_AFTER and failure.cause in TRANSIENT:
            self.halted = f"judge {self.settings.label} asks for a wait of {failure.retry_after:.0f} s: {failure}"
            raise Halted(self.halted) from None
        if failure.cause is Cause.RATE_LIMIT:
            self._throttle.rate_limited(sent_at, failure.retry_after)
