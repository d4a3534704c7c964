"""Gets a reply from a model: within the run's limits, with bounded retries, the cache warmed first."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception

from deepeval_kit.core.call import Prompt
from deepeval_kit.core.errors import JudgeError
from deepeval_kit.judges.llm.budget import Budget, Halted
from deepeval_kit.judges.llm.client import Client, Reply
from deepeval_kit.judges.llm.failures import FATAL_REMEDIES, TRANSIENT, UNANSWERED, CallFailure, Cause
from deepeval_kit.judges.llm.habits import Habits
from deepeval_kit.judges.llm.schema import Schema
from deepeval_kit.judges.llm.spacing import Spacing
from deepeval_kit.judges.llm.throttle import Throttle
from deepeval_kit.judges.llm.tokens import SHORTEST_REPLY_LIMIT, most_tokens, typical_tokens

CARRY_ON = "Repeat the command later to carry on"
LONGEST_RETRY_AFTER = 300
_SUBJECTS_THAT_SHOW_AN_OUTAGE = 3
_MOST_LOSSES = 5


@dataclass(frozen=True)
class Limits:
    """What all judges of a run share. `before_first_call` may refuse the run; `notify` tells the user of waits."""

    concurrency: int
    places: asyncio.Semaphore
    budget: Budget
    before_first_call: Callable[[], None]
    notify: Callable[[str], None]


@dataclass
class Order:
    """One reply that is wanted. Failures on one `subject`, such as a query's reports, are no sign of an outage.

    `timeouts` counts the requests for it that timed out or were lost, which the provider may still bill.
    """

    prompt: Prompt
    schema: Schema
    max_tokens: int
    subject: str
    timeouts: int = 0


class Caller:
    """One model's line. Repeats of a judge share it, as they share the provider's limits and cache."""

    def __init__(self, client: Client, limits: Limits) -> None:
        self.client = client
        self.settings = client.settings
        self.halted: str | None = None
        self._limits = limits
        self._throttle = Throttle(limits.concurrency)
        self._spacing = Spacing(limits.concurrency)
        self._first_calls: dict[int, asyncio.Event] = {}
        self._failing_subjects: set[str] = set()
        self._has_replied = False
        self._takes_schema = True
        self._has_taken_schema = False
        self._habits = Habits(client)

    @property
    def habits(self) -> Habits:
        """Every request is shaped by these, so this is where the run's last checks are made."""
        self._limits.before_first_call()
        return self._habits

    async def call(self, order: Order) -> Reply:
        """Raises `CallFailure` or `Halted` for this call, and `JudgeError` where the whole run must stop."""
        self.check_length(order.prompt)
        # A provider caches a prefix only once it has answered it, so the first call about a report goes alone.
        prefix = hash(order.prompt.shared)
        if first_call := self._first_calls.get(prefix):
            await first_call.wait()
        done = self._first_calls.setdefault(prefix, asyncio.Event())
        try:
            return await self._call_as_the_server_likes(order)
        except CallFailure as failure:
            self._note_failure(order, failure)
            raise
        finally:
            done.set()

    def check_length(self, prompt: Prompt) -> None:
        # Our count is rough, so the provider decides close cases, unless the user stated the limit.
        limit = self.client.model.context_tokens
        tokens = typical_tokens(prompt.text)
        if limit and tokens > limit * (1 if self.settings.context_tokens else 1.5):
            raise CallFailure(Cause.CONTEXT, f"about {tokens:,} tokens, against a limit of {limit:,}")

    def _note_failure(self, order: Order, failure: CallFailure) -> None:
        if remedy := FATAL_REMEDIES.get(failure.cause):
            self.halted = f"judge {self.settings.label}: {failure}"
            raise JudgeError(f"Judge {self.settings.label}: {failure}. {remedy}") from None
        if failure.cause not in TRANSIENT:
            return
        self._failing_subjects.add(order.subject)
        never_reached = failure.cause is Cause.CONNECTION and not self._has_replied
        if never_reached or len(self._failing_subjects) >= _SUBJECTS_THAT_SHOW_AN_OUTAGE:
            self.halted = self.halted or f"judge {self.settings.label} is not answering: {failure}. {CARRY_ON}"

    async def _call_as_the_server_likes(self, order: Order) -> Reply:
        """A refused request is free, so what the server refuses is mended and sent once more."""
        schema = order.schema if self._takes_schema else None
        try:
            return await self._retry(order, schema, order.max_tokens)
        except CallFailure as failure:
            if failure.cause is Cause.NO_ROOM and not self.settings.max_tokens:
                return await self._retry(order, schema, max(SHORTEST_REPLY_LIMIT, order.max_tokens // 4))
            if failure.cause is not Cause.REJECTED or schema is None:
                raise
        # Servers refuse schemas in many wordings. The prompt spells out the format too.
        reply = await self._retry(order, None, order.max_tokens)
        self._takes_schema = self._takes_schema and self._has_taken_schema
        return reply

    async def _retry(self, order: Order, schema: Schema | None, max_tokens: int) -> Reply:
        causes: Counter[Cause] = Counter()

        def is_worth_another_try(error: BaseException) -> bool:
            if not isinstance(error, CallFailure) or error.cause not in TRANSIENT:
                return False
            causes[error.cause] += 1
            order.timeouts += error.cause in UNANSWERED
            if error.cause is Cause.LOST:
                return causes[Cause.LOST] < _MOST_LOSSES
            # A time-out is slow and may be billed; a server that never answered is probably not there.
            hopeless = causes[Cause.TIMEOUT] > 1 or (causes[Cause.CONNECTION] > 2 and not self._has_replied)
            return not hopeless and causes.total() - causes[Cause.LOST] <= self.settings.retries

        retrying = AsyncRetrying(retry=retry_if_exception(is_worth_another_try), wait=self._wait, reraise=True)
        return await retrying(self._send, order.prompt, schema, max_tokens)

    def _wait(self, state: RetryCallState) -> float:
        failure = state.outcome and state.outcome.exception()
        assert isinstance(failure, CallFailure)
        # Rate limits are counted by the minute, so their waits add up to more than one.
        doublings = min(state.attempt_number - 1, 6 if failure.cause is Cause.RATE_LIMIT else 3)
        backoff: float = self.settings.retry_wait * 2**doublings * random.uniform(1, 1.25)
        seconds = max(backoff, failure.retry_after or 0)
        if seconds >= 2 and failure.cause is not Cause.LOST:
            self._limits.notify(
                f"{self.settings.label}: {failure.cause.name.lower().replace('_', ' ')} failure, retrying"
            )
        return seconds

    async def _send(self, prompt: Prompt, schema: Schema | None, max_tokens: int) -> Reply:
        # A call whose prefix is cached goes first: behind hundreds of calls about sources, the cache would expire.
        async with self._throttle.place(urgent=self._first_calls[hash(prompt.shared)].is_set()):
            await self._spacing.wait()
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
            cost = None if failure.cause in UNANSWERED else 0.0
            self._slow_down(failure, sent_at)
            raise
        finally:
            budget.settle(reserved, cost)
        self._throttle.succeeded()
        self._spacing.replied(time.monotonic() - sent_at)
        self._failing_subjects.clear()
        self._has_replied = True
        self._has_taken_schema = self._has_taken_schema or schema is not None
        return reply

    def _slow_down(self, failure: CallFailure, sent_at: float) -> None:
        if (failure.retry_after or 0) > LONGEST_RETRY_AFTER and failure.cause in TRANSIENT:
            self.halted = (
                f"judge {self.settings.label} asks for a wait of {failure.retry_after:.0f} s: {failure}. {CARRY_ON}"
            )
            raise Halted(self.halted) from None
        if failure.cause is Cause.RATE_LIMIT:
            self._throttle.rate_limited(sent_at, failure.retry_after)
