"""A source made ready for many claims: which sentences have each word and each figure."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from functools import cached_property, lru_cache

from deepeval_kit.core.text.figures import Figure
from deepeval_kit.judges.support.amounts import WIDEST_MARGIN, bears_out, under_header
from deepeval_kit.judges.support.language import is_latin, language_of
from deepeval_kit.judges.support.names import name_root
from deepeval_kit.judges.support.reading import read
from deepeval_kit.judges.support.sentences import split_sentences

_LANGUAGE_SAMPLE = 60
_NEARLY_ALL = 0.7


class SourceIndex:
    """Sentences are named by their position in `sentences` and `readings`."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.sentences = split_sentences(source)
        self.readings = [read(self.text_of(position)) for position in range(len(self.sentences))]
        self.mean_length = max(1.0, sum(len(each.words) for each in self.readings) / max(1, len(self.readings)))
        self._with_word: dict[str, list[int]] = defaultdict(list)
        self._with_figure: dict[Figure, list[int]] = defaultdict(list)
        for position, reading in enumerate(self.readings):
            for word in set(reading.words):
                self._with_word[word].append(position)
            for figure in reading.figures:
                for each in self.meanings(position, figure):
                    self._with_figure[Figure(0, 0, each.low, each.high, each.unit, 0, each.bound)].append(position)
        ends = [(abs(value), figure) for figure in self._with_figure for value in {figure.low, figure.high}]
        ends.sort(key=lambda end: end[0])
        self._sizes, self._figures = [end[0] for end in ends], [end[1] for end in ends]

    def text_of(self, position: int) -> str:
        return self.source[self.sentences[position].start : self.sentences[position].end]

    def words_of(self, position: int) -> set[str]:
        """A sentence's words. A table row has its header's too."""
        header = self.sentences[position].header
        return {*self.readings[position].words, *(() if header is None else self.readings[header].words)}

    def meanings(self, position: int, figure: Figure) -> list[Figure]:
        """A sentence's figure as written and, in a table, as its header scales it."""
        header = self.sentences[position].header
        return [figure] if header is None else [figure, *under_header(figure, self.readings[header].text)]

    def with_word(self, word: str) -> list[int]:
        return self._with_word.get(word, [])

    def has_form_of(self, word: str) -> bool:
        """Whether a word of the source differs from this one only by an ending, as Canada does from Canadian."""
        return name_root(word) in self._roots

    def with_figure(self, claimed: Figure) -> set[int]:
        """The sentences with a figure that bears this one out."""
        size = abs(claimed.low)
        margin = min(size * WIDEST_MARGIN, claimed.step) + size * 1e-9
        near = self._figures[bisect_left(self._sizes, size - margin) : bisect_right(self._sizes, size + margin)]
        return {position for found in near if bears_out(found, claimed) for position in self._with_figure[found]}

    def rarity(self, sentences_with_it: int) -> float:
        """BM25's inverse document frequency."""
        return math.log(1 + (len(self.sentences) - sentences_with_it + 0.5) / (sentences_with_it + 0.5))

    def foreign_language(self, language: str) -> str | None:
        """The source's main other language, unless nearly all of it is in this one."""
        if not self._languages:
            return None if is_latin(language) else "Latin script"
        if self._languages.get(language, 0) >= _NEARLY_ALL:
            return None
        return next(other for other in self._languages if other != language)

    @cached_property
    def _roots(self) -> set[str]:
        return set(map(name_root, self._with_word))

    @cached_property
    def _languages(self) -> dict[str, float]:
        """Each language's share of the text whose language can be told, from an even sample of sentences."""
        sizes: Counter[str] = Counter()
        for position in range(0, len(self.sentences), 1 + len(self.sentences) // _LANGUAGE_SAMPLE):
            if language := language_of(self.text_of(position)):
                sizes[language] += len(self.readings[position].text.encode(errors="replace")) + 1
        return {language: size / sizes.total() for language, size in sizes.most_common()}


@lru_cache(maxsize=16)
def index_of(source: str) -> SourceIndex:
    return SourceIndex(source)
