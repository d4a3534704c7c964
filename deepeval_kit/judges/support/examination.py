"""Everything that can be said of a claim and a source before any weights or model are applied."""

from dataclasses import dataclass

from deepeval_kit.core.claim import Claim
from deepeval_kit.judges.support.conflicts import find_conflict
from deepeval_kit.judges.support.evidence import Evidence, gather
from deepeval_kit.judges.support.gaps import find_gap
from deepeval_kit.judges.support.index import index_of
from deepeval_kit.judges.support.language import ENGLISH, claim_language, language_of
from deepeval_kit.judges.support.reading import read
from deepeval_kit.judges.support.slots import Conflict
from deepeval_kit.judges.support.synonyms import comparable_words

_CHANCE_SHARE = 0.3
"""The share of a claim's words that an unrelated page may have by chance. A few sentences have far fewer."""
_PAGE_SENTENCES = 20
_SAME_WORDS = 0.8


@dataclass(frozen=True)
class Examination:
    """`foreign` names the language of a source, or of a large part of it, that the claim is not in."""

    evidence: Evidence
    language: str
    foreign: str | None
    is_comparable: bool
    is_irrelevant: bool
    conflict: Conflict | None
    gap: str | None

    @property
    def is_open(self) -> bool:
        """Whether no rule has settled it, so that the weights decide."""
        return self.is_comparable and not (self.is_irrelevant or self.conflict or self.gap)

    @property
    def suits_nli(self) -> bool:
        return self.is_open and self.language == ENGLISH and bool(self.evidence.best)


def examine(claim: Claim, source: str) -> Examination:
    index = index_of(source)
    evidence, language = gather(claim, index), claim_language(claim)
    foreign = index.foreign_language(language)
    has_text = bool(index.sentences and (evidence.claim.words or evidence.claim.figures))
    return Examination(
        evidence=evidence,
        language=language,
        foreign=foreign,
        is_comparable=has_text and (foreign is None or _has_passage_in(language, evidence)),
        is_irrelevant=_is_irrelevant(claim, evidence),
        conflict=find_conflict(evidence),
        gap=find_gap(evidence),
    )


def _has_passage_in(language: str, evidence: Evidence) -> bool:
    """As when a Chinese paper has an English abstract, or a claim's sources are in two languages."""
    if not evidence.best:
        return False
    found = language_of(evidence.index.text_of(evidence.best[0]))
    return found == language or (found is None and evidence.linked_share >= _SAME_WORDS)


def _is_irrelevant(claim: Claim, evidence: Evidence) -> bool:
    index = evidence.index
    chance = _CHANCE_SHARE * min(1.0, max(1 / 3, len(index.sentences) / _PAGE_SENTENCES))
    if not evidence.claim.words or evidence.source_share >= chance:
        return False
    found_names = [name for name in evidence.names if any(map(index.with_word, comparable_words(name)))]
    if 2 * len(found_names) >= len(evidence.names) > 0 or evidence.phrase_share >= chance / 2:
        return False
    context = set(read(claim.context).words)
    return sum(bool(index.with_word(word)) for word in context) <= chance * len(context)
