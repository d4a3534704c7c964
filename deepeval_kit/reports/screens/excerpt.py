"""The few passages of a report that an NLI model reads for a fact."""

from collections.abc import Sequence

from deepeval_kit.core.text.words import content_words
from deepeval_kit.reports.screens.passages import Passage

_MOST_WORDS = 100
"""The model's time grows with this, and it was trained on short premises."""
_MOST_PASSAGES = 3
_REACH = 4


def choose_passages(wanted: frozenset[str], best: Passage, passages: Sequence[Passage]) -> list[Passage]:
    """`best`, those near it that add wanted words, and the one before it, which its pronouns may refer to."""
    nearby = [
        passage
        for passage in passages[max(0, best.index - _REACH) : best.index + _REACH + 1]
        if passage.statement.section == best.statement.section and passage.index != best.index
    ]
    chosen, missing = [best], wanted - best.words
    while len(chosen) < _MOST_PASSAGES:
        room = _MOST_WORDS - sum(map(_length, chosen))
        fitting = [passage for passage in nearby if passage not in chosen and _length(passage) <= room]
        useful = [passage for passage in fitting if passage.words & missing or passage.index == best.index - 1]
        if not useful:
            break
        chosen.append(max(useful, key=lambda passage: (len(passage.words & missing), -abs(passage.index - best.index))))
        missing -= chosen[-1].words
    return sorted(chosen, key=lambda passage: passage.index)


def as_premise(wanted: frozenset[str], passages: Sequence[Passage]) -> str:
    """The passages as prose. A row or a list's entry follows its header or lead-in, without which it says little."""
    parts: list[str] = []
    for passage in passages:
        if passage.statement.kind in ("row", "item"):
            parts.append(passage.statement.context)
        parts.append(passage.statement.text)
    heading = passages[0].statement.section
    if wanted.intersection(content_words(heading)).difference(*(passage.words for passage in passages)):
        parts.insert(0, heading)
    return " ".join(as_sentence(_densest(wanted, part)) for part in dict.fromkeys(parts) if part)


def as_sentence(text: str) -> str:
    text = text.strip(" |?").replace(" | ", ", ")
    return f"{text}." if text[-1:].isalnum() else text


def _densest(wanted: frozenset[str], text: str) -> str:
    """The stretch with most wanted words, as the model would read only the start of an overlong passage."""
    words = text.split()
    starts = range(0, max(1, len(words) - _MOST_WORDS // 2), _MOST_WORDS // 2)
    stretches = (" ".join(words[start : start + _MOST_WORDS]) for start in starts)
    return max(stretches, key=lambda stretch: len(wanted.intersection(content_words(stretch))))


def _length(passage: Passage) -> int:
    return len(passage.text.split())
