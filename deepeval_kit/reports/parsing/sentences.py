"""Cutting English and Chinese prose into sentences."""

import re
from collections.abc import Iterator

from deepeval_kit.reports.parsing.prose import CITED, MARKUP

# Markers after the full stop, bare or in brackets, on this line or the next, belong to the sentence before them.
_MARKERS = r"(?:[\s\x00]{0,12}+(?:[(（][\x00\s,;]*+\x01[\x00\x01\s,;，；]*+[)）]|[,，]?\x01++)[.。]?\x00*+)*+"
_BOUNDARY = re.compile(rf"(?=[.!?。！？\n])(?:(?P<stop>[.!?。！？]++)[\x00\"'”’)）」』]*+|(?=\n)){_MARKERS}")
_ABBREVIATION = re.compile(
    r"(?<![\w'’-])(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Gen|Gov|Sen|Rep|Rev|vs?|cf|viz|e\.g|i\.e|E\.g|approx|ca|Ph\.D)$"
)
_BEFORE_NUMBER = re.compile(
    r"\b(?:nos?|figs?|eqs?|vol|pp?|ch|sec|art|ref|tab|est|al|c|rs|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$",
    re.IGNORECASE,
)
_AMBIGUOUS = re.compile(r"(?<![\w'’°&/-])(?:(?:[A-Za-z]\.)*[A-Z]|Inc|Ltd|Co|Corp|Jr|Sr|al|[ap]\.m)$")
SENTENCE_OPENER = re.compile(
    r"(?:The|This|That|These|Those|It|Its|They|Their|There|He|She|We|An?|In|On|At|For|But|However|As|If|While|By)\b(?!\.)"
)
_ENUMERATOR = re.compile(r"[\s\x00#*]*+(?:\d{1,3}(?:\.\d{1,3})*|[IVX]{1,5}|[A-Za-z])\x00*")
_NEXT = re.compile(r"[\s\x00]{0,200}")
_OWN_LINE = re.compile(r"[•·▪◦|]|\(?\w{1,2}[.)、）]|[-*+] ")
# "Sales rose. [3] found that…"
_MARKER_AS_SUBJECT = re.compile(r" \x01++ (?:also )?(?:found|[a-z]{2,}(?:ed|s)) ")
_WRAP_WIDTHS = range(55, 125)


def split_sentences(shape: str) -> Iterator[tuple[int, int]]:
    """The span of each sentence in a block's `Prose.shape`, without the space around it."""
    start = position = 0
    while position < len(shape) and (boundary := _BOUNDARY.search(shape, position)):
        position = max(boundary.end(), boundary.start() + 1)
        ends = _stop_ends(shape, start, boundary) if boundary["stop"] else _line_ends(shape, boundary)
        if boundary["stop"] and (subject := _MARKER_AS_SUBJECT.match(shape, boundary.end("stop"))):
            if _stop_ends_before_subject(shape, start, boundary):
                yield from _trimmed(shape, start, subject.start())
                start = subject.start()
        elif ends:
            yield from _trimmed(shape, start, boundary.end())
            start = boundary.end()
    yield from _trimmed(shape, start, len(shape))


def _trimmed(shape: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    piece = shape[start:end]
    if piece.strip():
        yield end - len(piece.lstrip()), start + len(piece.rstrip())


def _following(shape: str, offset: int) -> str:
    gap = _NEXT.match(shape, offset)
    offset = gap.end() if gap else offset
    return shape[offset : offset + 12]


def _stop_ends(shape: str, start: int, boundary: re.Match[str]) -> bool:
    stop, following = boundary["stop"], _following(shape, boundary.end())
    if following[:1] in ("，", ",", "、", ";", "；", ")", "}"):
        return False
    if not stop.isascii():
        return not (boundary[0].endswith(("”", "）", "」")) and following[:1] in ("的", "等", "和", "。"))
    cited = CITED in boundary[0]
    if not (cited or shape[boundary.end() : boundary.end() + 1].isspace()):
        return stop[-1] != "." and following[:1] >= "\u4e00"
    if following[:1].islower() and not any(map(str.isupper, following.split(" ")[0])):
        return False
    if stop != "." or (cited and following[:1] != "("):
        return True
    window = max(start, boundary.start() - 12), boundary.start()
    before = shape[slice(*window)].replace(MARKUP, "")
    if _ABBREVIATION.search(before) or (window[0] == start and _ENUMERATOR.fullmatch(shape, *window)):
        return False
    if _BEFORE_NUMBER.search(before) and (following[:1].isdigit() or following[:1] == "("):
        return False
    return not _AMBIGUOUS.search(before) or bool(SENTENCE_OPENER.match(following))


def _stop_ends_before_subject(shape: str, start: int, boundary: re.Match[str]) -> bool:
    before = shape[max(start, boundary.start() - 12) : boundary.start()]
    return not any(pattern.search(before) for pattern in (_ABBREVIATION, _BEFORE_NUMBER, _AMBIGUOUS))


def _line_ends(shape: str, boundary: re.Match[str]) -> bool:
    """Whether a line with no full stop is complete, rather than wrapped at a fixed width."""
    at = boundary.start()
    line = shape[max(0, at - _WRAP_WIDTHS.stop) : at].rpartition("\n")[2]
    following = _following(shape, boundary.end())
    if following[:1] in (".", "。", ",", "，"):
        return False
    if line.endswith(("  ", MARKUP, CITED, ":", "：", "|")) and not following[:1].islower():
        return True
    if _OWN_LINE.match(following):
        return True
    return not (following[:1].islower() or line.endswith((",", "，", "、")) or len(line) in _WRAP_WIDTHS)
