"""The samples of a judge that probes compare, and their stand-ins in a dry run."""

from collections.abc import Sequence
from dataclasses import replace

from deepeval_kit.core.question import Document, Finding, Question, Quote, Verdict
from deepeval_kit.judges.judge import Judge
from deepeval_kit.judges.llm.estimate import Estimator
from deepeval_kit.judges.llm.judge import LLMJudge, by_instructions
from deepeval_kit.reports.probes.plans import Sample
from deepeval_kit.reports.probes.trials import Samples

# A judgement's key leaves out the order of the questions, so reordered ones need a number that `score` never uses.
# The second sample is that of `score --repeats 2`, and each finds the other's judgements.
_REPEATS: dict[Sample, int] = {"first": 1, "second": 2, "reordered": 0}


def samples_of(judge: Judge) -> Samples:
    """An offline judge stores nothing, so it is simply asked again."""
    return {
        sample: replace(judge, repeat=repeat) if isinstance(judge, LLMJudge) else judge
        for sample, repeat in _REPEATS.items()
    }


class Rehearsal(Estimator):
    """Counts calls, and answers too, because what a probe asks depends on earlier answers.

    Where none is stored, it makes up one under which every probe applies.
    """

    def __init__(self, judge: LLMJudge) -> None:
        super().__init__(judge)
        self._rehearsed = judge

    async def answer(self, document: Document, questions: Sequence[Question]) -> list[Verdict]:
        await super().answer(document, questions)
        stored = {
            inquiry.question: inquiry.verdict()
            for alike in by_instructions(questions)
            for inquiry in self._rehearsed.inquiries(document, alike, self._rehearsed.keys(document, alike))
            if inquiry.answer is not None
        }
        return [stored.get(question) or _made_up(document, question, place) for place, question in enumerate(questions)]


def _made_up(document: Document, question: Question, place: int) -> Verdict:
    line = max(document.text.split("\n"), key=len)[:100]
    start = document.text.index(line)
    quotes = (Quote.at(document.text, start, start + len(line.rpartition(" ")[0] or line)),)
    if question.kind == "findings":
        return Verdict("ok", findings=(Finding("", quotes),))
    if question.kind == "rating":
        return Verdict("ok", question.scale[0])
    return Verdict("ok", question.options[-1 if place % 2 and document.kind == "report" else 0], quotes=quotes)
