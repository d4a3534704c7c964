"""A sentence as a row of words, figures and Chinese characters, which can be laid beside another's."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache

from deepeval_kit.core.text.figures import Figure
from deepeval_kit.core.text.folding import HAN
from deepeval_kit.judges.support.opposites import CHINESE_POLES, pole_of
from deepeval_kit.judges.support.reading import Reading
from deepeval_kit.judges.support.synonyms import FIXED_NAME, comparable_words, without_fillers

_FIGURE_MARK = "\x01"
_NEGATION = (
    r"\b(?:not(?! only| just| merely| least| to mention)|no(?!\.? ?\d| doubt| matter|-| (?:more|less|fewer) than)"
    r"|never|cannot|neither|nor|none|nobody|nothing|without|unable to|fail(?:ed|s|ing|ure)? to|[a-z]+n't"
    r"|nicht|kein(?:e[mnrs]?)?|niet|geen|jamais|(?-i:pas|non(?= ))|nunca|nao"
    r"|(?:false|untrue|myth|denie[sd])(?= that))\b"
    r"|没有|没能|并非|并未|无法|未(?!来)|(?<!毫)无(?![论人线锡数])|不(?![仅但同断少过足到管论久错]|超过|低于)|没"
)
_TOKEN = re.compile(
    rf"{_FIGURE_MARK}|(?P<negation>{_NEGATION})|(?P<pause>[,;:。()|—]|\b(?:but|and|while|whereas|although|because)\b)"
    rf"|{FIXED_NAME}|{CHINESE_POLES}|[{HAN}]|[^\W\d_{HAN}][^\W_{HAN}]*+(?:-?\d++(?:\.\d++)?[a-z]?)?",
    re.I,
)
_CHINESE_STOPS = "的了和与及或在是为于将把被也都而之其该这那约达已并"
_IMPLIED_NEGATION = re.compile(
    r"un(?!der|i[oqtv])\w{4,}|in(?:eff|suff|adeq|cap|compl|cons|sig|val)\w+|im(?:poss|prob)\w+|non\w*|\w{3,}less|lack\w*|absen\w+"
    r"|refus\w+|den(?:y|ie)\w*|reject\w*|declin\w+|fail\w*|rarely|hardly|few|little|free|zero|stop\w*|yet|[缺否拒难非]",
    re.I,
)
_CLAUSE_END = re.compile(r"[.,;。]|$")
_SCOPE = 3


@dataclass(frozen=True, slots=True)
class Token:
    """`key` is what is compared. `denial` is where the negation that covers the token starts, if one does.

    `negatives` counts the negative words around it, "lacks" and "unsafe" as well as "not".
    """

    key: str
    start: int
    end: int
    figure: Figure | None = None
    denial: int | None = None
    negatives: int = 0


@lru_cache(maxsize=4096)
def tokens_of(reading: Reading) -> tuple[Token, ...]:
    figures = {figure.start: figure for figure in reversed(reading.figures)}
    characters = list(without_fillers(reading.text))
    for figure in figures.values():
        characters[figure.start : figure.end] = _FIGURE_MARK.ljust(figure.end - figure.start)
    tokens: list[Token] = []
    negatives: Counter[int] = Counter()
    denial, reach, clause = None, 0, 0
    for match in _TOKEN.finditer("".join(characters)):
        word = match[0].lower()
        if match["negation"] or _IMPLIED_NEGATION.fullmatch(word):
            negatives.update(range(max(clause, len(tokens) - _SCOPE), len(tokens) + 2 * _SCOPE))
        if match["negation"]:
            denial, reach = match.start(), _SCOPE
            if len(tokens) > clause and _CLAUSE_END.match(match.string, match.end()):
                tokens[-1] = replace(tokens[-1], denial=denial)  # As in "but wages did not."
        elif match["pause"]:
            reach, clause = 0, len(tokens)
            if word not in (",", "(", ")", "and"):  # A negation may run on through a list.
                negatives -= Counter({place: negatives[place] for place in range(clause, clause + 2 * _SCOPE)})
        elif word == "that" and reach > 0:
            reach = 2 * _SCOPE  # "No evidence that..." denies the clause that follows.
        elif found := figures.get(match.start()):
            tokens.append(Token(_FIGURE_MARK, found.start, found.end, found, denial if reach > 0 else None))
            reach -= 1
        elif key := _key(match[0]):
            tokens.append(Token(key, *match.span(), None, denial if reach > 0 else None))
            reach -= 1
    return tuple(
        replace(token, negatives=negatives[place]) if place in negatives else token
        for place, token in enumerate(tokens)
    )


def has_negation(text: str, implied: bool = False) -> bool:
    matches = _TOKEN.finditer(text)
    return any(match["negation"] or (implied and _IMPLIED_NEGATION.fullmatch(match[0])) for match in matches)


@lru_cache(maxsize=50_000)
def _key(word: str) -> str:
    if pole := pole_of(word.lower()):
        return pole
    if "\u3400" <= word[0] <= "\ufaff":
        return "" if word in _CHINESE_STOPS else word
    return "".join(comparable_words(word))
