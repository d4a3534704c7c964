"""Choose the parts of a source that a judge should read for a claim."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import islice

from deepeval_kit.core.claim import Claim
from deepeval_kit.core.text.folding import HAN
from deepeval_kit.judges.support.index import SourceIndex, index_of
from deepeval_kit.judges.support.language import claim_language
from deepeval_kit.judges.support.ranking import ranked_sentences
from deepeval_kit.judges.support.sentences import Span

_DENSE = re.compile(rf"[\d{HAN}]")
_HINT_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_HINT_WORDS = 40
_WIDEST_GAP = 200
"""Characters of blank space or table rule that a span may run across."""
_TOKENS_A_TRY = 4
_NEIGHBOUR_LAG = 3


def select_passages(claim: Claim, source: str, tokens: int = 1500) -> list[Span]:
    """Spans of `source` in reading order, within `tokens` by `estimate_tokens`. A source that fits comes whole."""
    if len(source) <= 4 * tokens and estimate_tokens(source) <= tokens:
        return [(0, len(source))] if source.strip() else []
    index = index_of(source)
    wanted = list(islice(_by_priority(claim, index, tokens), 1 + max(0, tokens) // _TOKENS_A_TRY))
    if wanted and not fill(index, wanted[:1], tokens):
        return _cut_short(index, wanted[0], tokens)
    return merge(index, fill(index, wanted, tokens))


def estimate_tokens(text: str) -> int:
    """Four letters, two digits or one Chinese character to a token."""
    return -(-(len(text.encode(errors="replace")) + len(_DENSE.findall(text))) // 4)


def fill(index: SourceIndex, positions: Iterable[int], tokens: int) -> set[int]:
    """Take each sentence that still fits, and with a table row its header."""
    chosen: set[int] = set()
    for position in positions:
        added = {each for each in (position, index.sentences[position].header) if each is not None} - chosen
        cost = sum(estimate_tokens(index.text_of(each) + (_gap_after(index, each) or "")) for each in added)
        if cost <= tokens:
            chosen |= added
            tokens -= cost
    return chosen


def merge(index: SourceIndex, positions: Iterable[int]) -> list[Span]:
    """The sentences' spans in reading order, with adjacent ones joined."""
    spans: list[Span] = []
    previous = -2
    for position in sorted(positions):
        sentence = index.sentences[position]
        joins = position == previous + 1 and _gap_after(index, previous) is not None
        spans.append((spans.pop()[0] if joins else sentence.start, sentence.end))
        previous = position
    return spans


def _gap_after(index: SourceIndex, position: int) -> str | None:
    if position + 1 == len(index.sentences):
        return None
    start, end = index.sentences[position].end, index.sentences[position + 1].start
    return index.source[start:end] if end - start <= _WIDEST_GAP else None


def _by_priority(claim: Claim, index: SourceIndex, tokens: int) -> Iterator[int]:
    count = len(index.sentences)
    hinted = [position for hint in claim.hints for position in _hinted(hint, index)]
    yield from hinted
    ranked = ranked_sentences(claim, index)
    leaders = hinted + list(islice(ranked, _NEIGHBOUR_LAG))
    yield from leaders
    # The opening names the subject and the date. Across languages little else can be matched, so it gets more.
    share = 3 if index.foreign_language(claim_language(claim)) else 5
    opening = fill(index, range(min(count, tokens)), tokens // share)
    yield from (position for position in range(len(opening)) if position in opening)
    for leader in leaders:
        yield from (position for position in (leader + 1, leader - 1) if 0 <= position < count)
        if (following := next(ranked, None)) is not None:
            leaders.append(following)
            yield following
    yield from range(count)


def _hinted(hint: str, index: SourceIndex) -> Iterable[int]:
    """The sentences that hold the hint's words in order or, as pages change, the one most like it."""
    words = _HINT_WORD.findall(hint)[:_HINT_WORDS]
    match = re.search(r"[\W_]{0,12}+".join(map(re.escape, words)), index.source, re.I) if words else None
    if match is None:
        return islice(ranked_sentences(Claim(hint), index), 1)
    first = bisect_right(index.sentences, match.start(), key=lambda sentence: sentence.end)
    return range(first, bisect_left(index.sentences, match.end(), key=lambda sentence: sentence.start))


def _cut_short(index: SourceIndex, position: int, tokens: int) -> list[Span]:
    text, start = index.text_of(position), index.sentences[position].start
    length = bisect_right(range(1, len(text) + 1), tokens, key=lambda end: estimate_tokens(text[:end]))
    return [(start, start + length)] if length else []
