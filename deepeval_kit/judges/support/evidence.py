"""What a source has, and lacks, of one claim."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from deepeval_kit.core.claim import Claim
from deepeval_kit.core.text.figures import Figure
from deepeval_kit.judges.support.amounts import ends_of, under_header
from deepeval_kit.judges.support.index import SourceIndex
from deepeval_kit.judges.support.names import aliases, names_in
from deepeval_kit.judges.support.ranking import best_sentences
from deepeval_kit.judges.support.reading import Reading, read
from deepeval_kit.judges.support.synonyms import comparable_words

_CAPITALISED = re.compile(r"\b[A-Z]\w+", re.ASCII)
_OPENING = 2
_CLOSEST = 6
_NEIGHBOURHOOD = 2
_MOST_WORDS = 0.7


@dataclass(frozen=True)
class Evidence:
    """`best` sentences cover the claim between them; `closest` ones each share most words with it.

    `source_share` is of the claim's words, anywhere in the source. `linked` are those that a best sentence has in
    company. `phrase_share` is of its pairs of adjacent words. `holders` has the sentences that give each figure.
    """

    claim: Reading
    index: SourceIndex
    best: list[int]
    closest: list[int]
    source_share: float
    linked: set[str]
    phrase_share: float
    names: list[str]
    missing_names: list[str]
    holders: dict[Figure, set[int]]

    @property
    def linked_share(self) -> float:
        """Of the claim's words and figures."""
        figures = sum(not positions.isdisjoint(self.best) for positions in self.holders.values())
        return (len(self.linked) + figures) / max(1, len(set(self.claim.words)) + len(self.holders))

    def shared_words(self, position: int) -> set[str]:
        return self.index.words_of(position).intersection(self.claim.words)

    def restates(self, position: int) -> bool:
        """Whether a sentence has most of the claim's words, and so is about the same thing."""
        words = len(set(self.claim.words))
        return len(self.shared_words(position)) >= min(_MOST_WORDS * words, max(1, words - 1))


def gather(claim: Claim, index: SourceIndex) -> Evidence:
    reading = read(claim.text)
    words = list(dict.fromkeys(reading.words))
    best = best_sentences(claim, reading, index)
    figures = [figure for figure in reading.figures if not _is_pronoun(figure, reading)]
    holders = {figure: _holders(figure, reading, claim.context, index) for figure in figures}
    overlap = Counter(position for word in words for position in index.with_word(word))
    overlap.update(position for positions in holders.values() for position in sorted(positions))
    sentences = [_words_in(position, reading, index) for position in best]
    in_source = {word for word in words if index.with_word(word)}.union(*sentences)
    linked = _linked(reading, sentences, [index.readings[position] for position in best])
    names = list(dict.fromkeys(names_in(reading.text)))
    # A page names its subject at the top, and after that says "the company".
    opening = {word for sentence in index.readings[:_OPENING] for word in sentence.words}
    if sentences and sentences[0] - opening:
        linked |= opening.intersection(words, comparable_words(" ".join(_CAPITALISED.findall(reading.text))))
    phrases = set(pairwise(reading.words))
    found_phrases = {phrase for position in best for phrase in pairwise(index.readings[position].words)}
    return Evidence(
        claim=reading,
        index=index,
        best=best,
        closest=[position for position, _ in overlap.most_common(_CLOSEST)],
        source_share=len(in_source) / max(1, len(words)),
        linked=linked,
        phrase_share=len(phrases & found_phrases) / len(phrases) if phrases else float(bool(best)),
        names=names,
        missing_names=[name for name in names if _is_missing(name, set(words) - in_source, index)],
        holders=holders,
    )


def _is_missing(name: str, absent: set[str], index: SourceIndex) -> bool:
    return any(word in absent and not index.has_form_of(word) for word in comparable_words(name))


def _is_pronoun(figure: Figure, reading: Reading) -> bool:
    return reading.written(figure).lower() == "one"


def _holders(figure: Figure, reading: Reading, context: str, index: SourceIndex) -> set[int]:
    meanings = [figure, *under_header(figure, context)] if "|" in reading.text else [figure]
    for meaning in meanings:
        ends = [index.with_figure(end) for end in ends_of(meaning)]
        if all(ends):
            return set().union(*ends)
    return set()


def _words_in(position: int, claim: Reading, index: SourceIndex) -> set[str]:
    """The claim's words that a sentence has, in full or as initials."""
    words = index.words_of(position) | aliases(index.readings[position].text).keys()
    for short, spelled_out in aliases(claim.text).items():
        if short in words:
            words.update(spelled_out)
    return words.intersection(claim.words)


def _linked(claim: Reading, sentences: list[set[str]], readings: list[Reading]) -> set[str]:
    """Stray words gathered from all over a long source bear nothing out, so a word counts only in company."""
    linked = set(sentences[0]) if sentences else set()
    for words, reading in zip(sentences, readings, strict=True):
        if any(figure.equals(other) for figure in claim.figures for other in reading.figures):
            linked |= words
        for place, word in enumerate(claim.words):
            near = set(claim.words[max(0, place - _NEIGHBOURHOOD) : place + _NEIGHBOURHOOD + 1]) - {word}
            if word in words and not near.isdisjoint(words):
                linked.add(word)
    return linked
