"""Order a source's sentences by what each adds to the evidence for a claim."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import islice

from deepeval_kit.core.claim import Claim
from deepeval_kit.judges.support.amounts import ends_of
from deepeval_kit.judges.support.index import SourceIndex
from deepeval_kit.judges.support.reading import Reading, read
from deepeval_kit.judges.support.sentences import split_sentences

_K1, _B = 1.2, 0.4
_COMMON = 200
_CONTEXT_WEIGHT = 0.2
_CONTEXT_LENGTH = 600
_FEWEST_BEST, _WORDS_A_SENTENCE = 5, 5
_COVERED_WEIGHT = 0.4
"""What a word is still worth each time that a chosen sentence has it."""


def ranked_sentences(claim: Claim, index: SourceIndex) -> Iterator[int]:
    """The sentences that share anything with the claim, best first, by BM25 over the words not yet covered."""
    terms = _terms(claim, index)
    weights = [weight * index.rarity(len(positions)) for weight, positions in terms]
    held: dict[int, list[int]] = defaultdict(list)
    # Rarest first. In a long source, a common word only adds to sentences that rarer ones have brought in.
    for term, (_, positions) in sorted(enumerate(terms), key=lambda entry: len(entry[1][1])):
        is_common = len(positions) > _COMMON and len(held) >= _COMMON
        for position in held.keys() & positions if is_common else positions:
            held[position].append(term)

    def score(position: int) -> float:
        length = len(index.readings[position].words) / index.mean_length
        return sum(weights[term] for term in held[position]) / (1 + _K1 * (1 - _B + _B * length))

    # Scores only fall, so a stale one is an upper bound and few need working out again.
    queue = [(-score(position), position) for position in held]
    heapq.heapify(queue)
    while queue:
        _, position = heapq.heappop(queue)
        entry = (-score(position), position)
        if queue and entry > queue[0]:
            heapq.heappush(queue, entry)
            continue
        yield position
        for term in held[position]:
            weights[term] *= _COVERED_WEIGHT


def _terms(claim: Claim, index: SourceIndex) -> list[tuple[float, Collection[int]]]:
    reading = read(claim.text)
    words = dict.fromkeys(read(claim.context[-_CONTEXT_LENGTH:]).words, _CONTEXT_WEIGHT) | dict.fromkeys(
        reading.words, 1.0
    )
    terms: list[tuple[float, Collection[int]]] = [(weight, index.with_word(word)) for word, weight in words.items()]
    return terms + [(1.0, index.with_figure(end)) for figure in reading.figures for end in ends_of(figure)]


def best_sentences(claim: Claim, reading: Reading, index: SourceIndex) -> list[int]:
    """The few sentences that cover the claim: the best, then each that adds a word or figure to those before."""
    words, figures = set(reading.words), list(reading.figures)
    most = max(_FEWEST_BEST, len(words) // _WORDS_A_SENTENCE, len(split_sentences(claim.text)))
    best: list[int] = []
    for position in islice(ranked_sentences(claim, index), 4 * most):
        sentence = index.readings[position]
        left = [figure for figure in figures if not any(map(figure.equals, sentence.figures))]
        if not best or len(left) < len(figures) or not words.isdisjoint(sentence.words):
            best.append(position)
            words, figures = words.difference(sentence.words), left
    return best[:most]
