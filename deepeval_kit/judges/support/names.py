"""The names that capitals mark in a sentence, and their short forms."""

import re
from functools import lru_cache

from deepeval_kit.core.text.words import STOP_WORDS, word_set
from deepeval_kit.judges.support.synonyms import comparable_words

_RUN = re.compile(r"(?<![A-Za-z\d])[a-z]?[A-Z][\w.&'-]*+(?: (?:of |for |and |the )?[A-Z][\w.&'-]*+)*+", re.ASCII)
_CAPITALISED = re.compile(r"(?<![A-Za-z\d])[a-z]?[A-Z][A-Za-z\d]++(?:-?\d++(?:\.\d++)?[a-z]?)?")
_OPENING = re.compile(r"(?:^|[.!?:|] )[\"'( ]*$")
_COMMON_ENDING = re.compile(r"[a-z]{2}(?:[^aiu]s|ly|ing|ed|ion|ment|ity|ness|[ae]nce|ive|al|ous|th|ure|ship)$")
_PLACE_ENDING = re.compile(r"(?<=[a-z]{3})(?:[ie]?an?|es|ish|i|y|o)$")
_COMMON_OPENERS = word_set(
    """revenue profit income demand supply output use usage cost price data research work evidence staff people today
    many several one two three last next first another despite although since unlike like even still instead later
    earlier now every nearly almost around roughly total global overall new recent current high low key yes"""
)


def names_in(text: str) -> list[str]:
    """The capitalised words, less those whose capital may only open a sentence or a cell."""
    return [
        match[0]
        for match in _CAPITALISED.finditer(text)
        if comparable_words(match[0]) and not (match[0].istitle() and opens_sentence(text, match.start()))
    ]


def likely_names(text: str) -> set[str]:
    """The comparable forms of capitalised words, also at the start of a sentence, unless they look common."""
    return set(
        comparable_words(
            " ".join(word for word in _CAPITALISED.findall(text) if word.isupper() or not looks_common(word))
        )
    )


def opens_sentence(text: str, start: int) -> bool:
    return _OPENING.search(text, max(0, start - 6), start) is not None


def looks_common(word: str) -> bool:
    """Whether a word that opens a sentence seems to be no name."""
    word = word.lower()
    return word in _COMMON_OPENERS or word in STOP_WORDS or _COMMON_ENDING.search(word) is not None


def name_root(word: str) -> str:
    """A stem without the ending that makes a place's name an adjective."""
    return _PLACE_ENDING.sub("", word)


@lru_cache(maxsize=4096)
def aliases(text: str) -> dict[str, list[str]]:
    """The words of each long name in the text, by its initials."""
    return {short: comparable_words(run) for run in _RUN.findall(text) for short in comparable_words(_initials(run))}


def _initials(run: str) -> str:
    letters = [word[0] for word in run.split() if word[0].isupper() and word.lower() not in STOP_WORDS]
    return "".join(letters) if len(letters) > 1 else ""
