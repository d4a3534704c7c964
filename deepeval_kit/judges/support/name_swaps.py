"""Find a name of the claim in a place where the source has another."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import groupby, pairwise

from deepeval_kit.judges.support.evidence import Evidence
from deepeval_kit.judges.support.names import aliases, looks_common, name_root, opens_sentence
from deepeval_kit.judges.support.slots import FIRM_FIT, Conflict, Slot, best_rival
from deepeval_kit.judges.support.synonyms import MONTHS, comparable_words

_MONTHS = frozenset(comparable_words(" ".join(MONTHS)))
_SAME_SPELLING = 0.9
_MUTUAL = re.compile(r"[,;|]|\b(?:and|or|with|vs|versus|married|met|joined|played|faced|borders|is|was|are)\b")


def swapped_names(claimed: list[Slot], found: list[Slot], evidence: Evidence) -> Iterator[Conflict]:
    headers = {evidence.index.sentences[slot.position].header for slot in found}
    found = [slot for slot in found if slot.position not in headers]
    names = [slot for _, row in groupby(found, lambda slot: slot.position) for slot in _whole_names(list(row))]
    claim_words = set(evidence.claim.words) | aliases(evidence.claim.text).keys()
    for slot in _whole_names(claimed):
        words = _words(slot.written)
        agreeing = [other for other in found if other.token.key in words and len(words) == 1]
        rivals = []
        for other in (other for other in names if slot.fit(other)):
            other_words = _words(other.written)
            if _may_be_one(slot.written, other.written):
                agreeing.append(other)
            elif _may_replace(slot, other, evidence) and not (
                other_words <= claim_words
                or words <= evidence.index.words_of(other.position)
                or (_is_common(slot, evidence) and _is_common(other, evidence))
            ):
                rivals.append(other)
        if rival := best_rival(slot, agreeing, rivals, evidence):
            yield Conflict(f"The claim has {slot.written} where the source has {rival.written}.", rival.position)


def exchanged_names(claimed: list[Slot], found: list[Slot], evidence: Evidence) -> Iterator[Conflict]:
    """As in "B bought A" for "A bought B"."""
    texts = {slot.position: slot.reading.text for slot in found}
    for first, second in pairwise(_whole_names(claimed)):
        link = evidence.claim.text[first.token.end : second.token.start]
        stated, reverse = first.written + link + second.written, second.written + link + first.written
        if comparable_words(link) and not _MUTUAL.search(link) and not any(stated in text for text in texts.values()):
            for position in (position for position, text in texts.items() if reverse in text):
                yield Conflict(f'The source has it the other way round: "{reverse}".', position)


@lru_cache(maxsize=4096)
def _words(name: str) -> frozenset[str]:
    return frozenset(comparable_words(name))


def _whole_names(slots: list[Slot]) -> list[Slot]:
    """A slot for each run of capitalised words, in a row where the run is one token."""
    names = []
    runs: list[list[Slot]] = []
    for slot in slots:
        if slot.token.figure or not re.match("[a-z]?[A-Z]", slot.written):
            continue
        if runs and slot.reading.text[runs[-1][-1].token.end : slot.token.start] in (" ", "-", ". ", "."):
            runs[-1].append(slot)
        else:
            runs.append([slot])
    for first, *rest in runs:
        last = rest[-1] if rest else first
        row = (*first.row[: first.place], replace(first.token, end=last.token.end), *first.row[last.place + 1 :])
        names.append(replace(first, row=row))
    return names


def _may_replace(slot: Slot, other: Slot, evidence: Evidence) -> bool:
    """Sentences are full of names, so a rival needs the same neighbours on both sides, or a name that is absent."""
    if (slot.token.key in _MONTHS) != (other.token.key in _MONTHS):
        return False
    is_absent = not any(map(evidence.index.with_word, _words(slot.written)))
    return is_absent or min(slot.sides(other)) > 0 or slot.fit(other) > FIRM_FIT + 1


def _may_be_one(name: str, other: str) -> bool:
    """As with Obama and Barack Obama, WHO and World Health Organization, or Japan and Japanese."""
    words, other_words = (set(map(name_root, _words(each))) for each in (name, other))
    is_short_for = any(aliases(one).keys() & _words(two) for one, two in ((name, other), (other, name)))
    return words <= other_words or other_words <= words or is_short_for or _is_misspelt(name, other)


def _is_misspelt(name: str, other: str) -> bool:
    return (
        name[0] == other[0] and (name + other).isalpha() and SequenceMatcher(None, name, other).ratio() > _SAME_SPELLING
    )


def _is_common(slot: Slot, evidence: Evidence) -> bool:
    if not (slot.written.isalpha() and slot.written.istitle() and opens_sentence(slot.reading.text, slot.token.start)):
        return False
    sentences = evidence.index.with_word(slot.token.key)[:20]
    return looks_common(slot.written) or any(
        slot.written.lower() in evidence.index.readings[at].text for at in sentences
    )
