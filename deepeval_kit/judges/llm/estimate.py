"""A judge that counts the calls an LLM judge would make, and makes none."""

from collections import defaultdict
from collections.abc import Sequence

from deepeval_kit.core.call import Prompt, Usage
from deepeval_kit.core.claim import Claim, Support
from deepeval_kit.core.question import Document, Question, Verdict
from deepeval_kit.judges.llm.catalogue import Model
from deepeval_kit.judges.llm.judge import LLMJudge, by_instructions, in_groups
from deepeval_kit.judges.llm.prompt import build_prompt
from deepeval_kit.judges.llm.tokens import TYPICAL_THINKING, most_tokens, typical_reply_tokens, typical_tokens
from deepeval_kit.judges.llm.verifying import verify_with

_SHORTEST_CACHED_PREFIX = 1024


class Estimator:
    """`expected` is by system, with the provider's cache at work. `ceiling` has no cache and the longest replies.

    Neither includes re-asks. `batch_model` has a batch job's prices; its requests cannot wait for a warm cache.
    """

    def __init__(self, judge: LLMJudge, batch_model: Model | None = None) -> None:
        self.name, self.fingerprint, self.location = judge.name, judge.fingerprint, judge.location
        self.expected: defaultdict[str, Usage] = defaultdict(Usage)
        self.ceiling = 0.0
        self._judge = judge
        self._batch_model = batch_model
        self._counted: set[str] = set()
        self._warm: set[int] = set()

    async def answer(self, document: Document, questions: Sequence[Question]) -> list[Verdict]:
        """The stored answers, since later questions may depend on them. The rest are skipped."""
        questions = self._judge.as_asked(questions)
        known: dict[Question, Verdict] = {}
        for alike in by_instructions(questions):
            keys = self._judge.keys(document, alike)
            inquiries = self._judge.inquiries(document, alike, keys)
            unasked = [
                i.question
                for i in inquiries
                if (i.answer is None or i.needs_better_quotes) and not i.given_up and i.key not in self._counted
            ]
            self._counted.update(keys)
            known |= {inquiry.question: inquiry.verdict() for inquiry in inquiries if inquiry.answer is not None}
            for group in in_groups(unasked, self._judge.caller.settings.questions_per_call):
                self.expected[document.system] += self._count(build_prompt(document, group), group)
        return [known.get(question, Verdict("skipped", reason="dry run")) for question in questions]

    async def verify(
        self, source: str, claims: Sequence[Claim], *, instructions: str, system: str = ""
    ) -> list[Support]:
        return await verify_with(self.answer, source, claims, instructions, system)

    def _count(self, prompt: Prompt, questions: Sequence[Question]) -> Usage:
        limit = self._judge.caller.habits.reply_limit(prompt, questions)
        model = self._batch_model or self._judge.caller.client.model
        prefix = typical_tokens(prompt.system + prompt.shared)
        input_tokens = prefix + typical_tokens(prompt.question)
        output_tokens = min(limit, typical_reply_tokens(questions) + (TYPICAL_THINKING if model.thinks else 0))
        cacheable = prefix if prefix >= _SHORTEST_CACHED_PREFIX else 0
        cached = cacheable if hash(prompt.shared) in self._warm and not self._batch_model else 0
        self._warm.add(hash(prompt.shared))
        written = cacheable - cached if model.needs_cache_marker else 0
        cost = model.cost(input_tokens, output_tokens, cached, written)
        self.ceiling += model.most_cost(most_tokens(prompt.text), limit) or 0.0
        return Usage(1, input_tokens, cached, output_tokens, priced=cost or 0.0, unpriced=int(cost is None))
