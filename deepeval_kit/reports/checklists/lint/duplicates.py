"""Items that ask what an earlier item asks, and so count it twice."""

import re
from collections.abc import Hashable, Iterator, Sequence

from deepeval_kit.reports.checklists.lint.meaning import terms, with_one_synonym
from deepeval_kit.reports.checklists.lint.phrasing import HAN_VERBS, Phrasing

_FILLER = frozenset(
    terms(
        """report response main specific relevant clear clearly explicitly overall total current include included give
        given provide provided mention mentioned state stated list listed discuss discussed discussion describe
        described description explain explained explanation identify identified name named cover covered present
        presented overview information detail figure estimate associated involved related various different also"""
    )
)
# Small words that `content_words` drops, but that turn one demand into another.
_TURNS = re.compile(
    r"\b(?:why|when|where|who|before|after|above|below|under|over|more|most|each|against|only|up|out|how "
    r"(?:many|long))\b"
    r"|(?<=\w)[+#]+|[<>$€£%]|(?<= )[AI]\b",
)
_STANCE = re.compile("recommend|advise|suggest|propose|compare|contrast|rank|cite|define|推荐|比较|对比|引用|预测")
_DIRECTED = re.compile(r"\bfrom\b.*\bto\b|\bthan\b|\b(?:on|into|over)\b|\bcauses? (?!of\b)")
_HAN_FILLER = re.compile(rf"{HAN_VERBS}|报告|是否|主要|具体|相关|情况|进行|有关|[的了对中在]|[^\w+#<>%]")


def repeats(items: Sequence[Phrasing]) -> Iterator[tuple[int, int]]:
    """Each repeating item's position, with that of the first item that it repeats.

    Items that differ in one name, number or noun are siblings, so no share of common words is enough.
    """
    first_with: dict[Hashable, int] = {}
    for position, item in enumerate(items):
        first = first_with.setdefault(_meaning(item), position)
        if first != position and not _is_reversed(items[first], item):
            yield position, first


def _meaning(item: Phrasing) -> Hashable:
    plain = item.text.casefold().strip(" .?!。")
    stance = item.verb if _STANCE.match(item.verb) else ""
    if item.language == "chinese":
        # Chinese reorders its phrases freely, but the order within a number or a Latin name matters.
        rest = _HAN_FILLER.sub("", with_one_synonym(item.subject.casefold()))
        return (with_one_synonym(stance), *sorted(re.findall(r"[a-z\d.]+|.", rest))) if rest else plain
    subject = re.sub(r"^(?:the )?(?:main )?(?:reasons? (?:for|why|that)|causes? of|what caused)\b", "why", item.subject)
    words = frozenset(terms(f"{stance} {subject}")) - _FILLER
    if item.language != "english" or not words:
        return plain
    return words, frozenset(_TURNS.findall(subject))


def _is_reversed(one: Phrasing, other: Phrasing) -> bool:
    """As "exports from China to Peru" is to "exports from Peru to China"."""
    if one.language == "chinese":
        sides = [re.split("[对向比到]", item.subject) for item in (one, other)]
        return len(sides[0]) == len(sides[1]) == 2 and not set(terms(sides[0][0])) & set(terms(sides[1][0]))
    links = [_DIRECTED.search(item.subject) for item in (one, other)]
    if not links[0] or not links[1]:
        return False
    ends = [set(terms(link.string[link.end() :])) - _FILLER for link in links if link]
    return ends[0] != ends[1]
