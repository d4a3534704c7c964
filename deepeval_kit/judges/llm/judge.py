"""The judge that asks a language model."""

import asyncio
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar
from weakref import WeakValueDictionary

from deepeval_kit.core.call import Call, Usage
from deepeval_kit.core.digest import digest
from deepeval_kit.core.question import Document, Question, Verdict
from deepeval_kit.core.together import together
from deepeval_kit.judges.llm.budget import Halted
from deepeval_kit.judges.llm.caller import Caller
from deepeval_kit.judges.llm.failures import CallFailure, Cause
from deepeval_kit.judges.llm.inquiry import TOO_LONG_REMEDY, Inquiry, format_note, give_up, quote_note, take_answers
from deepeval_kit.judges.llm.journal import Journal, judgement_keys
from deepeval_kit.judges.llm.prompt import build_prompt, prompt_version
from deepeval_kit.judges.llm.schema import narrow_schema, shared_schema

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
        return digest(self.caller.settings.fingerprint, self.repeat, prompt_version())

    @cached_property
    def location(self) -> str:
        return self.caller.settings.server

    async def answer(self, document: Document, questions: Sequence[Question]) -> list[Verdict]:
        answered = await together(self._answer_alike(document, alike) for alike in by_instructions(questions))
        verdicts = {question: verdict for group in answered for question, verdict in group.items()}
        return [verdicts[question] for question in questions]

    def inquiries(self, document: Document, questions: Sequence[Question], keys: Sequence[str]) -> list[Inquiry]:
        known = self.journal.recall(keys)
        return [Inquiry(key, document, question, known.get(key)) for key, question in zip(keys, questions, strict=True)]

    async def _answer_alike(self, document: Document, questions: Sequence[Question]) -> dict[Question, Verdict]:
        keys = judgement_keys(self, document, questions)
        # Two systems may hand in the same text. The second waits, then finds the answers stored.
        async with self._busy.setdefault(digest(sorted(keys)), asyncio.Lock()):
            inquiries = self.inquiries(document, questions, keys)
            await self._get_answers(document, inquiries)
            await self._mend_quotes(document, inquiries)
        return {inquiry.question: inquiry.verdict() for inquiry in inquiries}

    async def _get_answers(self, document: Document, inquiries: list[Inquiry]) -> None:
        size = self.caller.settings.questions_per_call
        for attempt in range(MOST_REASKS + 1):
            unanswered = [inquiry for inquiry in inquiries if inquiry.answer is None and not inquiry.given_up]
            if self.caller.settings.max_tokens and any(inquiry.truncations for inquiry in unanswered):
                # The reply cannot grow, so the questions must be fewer.
                size = math.ceil(min(size, len(unanswered)) / 2)
            narrow = bool(unanswered) and self.caller.wants_narrow_schema(attempt)
            await together(
                self._ask(document, group, format_note(group), narrow) for group in in_groups(unanswered, size)
            )
        for inquiry in inquiries:
            if inquiry.answer is None and not inquiry.given_up:
                inquiry.problem += f", after {MOST_REASKS + 1} tries"

    async def _mend_quotes(self, document: Document, inquiries: list[Inquiry]) -> None:
        doubtful = [inquiry for inquiry in inquiries if inquiry.needs_better_quotes]
        groups = in_groups(doubtful, self.caller.settings.questions_per_call)
        narrow = bool(doubtful) and self.caller.wants_narrow_schema(0)
        await together(self._ask(document, group, quote_note(group), narrow) for group in groups)

    async def _ask(self, document: Document, group: list[Inquiry], note: str, narrow: bool) -> None:
        questions = [inquiry.question for inquiry in group]
        prompt = build_prompt(document, questions, note)
        schema = narrow_schema(questions) if narrow else shared_schema(questions[0])
        limit = self.caller.reply_limit(questions, max(inquiry.truncations for inquiry in group))
        try:
            reply = await self.caller.call(prompt, schema, limit)
        except Halted as halt:
            give_up(group, f"not judged: {halt}. Repeat the command to carry on.")
            for inquiry in group:
                # An answer that still awaits better quotes is stored, but not final.
                inquiry.answer = None
            return
        except CallFailure as failure:
            give_up(group, f"{failure}. {TOO_LONG_REMEDY}" if failure.cause is Cause.CONTEXT else str(failure))
            # The provider may bill a call that we stopped waiting for.
            usage = Usage(calls=1, unpriced=1) if failure.cause is Cause.TIMEOUT else Usage()
            self.journal.record(Call(self.name, document.system, prompt, "", usage, problem=str(failure)), {})
            return
        answers, problem = take_answers(group, reply)
        self.caller.note_reply(narrow, well_formed=not problem)
        call = Call(self.name, document.system, prompt, reply.text, reply.usage, reply.parameters, problem)
        self.journal.record(call, answers)


def by_instructions(questions: Iterable[Question]) -> list[list[Question]]:
    """The distinct questions, sorted into those that can share a call."""
    groups: dict[Question, list[Question]] = {}
    for question in dict.fromkeys(questions):
        groups.setdefault(replace(question, text="", about_rival=False), []).append(question)
    return list(groups.values())


def in_groups(entries: list[T], most: int) -> list[list[T]]:
    """As few groups as `most` allows, of even size."""
    count = math.ceil(len(entries) / most)
    return [entries[len(entries) * i // count : len(entries) * (i + 1) // count] for i in range(count)]
