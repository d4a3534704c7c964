"""Choose the parts of a source that a judge should read for a claim."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from deepeval_kit.core.claim import Claim
from deepeval_kit.core.text.folding import HAN
from deepeval_kit.judges.support.index import SourceIndex, index_of
from deepeval_kit.judges.support.ranking import ranked_sentences
from deepeval_kit.judges.support.sentences import Span

_DENSE = re.compile(rf"[\d{HAN}]")


def select_passages(claim: Claim, source: str, tokens: int = 1500) -> list[Span]:
    """Spans of `source` in reading order, about `tokens` long in all. A source that fits is returned whole."""
    if len(source) <= 4 * tokens and estimate_tokens(source) <= tokens:
        return [(0, len(source))] if source.strip() else []
    index = index_of(source)
    return merge(index, fill(index, _by_priority(claim, index), tokens))


def estimate_tokens(text: str) -> int:
    return -(-(len(text.encode(errors="replace")) + len(_DENSE.findall(text))) // 4)


def fill(index: SourceIndex, positions: Iterable[int], tokens: int) -> set[int]:
    chosen: set[int] = set()
    for position in positions:
        added = {each for each in (position, index.sentences[position].header) if each is not None} - chosen
        cost = sum(
            estimate_tokens(index.source[index.sentences[each].start : index.sentences[each].end]) + 1 for each in added
        )
        if cost <= tokens:
            chosen |= added
            tokens -= cost
    return chosen


def merge(index: SourceIndex, positions: Iterable[int]) -> list[Span]:
    spans: list[Span] = []
    previous = -2
    for position in sorted(positions):
        sentence = index.sentences[position]
        spans.append((spans.pop()[0] if position == previous + 1 else sentence.start, sentence.end))
        previous = position
    return spans


def _by_priority(claim: Claim, index: SourceIndex) -> Iterator[int]:
    for hint in claim.hints:
        yield from islice(ranked_sentences(Claim(hint), index), 1)
    for position in islice(ranked_sentences(claim, index), 100):
        yield from (each for each in (position, position + 1, position - 1) if 0 <= each < len(index.sentences))
    yield from range(min(100, len(index.sentences)))
