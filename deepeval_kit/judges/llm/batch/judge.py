"""The LLM judge, with its requests put in an outbox instead of sent."""

import uuid
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from deepeval_kit.core.call import Call, Usage
from deepeval_kit.core.question import Document, Question
from deepeval_kit.judges.llm.batch.client import BatchClient
from deepeval_kit.judges.llm.batch.line import BatchInquiry, Line
from deepeval_kit.judges.llm.budget import Halted
from deepeval_kit.judges.llm.failures import REMEDIES, CallFailure
from deepeval_kit.judges.llm.inquiry import PENDING, Inquiry, give_up, put_off
from deepeval_kit.judges.llm.judge import LLMJudge
from deepeval_kit.judges.llm.tokens import SHORTEST_REPLY_LIMIT


class Outbox(Protocol):
    def tries(self, keys: Sequence[str]) -> Mapping[str, Mapping[str, Any]]:
        """How earlier jobs fared with those among `keys` that they left without a final answer."""

    def holds(self, key: str) -> bool:
        """Whether this run has already put the question in."""

    def put(self, client: BatchClient, id_: str, line: Line, encoded: bytes) -> None:
        """Take the line, or leave it to a later run if there is no room yet. Raises `Halted` if none will come."""


class BatchJudge(LLMJudge):
    """Each run takes every open question one step further along the live judge's path."""

    def __init__(self, live: LLMJudge, client: BatchClient, outbox: Outbox) -> None:
        super().__init__(live.caller, live.journal, live.repeat)
        self._client = client
        self._outbox = outbox

    def inquiries(self, document: Document, questions: Sequence[Question], keys: Sequence[str]) -> list[Inquiry]:
        earlier = self._outbox.tries(keys)
        inquiries: list[Inquiry] = []
        for fresh in super().inquiries(document, questions, keys):
            inquiry = BatchInquiry(**vars(fresh))
            if self._outbox.holds(inquiry.key):
                put_off([inquiry], PENDING)
            elif not inquiry.given_up and (inquiry.answer is None or inquiry.needs_better_quotes):
                vars(inquiry).update(earlier.get(inquiry.key, {}))
                if inquiry.given_up:
                    put_off([inquiry], inquiry.problem)
            inquiries.append(inquiry)
        return inquiries

    async def _ask(self, document: Document, group: list[Inquiry], note: str, narrow: bool) -> None:
        # Two reports may share some questions, such as claims about one source.
        taken = [inquiry for inquiry in group if self._outbox.holds(inquiry.key)]
        put_off(taken, PENDING)
        asked = [each for each in group if isinstance(each, BatchInquiry) and not each.given_up]
        if not asked:
            return
        order = self._order(document, list(asked), note, narrow)
        try:
            self.caller.check_length(order.prompt)
        except CallFailure as failure:
            call = Call(self.name, document.system, order.prompt, "", Usage(), problem=str(failure))
            self.journal.record(call, give_up(asked, f"{failure}. {REMEDIES[failure.cause]}"))
            return
        schema = None if any(each.without_schema for each in asked) else order.schema
        if any(each.shorter_reply for each in asked) and not self.caller.settings.max_tokens:
            order.max_tokens = max(SHORTEST_REPLY_LIMIT, order.max_tokens // 4)
        id_ = uuid.uuid4().hex
        encoded, parameters = self._client.line(id_, order.prompt, schema, order.max_tokens)
        try:
            self._outbox.put(self._client, id_, Line(self.name, asked, order.prompt, parameters, narrow), encoded)
        except Halted as halt:
            put_off(asked, f"not judged: {halt}")
        else:
            put_off(asked, PENDING)
