"""Comparable words: stems for English, and pairs of characters for Chinese, which needs no dictionary."""

import re
from functools import lru_cache
from typing import Literal

from deepeval_kit.core.text.folding import HAN, fold

Script = Literal["han", "latin", "other"]


def word_set(words: str) -> frozenset[str]:
    """The words of a space-separated list."""
    return frozenset(words.split())


STOP_WORDS = word_set(
    """a about above after again all also am among an and any are as at be because been before being below between
    both but by can could did do does doing during each for from further had has have having he her here hers him his
    how however i if in into is it its itself just may me might more most must my of on once only onto or other our
    out over own per s same shall she should so some such than that the their them then there these they this those
    through thus to too under until up upon us very via was we were what when where whether which while who whom whose
    why will with within would yet you your"""
)
_IRREGULAR = dict(
    pair.split(">")
    for pair in word_set(
        """grew>grow grown>grow growth>grow rose>rise risen>rise fell>fall fallen>fall sold>sell built>build paid>pay
        spent>spend made>make took>take taken>take gave>give given>give held>hold ran>run began>begin begun>begin
        found>find said>say told>tell won>win lost>lose bought>buy led>lead met>meet left>leave saw>see seen>see
        came>come went>go gone>go got>get stood>stand brought>bring wrote>write written>write shown>show known>know
        children>child women>woman men>man died>die death>die used>use using>use"""
    )
)
_SUFFIX = re.compile(r"(?<=...)(?:ations?|ating|ated|ates?|ments?|ings?|ions?|ed|(?<!p)ly|es|(?<![su])s|e)$")
_WORD = re.compile(rf"[{HAN}]+|[^\W\d_{HAN}][^\W_{HAN}]*+(?:-?\d++(?:\.\d++)?[a-z]?)?")
_HAN_RUN = re.compile(rf"[{HAN}]+")
_HAN_STOPS = re.compile("以及|并且|是否|其中|[的了和与及或在是为于将把被也都而之其该这那]")
_NAME = re.compile(r"(?<![A-Za-z])[A-Za-z][A-Za-z0-9]*+(?:-?\d++(?:\.\d++)?[a-z]?)?")
_LATIN_RUN = re.compile(r"[A-Za-zÀ-ɏ]+")
_OTHER_RUN = re.compile(rf"[^\W\d_A-Za-zÀ-ɏ{HAN}]+")


def content_words(text: str) -> list[str]:
    """The words that carry meaning, in order. Numbers are left to `find_figures`, unless part of a name (GPT-4)."""
    words: list[str] = []
    for word in _WORD.findall(fold(text).lower()):
        if is_han(word):
            for run in _HAN_STOPS.split(word):
                words.extend(run[index : index + 2] for index in range(len(run) - 1))
        elif word not in STOP_WORDS:
            words.append(stem(word))
    return words


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """Strip the ending from a lower-case English word. The result is for comparing, not for showing."""
    word = re.sub(r"(?<=..)ie[sd]$", "y", _IRREGULAR.get(word, word).replace("-", ""))
    word = re.sub(r"(?<=...)iz(?=e|ing|at)", "is", word)
    return re.sub(r"(?<=..)([a-z])\1$|(?<=...)e$", r"\1", _SUFFIX.sub("", word))


def names(text: str) -> set[str]:
    """Stems of the words that capitals mark as names. A capital that only opens the text does not count."""
    return {
        stem(match[0].lower())
        for match in _NAME.finditer(text)
        if not (match[0] if match.start() else match[0][1:] + "a").islower() and match[0].lower() not in STOP_WORDS
    }


def is_han(word: str) -> bool:
    return "\u3400" <= word[:1] <= "\ufaff"


def main_script(text: str) -> Script:
    """The script of most words. Chinese prose is full of Latin names, so a Han character counts as a word."""
    counts: dict[Script, int] = {
        "latin": len(_LATIN_RUN.findall(text)),
        "han": sum(map(len, _HAN_RUN.findall(text))),
        "other": len(_OTHER_RUN.findall(text)),
    }
    return max(counts, key=counts.__getitem__)
