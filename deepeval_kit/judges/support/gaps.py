"""Find a part of a claim that the source does not give at all: a figure, a name, a denial or a clause."""

import re
from collections.abc import Iterable

from deepeval_kit.core.text.figures import Figure
from deepeval_kit.core.text.words import is_han
from deepeval_kit.judges.support.chinese_names import absent_subject
from deepeval_kit.judges.support.evidence import Evidence
from deepeval_kit.judges.support.names import looks_common
from deepeval_kit.judges.support.synonyms import comparable_words
from deepeval_kit.judges.support.tokens import has_negation

_CLAUSE_END = re.compile(r"[,;:.] |[;。|—]|,(?!\d)| (?:and|but|while|whereas|which|because|after|although|as) ")
_SHORTEST_CLAUSE = 4
_TRACE = 0.2
_COMPANY = 2


def find_gap(evidence: Evidence) -> str | None:
    """What is lacking, as a sentence for the user."""
    claim = evidence.claim
    if absent := [claim.written(figure) for figure, positions in evidence.holders.items() if not positions]:
        return f"The source does not give {_listed(absent)}."
    if stray := [claim.written(figure) for figure in evidence.holders if _is_stray(figure, evidence)]:
        return f"The source gives {_listed(stray)} only about something else."
    if names := [name for name in evidence.missing_names if not _is_capitalised_word(name)]:
        return f"The source does not name {_listed(names)}."
    if subject := absent_subject(evidence):
        return f"The source does not name {subject}."
    if has_negation(claim.text) and not any(
        has_negation(evidence.index.readings[each].text, implied=True) for each in evidence.best
    ):
        return "The claim has a negation, and the closest passages have none."
    for clause in _CLAUSE_END.split(claim.text):
        words = set(comparable_words(clause))
        if _size(words) >= _SHORTEST_CLAUSE and len(words & evidence.linked) <= _TRACE * len(words):
            return f'Nothing was found for "{clause.strip(" .")}".'
    return None


def _listed(items: Iterable[str]) -> str:
    *others, last = dict.fromkeys(items)
    return f"{', '.join(others)} or {last}" if others else last


def _is_stray(figure: Figure, evidence: Evidence) -> bool:
    """A long source has most numbers somewhere. A date may well stand alone, in a byline."""
    if not figure.is_quantity or evidence.holders[figure].intersection(evidence.best[:1]):
        return False
    sentences = evidence.index.sentences
    needed = min(_COMPANY, len(set(evidence.claim.words)) // 3)
    for position in evidence.holders[figure]:
        reach = 1 if sentences[position].header is None else 0
        near = range(max(0, position - reach), min(len(sentences), position + reach + 1))
        if len(set().union(*map(evidence.shared_words, near))) >= needed:
            return False
    return True


def _is_capitalised_word(name: str) -> bool:
    """As in a heading. Too many names end in s for a plural to count."""
    return name.istitle() and looks_common(name) and not name.endswith("s")


def _size(words: set[str]) -> float:
    """In English words: Chinese has about two pairs of characters for each."""
    return sum(0.5 if is_han(word) else 1 for word in words)
