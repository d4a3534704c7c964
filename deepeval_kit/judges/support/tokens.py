"""A sentence as a row of words, figures and Chinese characters, which can be laid beside another's."""

import re
from dataclasses import dataclass
from functools import lru_cache

from deepeval_kit.core.text.figures import Figure
from deepeval_kit.core.text.folding import HAN
from deepeval_kit.judges.support.opposites import CHINESE_POLES, pole_of
from deepeval_kit.judges.support.reading import Reading
from deepeval_kit.judges.support.synonyms import FIXED_NAME, comparable_words, without_fillers

FIGURE = "#"

_NEGATION = (
    r"\b(?:not(?! only| just| merely| least| to mention)|no(?!\.? ?\d| doubt| matter|-| (?:more|less|fewer) than)"
    r"|never|cannot|neither|nor|none|nobody|nothing|without|unable to|fail(?:ed|s|ing|ure)? to|[a-z]+n't"
    r"|(?:false|untrue|myth|denie[sd])(?= that))\b"
    r"|没有|没能|并非|并未|无法|未(?!来)|(?<!毫)无(?![论人线锡数])|不(?![仅但同断少过足到管论久错]|超过|低于)|没"
)
_TOKEN = re.compile(
    rf"(?P<figure>\x01+)|(?P<negation>{_NEGATION})|(?P<pause>[,;:。()|—]|\b(?:but|and|while|whereas|although|because)\b)"
    rf"|{FIXED_NAME}|{CHINESE_POLES}|[{HAN}]|[^\W\d_{HAN}][^\W_{HAN}]*+(?:-?\d++(?:\.\d++)?[a-z]?)?",
    re.I,
)
_CHINESE_STOPS = "的了和与及或在是为于将把被也都而之其该这那约达已并"
_IMPLIED_NEGATION = re.compile(
    r"un\w{4,}|in(?:eff|suff|adeq|cap|compl|cons|sig|val)\w+|im(?:poss|prob)\w+|non\w*|\w{3,}less|lack\w*|absen\w+"
    r"|refus\w+|den(?:y|ie)\w*|reject\w*|declin\w+|fail\w*|rarely|hardly|few|little|free|zero|stop\w*|yet|[缺否拒难非]",
    re.I,
)
_SCOPE = 3


@dataclass(frozen=True, slots=True)
class Token:
    """`key` is what is compared. `denial` numbers the negation, if any, that covers the token."""

    key: str
    start: int
    end: int
    figure: Figure | None = None
    denial: int | None = None
    near_negation: bool = False


@lru_cache(maxsize=4096)
def tokens_of(reading: Reading) -> tuple[Token, ...]:
    figures = {figure.start: figure for figure in reversed(reading.figures)}
    characters = list(without_fillers(reading.text))
    for figure in figures.values():
        characters[figure.start : figure.end] = "\x01" * (figure.end - figure.start)
    found: list[tuple[str, int, int, int | None]] = []
    near: set[int] = set()
    denial, reach, clause = None, 0, 0
    for match in _TOKEN.finditer("".join(characters)):
        word = match[0].lower()
        if match["negation"] or _IMPLIED_NEGATION.fullmatch(word):
            near.update(range(max(clause, len(found) - _SCOPE), len(found) + 2 * _SCOPE))
        if match["negation"]:
            denial, reach = match.start(), _SCOPE
        elif match["pause"]:
            near.difference_update(range(len(found), len(found) + 2 * _SCOPE) if word in ("but", ";", "。") else ())
            denial, clause = None, len(found)
        elif word == "that" and denial is not None and reach > 0:
            reach = 2 * _SCOPE  # "No evidence that..." denies the clause that follows.
        elif key := _key(match[0]):
            end = figures[match.start()].end if match.start() in figures and key == FIGURE else match.end()
            found.append((key, match.start(), end, denial if reach > 0 else None))
            reach -= 1
    return tuple(
        Token(key, start, end, figures.get(start) if key == FIGURE else None, denial, place in near)
        for place, (key, start, end, denial) in enumerate(found)
    )


@lru_cache(maxsize=50_000)
def _key(word: str) -> str:
    if word[0] == "\x01":
        return FIGURE
    if pole := pole_of(word.lower()):
        return pole
    if "\u3400" <= word[0] <= "\ufaff":
        return "" if word in _CHINESE_STOPS else word
    return "".join(comparable_words(word))
