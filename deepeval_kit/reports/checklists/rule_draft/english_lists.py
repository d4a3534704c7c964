"""Find the lists inside an English request."""

import re
from dataclasses import dataclass
from itertools import islice

from deepeval_kit.reports.checklists.rule_draft.cutting import cut, masked, trimmed

_EXAMPLES = r"such as|e\.g\.?|eg\b\.?|for example|for instance|(?<=s )like"
_MEMBERS = (
    r"including(?:,? but not limited to)?|in terms of|namely|i\.e\.?|covering|considering|focusing on|with respect to"
    r"|with (?:a |particular |special )*(?:focus|emphasis|attention) (?:on|to)|taking into account|specifically"
    r"|particularly|especially|(?<=, )with|encompassing|spanning"
)
_MARKER = re.compile(rf"(?<!\bnot)(?:,? |—)(?:(?P<examples>{_EXAMPLES})|{_MEMBERS})[,:]? +|: +| [-–—] |—", re.I)
_BRACKET = re.compile(
    rf" ?\((?:(?P<examples>{_EXAMPLES}|like)|(?P<members>{_MEMBERS}))?[,:]? *(?P<list>[^()]+)\)", re.I
)
_ASIDE = re.compile(rf" ?— ?(?:(?P<examples>{_EXAMPLES})|(?P<members>{_MEMBERS}))?,? *(?P<list>[^—]+)— ?", re.I)
_HEADING = re.compile(
    rf"(?:\w+ ){{0,2}}(?:aspects|factors|areas|dimensions|topics|issues),? (?:{_EXAMPLES}|including) "
)
_SEPARATOR = re.compile(r"[,;] +(?:and |or |as well as |plus )?| as well as | along with ")
_AND = re.compile(r" (?:and|or|vs\.?|versus) ")
_FINAL = re.compile(r",? (?:and|or|as well as) ")
_ET_CETERA = re.compile(r",? *\b(?:etc\b\.?|and so on|and (?:others|more)$|among others|respectively)", re.I)
_PREPOSITION = (
    "of|in|on|for|by|to|from|across|between|among|about|with|at|under|over|within|during|since|regarding|as|alongside"
)
_MEMBER_START = re.compile(rf"\b(?:(?:{_PREPOSITION}|is|are|do|does|did|how|have|has|can|will) )+(?:the |their |its )?")
_MEMBER_END = re.compile(
    rf" (?:{_PREPOSITION}|that|which|when|is|are|have|has|can|will|related|based|used|associated|affect|differ|compare"
    r"|influence|impact the|shape)\b|,"
)
_NOT_A_MEMBER = re.compile(
    r"(?:I|which|who|where|while|but|so|because|if|then|although|since|not|i|we|it|they|please)\b"
)
_FIXED_PAIR = re.compile(
    r"research and development|mergers and acq|supply and demand|oil and gas|health and safety|terms and cond"
    r"|\b(?:between|both) |trinidad and|bosnia and|pros and cons|(?:how|when|where|why) and (?:how|why|when|where)",
    re.I,
)
_NAME = r"(?:the )?[A-Z][\w.+#&'’-]*(?: [A-Z\d][\w.+#&'’-]*){0,3}"
_NAMED_PAIR = re.compile(rf"(?<= )({_NAME})(?: _+)? (?:and|vs\.?|versus|with|or) ({_NAME})")
_SECOND_OBJECT = re.compile(
    r",? (?:as well as|along with|together with) |,? and (?=(?:the|its|their) [a-z]+ [a-z])|, and (?=an? )"
)
_TWO_SIDES = re.compile(
    r"\b(pros|benefits|strengths|advantages|opportunities|costs|causes|risks) and "
    r"(cons|risks|weaknesses|limitations|disadvantages|drawbacks|challenges|benefits|consequences|effects)\b"
)
_MOST_WORDS, _MOST_MARKERS = 12, 10


@dataclass(frozen=True)
class Listed:
    members: tuple[str, ...]
    are_examples: bool = False
    marker: str = ""


@dataclass(frozen=True)
class Series:
    """A list that is part of its clause's grammar: `before`, any one member and `after` make a clause."""

    before: str
    members: tuple[str, ...]
    after: str


def detach_lists(text: str) -> tuple[str, list[Listed]]:
    """The clause without the lists that brackets, a colon or words like "including" attach to it, and those lists."""
    lists = []
    for bracket in (*_BRACKET.finditer(text), *_ASIDE.finditer(text)):
        is_marked = bracket["examples"] or bracket["members"]
        members = members_of(bracket["list"]) if is_marked or "," in bracket["list"] else ()
        if len(members) > 1:
            lists.append(Listed(members, bool(bracket["examples"])))
            text = text.replace(bracket[0], "" if bracket[0].endswith(")") else " ", 1).strip()
    hidden = masked(text)
    for marker in islice(_MARKER.finditer(hidden), _MOST_MARKERS):
        if len(members := members_of(text[marker.end() :])) > 1:
            return trimmed(text[: marker.start()]), [Listed(members, bool(marker["examples"]), marker[0]), *lists]
    return text, lists


def members_of(text: str) -> tuple[str, ...]:
    """The entries of a text that is a list from its first word. Whatever follows the list is dropped."""
    pieces: list[str] = []
    if heading := _HEADING.match(text):
        text = text[heading.end() :]
    for piece in cut(_ET_CETERA.split(text)[0], re.compile("; +(?:and )?") if "; " in masked(text) else _SEPARATOR):
        if _NOT_A_MEMBER.match(piece) or (pieces and re.match(rf"(?:{_PREPOSITION}|using|including|such) ", piece)):
            break
        pieces.append(piece)
        if re.search(rf", (?:and|or) {re.escape(piece)}", text):
            break
    else:
        if pieces and not _FIXED_PAIR.search(pieces[-1]) and len(pair := cut(pieces[-1], _AND)) == 2:
            pieces[-1:] = pair
    if len(pieces) > 1 and all(len(piece.split()) <= 3 for piece in pieces[:-1]) and len(pieces[-1].split()) > 6:
        pieces[-1] = _head(pieces[-1])
    members = tuple(filter(None, (trimmed(piece.removeprefix("those from ")) for piece in pieces)))
    return members if all(len(masked(member).split()) <= _MOST_WORDS for member in members) else ()


def find_series(text: str, start: int = 0) -> Series | None:
    """The first "A, B and C" from `start` on."""
    hidden = masked(text)
    # A list that ends the clause may lack its "and".
    final = _FINAL.pattern if _FINAL.search(hidden, start) else r", (?=[^ ,]+(?: [^ ,]+){0,2}$)"
    pattern = rf"((?:, (?!and |or )(?:[^ ,;:]+ ){{0,5}}?[^ ,;:]+)+?)({final})(?![^,]{{0,40}}, (?:and|or) )"
    for match in re.finditer(pattern, hidden[start:]):
        opening, closing = start + match.start(), start + match.end()
        middle = cut(text[opening : start + match.end(1)], _SEPARATOR)
        if not middle or "," in hidden[start:opening] or any(map(_is_no_member, (*middle, text[closing:]))):
            continue
        # ", exploring its teachings and..." continues the clause, where "farming, mining and..." is a list.
        if len(middle) == 1 and re.match(r"\w+ing (?:its|their|the|how|an?) ", middle[0]):
            continue
        first = start + _first_member_start(text[start:opening], middle)
        last = _head(text[closing:], keeps_of=any(" of " in member for member in middle))
        if text[first:opening].strip() and last:
            return Series(text[:first], (text[first:opening], *middle, last), text[closing + len(last) :])
    return None


def find_pair(text: str, start: int) -> Series | None:
    """Two whole objects of one verb: "the aims of X and the problems that it solves", or two sides of one matter."""
    hidden = masked(text)
    sides = _TWO_SIDES.search(hidden, start)
    if sides and not re.search(r"compar|weigh|balanc|between|trade", text, re.I):
        return Series(text[: sides.start()], (sides[1], sides[2]), text[sides.end() :])
    link = _SECOND_OBJECT.search(hidden, start)
    if not link or re.search(r"\b(?:between|how|why|whether|both|that|which)\b", hidden[start : link.start()]):
        return None
    members = (text[start : link.start()], text[link.end() :])
    is_whole = all(len(member.split()) > 2 for member in members) and re.search(f" (?:{_PREPOSITION}) ", members[0])
    return Series(text[:start], members, "") if is_whole else None


def named_pair(text: str) -> tuple[str, ...]:
    """The two names of "Compare Rust and Go"."""
    pair = _NAMED_PAIR.search(masked(text))
    # In a title every word has a capital.
    if (
        not pair
        or re.search(r"[A-Z]\w+ $", text[: pair.start()].partition(" ")[2])
        or _FIXED_PAIR.match(pair[0])
        or "I" in pair.groups()
        or len(pair[0].split()) > 5
    ):
        return ()
    return tuple(re.sub(r"['’]s$", "", trimmed(text[slice(*pair.span(group))])) for group in (1, 2))


def _is_no_member(text: str) -> bool:
    is_aside = re.fullmatch(r"\w+(?:ally|arly|ely)|however|say|too|for (?:example|instance)", text)
    return bool(
        is_aside or _NOT_A_MEMBER.match(text) or re.match(rf"(?:{_PREPOSITION}|including|such as|how|what) ", text)
    )


def _first_member_start(text: str, others: list[str]) -> int:
    if all(other.removeprefix("the ")[:1].isupper() for other in others) and (
        name := re.search(rf"{_NAME}(?: _+)?$", masked(text))
    ):
        return name.start()
    starts = [match.end() for match in _MEMBER_START.finditer(masked(text))]
    # In "principles of ADAS, case law and statutes" the name is no peer of the others.
    ends_in_name = bool(starts) and text[starts[-1] :][:1].isupper() and others[0][:1].islower()
    if (
        starts
        and (ends_in_name or any(" of " in other for other in others))
        and text[: starts[-1]].endswith((" of ", " of the "))
    ):
        starts.pop()
    start = starts[-1] if starts else len(text) - len(re.sub("^(?:the|their|its) ", "", text))
    words = list(re.finditer(r"\S+", masked(text)[start:]))
    longest = max(len(masked(other).split()) for other in others)
    return start + words[-longest].start() if len(words) > longest + 2 else start


def _head(text: str, keeps_of: bool = False) -> str:
    hidden = masked(text)
    if name := re.match(rf"{_NAME}(?: _+)?(?= [a-z]+ (?!and\b))", hidden):
        return text[: name.end()]
    ends = (end.start() for end in _MEMBER_END.finditer(hidden) if not (keeps_of and end[0] == " of"))
    return text[: next(ends, len(text))]
