"""The judge that asks a language model."""

import asyncio
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar
from weakref import WeakValueDictionary

from deepeval_kit.core.call import Call, Usage
from deepeval_kit.core.claim import Claim, Support
from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import StoreError
from deepeval_kit.core.question import Document, Question, Verdict
from deepeval_kit.core.together import together
from deepeval_kit.judges.llm.budget import Halted
from deepeval_kit.judges.llm.caller import Caller, Order
from deepeval_kit.judges.llm.failures import REMEDIES, TRANSIENT, CallFailure
from deepeval_kit.judges.llm.inquiry import PENDING, Inquiry, format_note, give_up, put_off, quote_note, take_answers
from deepeval_kit.judges.llm.journal import Journal, judgement_keys
from deepeval_kit.judges.llm.prompt import build_prompt, prompt_version, with_examples
from deepeval_kit.judges.llm.reply import Answer
from deepeval_kit.judges.llm.schema import narrow_schema, shared_schema
from deepeval_kit.judges.llm.verifying import verify_with

T = TypeVar("T")

MOST_REASKS = 3


@dataclass
class LLMJudge:
    """Asks only what the journal cannot answer. `repeat` tells apart independent samples of one model."""

    caller: Caller
    journal: Journal
    repeat: int = 1
    _busy: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    @property
    def name(self) -> str:
        return self.caller.settings.label + (f"#{self.repeat}" if self.repeat > 1 else "")

    @cached_property
    def fingerprint(self) -> str:
        examples = [example.model_dump() for example in self.caller.settings.examples]
        return digest(self.caller.settings.fingerprint, self.repeat, prompt_version(), examples)

    @cached_property
    def location(self) -> str:
        return self.caller.settings.server

    async def answer(self, document: Document, questions: Sequence[Question]) -> list[Verdict]:
        questions = self.as_asked(questions)
        answered = await together(self._answer_alike(document, alike) for alike in by_instructions(questions))
        verdicts = {question: verdict for group in answered for question, verdict in group.items()}
        return [verdicts[question] for question in questions]

    async def verify(
        self, source: str, claims: Sequence[Claim], *, instructions: str, system: str = ""
    ) -> list[Support]:
        return await verify_with(self.answer, source, claims, instructions, system)

    def as_asked(self, questions: Sequence[Question]) -> list[Question]:
        return [with_examples(question, self.caller.settings.examples) for question in questions]

    def keys(self, document: Document, questions: Sequence[Question]) -> list[str]:
        return judgement_keys(digest(self.caller.settings.fingerprint, self.repeat, self.location), document, questions)

    def inquiries(self, document: Document, questions: Sequence[Question], keys: Sequence[str]) -> list[Inquiry]:
        known = self.journal.recall(keys)
        inquiries = [Inquiry(key, document, asked, known.get(key)) for key, asked in zip(keys, questions, strict=True)]
        awaited = self.journal.awaited(keys)
        put_off([inquiry for inquiry in inquiries if inquiry.key in awaited], PENDING)
        return inquiries

    async def _answer_alike(self, document: Document, questions: Sequence[Question]) -> dict[Question, Verdict]:
        keys = self.keys(document, questions)
        # Two systems may hand in the same text. The second waits, then finds the answers stored.
        async with self._busy.setdefault(digest(sorted(keys)), asyncio.Lock()):
            inquiries = self.inquiries(document, questions, keys)
            await self._get_answers(document, inquiries)
            await self._mend_quotes(document, inquiries)
        return {inquiry.question: inquiry.verdict() for inquiry in inquiries}

    async def _get_answers(self, document: Document, inquiries: list[Inquiry]) -> None:
        # With batch jobs, earlier runs have made some of the tries.
        tried = [inquiry for inquiry in inquiries if inquiry.answer is None and not inquiry.given_up]
        size = min([self.caller.settings.questions_per_call, *filter(None, (i.most_per_call for i in tried))])
        for attempt in range(max((inquiry.unusable for inquiry in tried), default=0), MOST_REASKS + 1):
            unanswered = [inquiry for inquiry in inquiries if inquiry.answer is None and not inquiry.given_up]
            if self.caller.settings.max_tokens and any(inquiry.truncations for inquiry in unanswered):
                # The reply cannot grow, so the questions must be fewer.
                size = math.ceil(min(size, len(unanswered)) / 2)
            for inquiry in unanswered:
                inquiry.most_per_call = size
            narrow = bool(unanswered) and self.caller.habits.wants_narrow_schema(attempt)
            await together(
                self._ask(document, group, format_note(group), narrow) for group in in_groups(unanswered, size)
            )
        for inquiry in inquiries:
            if inquiry.answer is None and not inquiry.given_up:
                inquiry.problem += f", after {MOST_REASKS + 1} tries"

    async def _mend_quotes(self, document: Document, inquiries: list[Inquiry]) -> None:
        doubtful = [inquiry for inquiry in inquiries if inquiry.needs_better_quotes]
        groups = in_groups(doubtful, self.caller.settings.questions_per_call)
        narrow = bool(doubtful) and self.caller.habits.wants_narrow_schema(max(i.unusable for i in doubtful))
        await together(self._ask(document, group, quote_note(group), narrow) for group in groups)

    def _order(self, document: Document, group: list[Inquiry], note: str, narrow: bool) -> Order:
        questions = [inquiry.question for inquiry in group]
        prompt = build_prompt(document, questions, note)
        limit = self.caller.habits.reply_limit(prompt, questions, max(inquiry.truncations for inquiry in group))
        schema = narrow_schema(questions, limit) if narrow else shared_schema(questions[0])
        return Order(prompt, schema, limit, subject=document.query or digest(document.text))

    async def _ask(self, document: Document, group: list[Inquiry], note: str, narrow: bool) -> None:
        order = self._order(document, group, note, narrow)
        call = Call(self.name, document.system, order.prompt, "", Usage())
        answers: dict[str, Answer] = {}
        try:
            reply = await self.caller.call(order)
            answers, problem = take_answers(group, reply)
            self.caller.habits.learn(reply, narrow=narrow, well_formed=not problem)
            call = replace(call, reply=reply.text, usage=reply.usage, parameters=reply.parameters, problem=problem)
        except Halted as halt:
            put_off(group, f"not judged: {halt}")
            if not order.timeouts:
                return
        except CallFailure as failure:
            call = replace(call, problem=str(failure))
            if failure.cause in TRANSIENT:
                put_off(group, str(failure))
            else:
                answers = give_up(group, f"{failure}. {REMEDIES.get(failure.cause, '')}".rstrip(". "))
        unanswered = Usage(calls=order.timeouts, unpriced=order.timeouts)
        try:
            self.journal.record(replace(call, usage=call.usage + unanswered), answers)
        except StoreError as error:
            # Cancelling the run takes a few turns of the loop, in which a waiting call would be paid for and lost.
            self.caller.halted = str(error)
            raise


def by_instructions(questions: Iterable[Question]) -> list[list[Question]]:
    """The distinct questions, sorted into those that can share a call."""
    groups: dict[Question, list[Question]] = {}
    for question in dict.fromkeys(questions):
        groups.setdefault(replace(question, text="", context="", about_rival=False), []).append(question)
    return list(groups.values())


def in_groups(entries: list[T], most: int) -> list[list[T]]:
    """As few groups as `most` allows, of even size."""
    count = math.ceil(len(entries) / most)
    return [entries[len(entries) * i // count : len(entries) * (i + 1) // count] for i in range(count)]
