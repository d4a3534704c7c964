"""One question on its way to a verdict, and what each reply does to it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from deepeval_kit.core.question import Document, Finding, Question, Quote, Verdict
from deepeval_kit.core.task import Item
from deepeval_kit.core.text.quotes import locate
from deepeval_kit.judges.llm.client import Reply
from deepeval_kit.judges.llm.failures import REMEDIES, Cause
from deepeval_kit.judges.llm.reply import Answer, BadReply, read_reply

# Ends the reason of every question that is left to a batch job.
PENDING = "pending in a batch job"
_ASKED_AGAIN = "quotes_asked_again"


@dataclass
class Inquiry:
    """`problem` is why there is no answer yet; `given_up` means that asking again would not help."""

    key: str
    document: Document
    question: Question
    answer: Answer | None
    problem: str = ""
    given_up: bool = False
    unusable: int = 0
    truncations: int = 0
    tokens_read: int = 0
    most_per_call: int | None = None

    @property
    def needs_better_quotes(self) -> bool:
        return self.answer is not None and not self.answer.get(_ASKED_AGAIN) and bool(self.unfound(self.answer))

    def verdict(self) -> Verdict:
        if self.answer is None:
            return Verdict("error", reason=self.problem)
        return self._located(self.answer)

    def unfound(self, answer: Answer) -> list[str]:
        return [quote.text for quote in self._located(answer).all_quotes if not quote.found]

    def take(self, result: Answer | BadReply) -> None:
        if self.answer is not None:
            # This was the one re-ask for quotes. The first answer stands unless the second is at least as well founded.
            if not isinstance(result, BadReply) and len(self.unfound(result)) <= len(self.unfound(self.answer)):
                self.answer = result
            self.answer = {**self.answer, _ASKED_AGAIN: True}
        elif isinstance(result, BadReply):
            self.problem = str(result)
            self.unusable += 1
        else:
            self.answer = result

    def _located(self, answer: Answer) -> Verdict:
        if "items" in answer:
            items = tuple(Item("", **item) for item in answer["items"])
            material = f"{self.document.query}\n\n{self.document.text}"
            given = tuple(locate(item.quote, material) for item in items if item.quote)
            return Verdict("ok", None, answer["reason"], given, key=self.key, items=items)
        source = (self.document.rival or "") if self.question.about_rival else self.document.text

        def quotes(entry: Answer) -> tuple[Quote, ...]:
            return tuple(locate(quote, source) for quote in entry.get("quotes", ()))

        findings = tuple(Finding(finding["reason"], quotes(finding)) for finding in answer.get("findings", ()))
        return Verdict("ok", answer.get("answer"), answer.get("reason", ""), quotes(answer), findings, key=self.key)


def take_answers(group: Sequence[Inquiry], reply: Reply) -> tuple[dict[str, Answer], str]:
    """Apply a reply to its questions. Returns the answers to store, and what was wrong with the reply."""
    # A count that only looks like a cut changes when the prompt does. A real one stays the same.
    if reply.looks_cut and any(inquiry.tokens_read == reply.usage.input_tokens for inquiry in group):
        problem = f"{Cause.CONTEXT.value} (the server read only {reply.usage.input_tokens:,} tokens of it)"
        return give_up(group, f"{problem}. {REMEDIES[Cause.CONTEXT]}"), problem
    results: Sequence[Answer | BadReply]
    if reply.looks_cut:
        results = [BadReply("the server may not have read the whole report")] * len(group)
    elif reply.refusal:
        results = [BadReply(f"the model refused: {reply.refusal[:200]}")] * len(group)
    elif reply.truncated:
        limit = reply.parameters["max_tokens"]
        results = [BadReply(f"the reply was truncated at the token limit (max_tokens {limit:,})")] * len(group)
    else:
        results = read_reply(reply.text, [inquiry.question for inquiry in group])
    for inquiry, result in zip(group, results, strict=True):
        inquiry.truncations += reply.truncated
        inquiry.tokens_read = reply.usage.input_tokens
        inquiry.take(result)
    return _answers(group), "; ".join(dict.fromkeys(str(result) for result in results if isinstance(result, BadReply)))


def give_up(group: Sequence[Inquiry], problem: str) -> dict[str, Answer]:
    """Asking again would fail again. An answer that awaited better quotes now stands; returns those to store."""
    for inquiry in group:
        inquiry.take(BadReply(problem))
        inquiry.given_up = True
    return _answers(group)


def put_off(group: Sequence[Inquiry], problem: str) -> None:
    """A later run may do better. An answer that awaits better quotes stays stored, but is not yet a score."""
    for inquiry in group:
        inquiry.answer, inquiry.problem, inquiry.given_up = None, problem, True


def _answers(group: Sequence[Inquiry]) -> dict[str, Answer]:
    return {inquiry.key: inquiry.answer for inquiry in group if inquiry.answer is not None}


def format_note(group: Sequence[Inquiry]) -> str:
    """What to tell the model about its last try at these questions. Empty on the first."""
    problems = "; ".join(dict.fromkeys(inquiry.problem for inquiry in group if inquiry.problem))
    return problems and (
        f"An earlier reply to these questions could not be used: {problems}. "
        "Answer every question below, in the JSON form described, with short quotes and reasons."
    )


def quote_note(group: Sequence[Inquiry]) -> str:
    kind = group[0].document.kind.replace("query", "query or reference")
    unfound = dict.fromkeys(quote[:300] for inquiry in group for quote in inquiry.unfound(inquiry.answer or {}))
    return (
        f"An earlier reply to these questions quoted the following, which the {kind} does not contain:\n"
        f"{json.dumps(list(unfound), ensure_ascii=False)}\n"
        f"Answer each question again in full, and copy every quote from the {kind} character for character. "
        f"If the {kind} has no passage that bears out the earlier answer, change the answer."
    )
