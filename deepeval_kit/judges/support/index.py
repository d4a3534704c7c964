"""A source made ready for many claims: which sentences have each word and each figure."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import lru_cache

from deepeval_kit.core.text.figures import Figure
from deepeval_kit.judges.support.reading import read
from deepeval_kit.judges.support.sentences import split_sentences

_WIDEST_ROUNDING = 0.11


class SourceIndex:
    """Sentences are named by their position in `sentences` and `readings`."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.sentences = split_sentences(source)
        self.readings = [read(source[sentence.start : sentence.end]) for sentence in self.sentences]
        self.mean_length = max(1.0, sum(len(each.words) for each in self.readings) / max(1, len(self.readings)))
        self._with_word: dict[str, list[int]] = defaultdict(list)
        self._figures: list[tuple[float, int, Figure]] = []
        for position, reading in enumerate(self.readings):
            for word in set(reading.words):
                self._with_word[word].append(position)
            for figure in reading.figures:
                self._figures.extend((value, position, figure) for value in {abs(figure.low), abs(figure.high)})
        self._figures.sort(key=lambda entry: entry[0])
        self._values = [entry[0] for entry in self._figures]

    def with_word(self, word: str) -> list[int]:
        return self._with_word.get(word, [])

    def figures_near(self, figure: Figure) -> list[tuple[int, Figure]]:
        """The figures, with their sentences, that are close enough in size to be a rounding of this one."""
        found = []
        for value in {abs(figure.low), abs(figure.high)}:
            slack = 0 if figure.is_year else value * _WIDEST_ROUNDING
            found += self._figures[bisect_left(self._values, value - slack) : bisect_right(self._values, value + slack)]
        return [(position, other) for _, position, other in found]

    def rarity(self, sentences_with_it: int) -> float:
        """BM25's inverse document frequency."""
        return math.log(1 + (len(self.sentences) - sentences_with_it + 0.5) / (sentences_with_it + 0.5))


@lru_cache(maxsize=16)
def index_of(source: str) -> SourceIndex:
    return SourceIndex(source)
