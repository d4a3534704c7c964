"""Order a source's sentences by what each adds to the evidence for a claim."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterator

from deepeval_kit.core.claim import Claim
from deepeval_kit.judges.support.index import SourceIndex
from deepeval_kit.judges.support.reading import read

_K1, _B = 1.2, 0.4
_CONTEXT_WEIGHT = 0.2
_CONTEXT_LENGTH = 600
_COVERED_WEIGHT = 0.4
"""What a word is still worth each time that a chosen sentence has it."""


def ranked_sentences(claim: Claim, index: SourceIndex) -> Iterator[int]:
    """The sentences that share anything with the claim, best first, by BM25 over the words not yet covered."""
    terms = _terms(claim, index)
    weights = [weight * index.rarity(len(positions)) for weight, positions in terms]
    held: dict[int, list[int]] = defaultdict(list)
    for term, (_, positions) in enumerate(terms):
        for position in positions:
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
    for figure in reading.figures:
        terms.append((1.0, {position for position, other in index.figures_near(figure) if figure.equals(other)}))
    return terms
