"""Whether two descriptions of a figure differ only in phrasing."""

from dataclasses import dataclass
from itertools import groupby

from deepeval_kit.core.text.words import is_han
from deepeval_kit.reports.screens.wording import BREAK, Wording

_FEWEST_SHARED = 1.5
_AMPLE = 4
_LONGEST_CHINESE_MODIFIER = 4


@dataclass(frozen=True)
class _Gap:
    """A run of tokens that the other description lacks, with the tokens on either side."""

    left: str
    tokens: tuple[str, ...]
    right: str


def shared_size(one: Wording, other: Wording) -> float:
    """How many words both have. Two Chinese characters count as a word."""
    shared = one.words & other.words
    characters = {character for word in shared if is_han(word) for character in word}
    return sum(not is_han(word) for word in shared) + len(characters) / 2


def is_rephrasing(one: Wording, other: Wording, understood: tuple[frozenset[str], frozenset[str]]) -> bool:
    """`understood` holds, for each description, the words that it can leave unsaid, such as those of its heading."""
    shared = shared_size(one, other)
    if shared < _FEWEST_SHARED or (one.names - other.words and other.names - one.words):
        return False
    gaps, other_gaps = _gaps(one, other.words), _gaps(other, one.words)
    # One word in the place of another makes another quantity: wind for solar, exports for imports.
    if any(_same_place(gap, rival) for gap in gaps for rival in other_gaps):
        return False
    if min(_size(gaps), _size(other_gaps)) > (shared / 3 if shared >= _AMPLE else 0.5):
        return False
    if all(
        any(not each.restricting.isdisjoint(gap.tokens) for gap in own)
        for each, own in ((one, gaps), (other, other_gaps))
    ):
        return False
    # "Land sales and taxes" is more than land sales.
    if any(gap.tokens[0] in "和及" for gap in (*gaps, *other_gaps)):
        return False
    for wording, known in ((one, other.words | understood[1]), (other, one.words | understood[0])):
        extra = _gaps(wording, known)
        if wording.names - known or _size(extra) > (2 * shared if shared >= _AMPLE else shared / 2):
            return False
        if shared <= _AMPLE + 1 and any(_narrows(gap, wording) for gap in extra):
            return False
    return True


def _gaps(wording: Wording, known: frozenset[str]) -> list[_Gap]:
    tokens = (BREAK, *wording.tokens, BREAK)

    def is_missing(place: int) -> bool:
        token = tokens[place]
        if is_han(token):
            return known.isdisjoint((tokens[place - 1] + token, token + tokens[place + 1]))
        return token[0].isalnum() and token not in known

    runs = [list(run) for missing, run in groupby(range(len(tokens)), key=is_missing) if missing]
    return [_Gap(tokens[run[0] - 1], tokens[run[0] : run[-1] + 1], tokens[run[-1] + 1]) for run in runs]


def _same_place(gap: _Gap, rival: _Gap) -> bool:
    if gap.tokens == rival.tokens:
        return False
    return gap.left == rival.left != BREAK or gap.right == rival.right != BREAK or (_opens(gap) and _opens(rival))


def _opens(gap: _Gap) -> bool:
    """Whether the gap is a short label or subject with a clause to itself."""
    return gap.left == gap.right == BREAK


def _narrows(gap: _Gap, wording: Wording) -> bool:
    """Whether the extra words pick out a part: "cloud revenue", "sales in Europe", 海外营收."""
    if is_han(gap.tokens[0]):
        return 2 <= len(gap.tokens) <= _LONGEST_CHINESE_MODIFIER and gap.right[0].isalnum()
    return not wording.restricting.isdisjoint(gap.tokens)


def _size(gaps: list[_Gap]) -> float:
    return sum(0.5 if is_han(token) else 1 for gap in gaps for token in gap.tokens)
