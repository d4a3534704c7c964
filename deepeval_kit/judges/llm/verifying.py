"""Asks a model whether a source bears out claims, showing it the passages that matter."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import cast, get_args

from deepeval_kit.core.claim import Claim, Support, SupportVerdict
from deepeval_kit.core.question import Document, Question, Quote, Verdict
from deepeval_kit.core.text.quotes import locate
from deepeval_kit.core.together import together
from deepeval_kit.judges.llm.tokens import typical_tokens
from deepeval_kit.judges.support.passages import select_passages

Answerer = Callable[[Document, Sequence[Question]], Awaitable[list[Verdict]]]
Spans = list[tuple[int, int]]

# A model gives a verdict and no probability, so these only rank the verdicts.
PROBABILITIES = {"supported": 1.0, "uncertain": 0.4, "partial": 0.25}
_WHOLE_SOURCE_TOKENS = 2500
_MOST_TOKENS_A_CALL = 5000
_OPENING_CHARACTERS = 400
_GAP = "\n\n[…]\n\n"


async def verify_with(
    answer: Answerer, source: str, claims: Sequence[Claim], instructions: str, system: str
) -> list[Support]:
    async def ask(spans: Spans, group: list[Claim]) -> list[Support]:
        excerpt = _GAP.join(source[start:end] for start, end in spans) + (_GAP if spans[-1][1] < len(source) else "")
        questions = [
            Question("choice", instructions, claim.text, options=get_args(SupportVerdict), context=claim.context)
            for claim in group
        ]
        verdicts = await answer(Document(excerpt, "", None, system=system, kind="source"), questions)
        return [_support(verdict, source) for verdict in verdicts]

    answered = await together(ask(spans, group) for spans, group in _groups(source, claims))
    return [support for supports in answered for support in supports]


def _groups(source: str, claims: Sequence[Claim]) -> Iterator[tuple[Spans, list[Claim]]]:
    """Runs of claims, each with the passages of all its claims. The opening shows what the page is about."""
    if typical_tokens(source) <= _WHOLE_SOURCE_TOKENS:
        yield [(0, len(source))], list(claims)
        return
    opening = spans = [(0, _OPENING_CHARACTERS)]
    group: list[Claim] = []
    for claim in claims:
        own = select_passages(claim, source)
        joined = _merged(spans + own)
        if group and sum(typical_tokens(source[start:end]) for start, end in joined) > _MOST_TOKENS_A_CALL:
            yield spans, group
            joined, group = _merged(opening + own), []
        spans = joined
        group.append(claim)
    yield spans, group


def _merged(spans: Spans) -> Spans:
    merged: Spans = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1] + 2:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _support(verdict: Verdict, source: str) -> Support:
    if verdict.status != "ok":
        return Support(None, None, verdict.reason, method="llm")
    # The quotes were found in the excerpt, but users read the whole source.
    passages = tuple(locate(quote.text, source) if quote.found else Quote(quote.text) for quote in verdict.quotes)
    answer, reason = cast(SupportVerdict, verdict.answer), verdict.reason
    if answer in ("supported", "contradicted") and not any(passage.found for passage in passages):
        answer, reason = "uncertain", f"The judge said {answer}, but quoted nothing that the source has. {reason}"
    return Support(answer, PROBABILITIES.get(answer, 0.0), reason, passages, "llm", verdict.key)
