"""Whether two statements with the same words say different things."""

import re
from collections.abc import Iterator, Set

from deepeval_kit.core.text.words import content_words

_NEGATION = re.compile(
    r"\b(?:not(?! only| just)|no(?!\.? ?\d)|never|cannot|neither|nor|without|fail(?:ed|s)? to)\b|n ?'t\b"
    r"|没有|并非|未(?!来)|不(?![仅但同断少过足到])|无法",
    re.I,
)
_CLAUSE_END = re.compile(r"[,;:。]| (?:but|and|while|although|because) ")
_RISE = re.compile(
    r"\b(?:r[io]sen?|rises|rising|gr[eo]w(?:n|s|ing|th)?|increas\w+|climb\w*|up)\b|增长|上升|增加|上涨|提高", re.I
)
_FALL = re.compile(
    r"\b(?:f[ae]ll(?:s|en|ing)?|drop\w*|de(?:clin|creas)\w+|reduc\w+|shr[aiu]nk\w*|down)\b|下降|减少|下跌|降低|下滑",
    re.I,
)
_NAME = re.compile(r"\b[A-Z][\w-]*+(?: [A-Z][\w-]*+)*+", re.ASCII)
_SCOPE = 3


def direction(text: str) -> int:
    """1 if the text speaks of a rise, -1 of a fall, and 0 of both or neither."""
    return bool(_RISE.search(text)) - bool(_FALL.search(text))


def opposes(claim: str, passage: str) -> bool:
    """Whether one has a rise where the other has a fall, or only one denies words that they share."""
    if direction(claim) * direction(passage) < 0:
        return True
    claimed, passed = _denied(claim), _denied(passage)
    if claimed and passed:
        return False
    affirmed = set(content_words(passage if claimed else claim))
    return any(
        scope and scope[0] in affirmed and 2 * len(affirmed & set(scope)) >= len(scope) for scope in claimed or passed
    )


def swapped_name(claim: str, passage: str, known: Set[str], proper: Set[str]) -> tuple[str, str] | None:
    """A name of the claim that is not among the `known` words, and the name that stands in its place in the passage.

    `proper` holds the report's names, which tell a name that opens a sentence from any other first word.
    """
    claimed = set(content_words(claim))
    rivals = [
        (name, sides)
        for name, sides in _names(passage)
        if claimed.isdisjoint(content_words(name)) and not proper.isdisjoint(content_words(name))
    ]
    for name, sides in _names(claim):
        if known.isdisjoint(content_words(name)):
            for rival, rival_sides in rivals:
                same_place = sides & rival_sides and claim.startswith(name) == passage.startswith(rival)
                if same_place and not _abbreviates(name, rival) and not _abbreviates(rival, name):
                    return name, rival
    return None


def _names(text: str) -> Iterator[tuple[str, set[tuple[str, str]]]]:
    """Each run of capitalised words, with the content word on either side of it."""
    for match in _NAME.finditer(text):
        if content_words(match[0]):
            before = content_words(text[max(0, match.start() - 40) : match.start()])[-1:]
            after = content_words(text[match.end() : match.end() + 40])[:1]
            yield match[0], {("before", word) for word in before} | {("after", word) for word in after}


def _abbreviates(short: str, name: str) -> bool:
    return short.replace(".", "").endswith("".join(word[0] for word in name.split() if word != "The"))


def _denied(text: str) -> list[list[str]]:
    """The first few words after each negation."""
    scopes = (_CLAUSE_END.split(text[match.end() : match.end() + 80])[0] for match in _NEGATION.finditer(text))
    return [content_words(scope)[:_SCOPE] for scope in scopes]
