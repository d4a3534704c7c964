"""Find a judge's quote in a report. Markup and punctuation may differ; words and numbers may not."""

import re
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache

from deepeval_kit.core.question import Quote
from deepeval_kit.core.text.folding import HAN, HIDDEN, LINK, blank, fold, hide_markup

_UNSPACED = rf"{HAN}\u3040-\u30ff"
_LETTER = rf"[^\W\d_{_UNSPACED}⁰¹²³⁴-⁹]"
_TOKEN = re.compile(
    rf"""
      [{_UNSPACED}]
    | {_LETTER}(?:{_LETTER}|[\u0300-\u036f]|[\0']++(?={_LETTER}))*+
    | (?:(?<![A-Za-z\d%年月日万亿元-])-(?=\0*+[$€£¥]?\.?\d))
    | (?:(?<![\w.\0)\]%"'])\.)?\d++(?:,\d{{3}}(?!\d))*+(?:\.\d++)*+
    | (?<=10)[⁰¹²³⁴-⁹]++
    | [%‰$€£¥₹≤≥≠±] | [<>](?=[\0 =]{{0,6}}[$€£¥]?\d)
    """,
    re.X,
)
_MARKERS = (
    r"\\?\[\^?\d{1,3}(?:\s?[,;，、–-]\s?\d{1,3}){0,30}+\\?\]|\[\^[\w-]{1,40}\]"
    r"|\[(?:cite|citation|source|ref|web)[: _][^\[\]\n]{0,60}+\]|【\d[^【】\n]{0,60}+】|［\d{1,3}］"
    r"|(?<!10)<sup>[\d, \[\]-]{1,40}</sup>"
)
_SOURCE_LINKS = rf"[(（]\s?(?:{LINK}[,;，； ]{{0,3}}){{1,20}}+[)）]|[(（<]?https?://[^\s<>()（）。，]{{1,2000}}+"
_NAMED_SOURCES = (
    rf"(?<=[.。!?])\s?(?:{LINK}[,; ]{{0,2}}){{1,20}}+|(?:{LINK}[,; ]{{0,2}}){{1,20}}+(?=[.。\n]|$)"
    r"|[(\[（](?:sources?:|来源[:：])[^()\[\]（）\n]{1,200}+[)\]）]"
    r"|\((?-i:[A-Z])[^()\d\n]{1,80}+(?:19|20)\d\d[a-z]?\)|(?<=[a-z)%][.,])\d{1,3}(?=\s)"
)
# A link or an aside may be part of the sentence or a citation, so ever more of them are left out in turn.
_OMISSIONS = tuple(
    re.compile("|".join(patterns), re.I)
    for patterns in ([r"(?!)"], [_MARKERS], [_SOURCE_LINKS, _MARKERS], [_SOURCE_LINKS, _NAMED_SOURCES, _MARKERS])
)
_LINKED_MARKER = re.compile(rf"(?=\[\[?\^?\d{{1,3}}\]){LINK}")
_ELLIPSIS = re.compile(r"\.{3,}|[…⋯]+|\. \. \.")
_NEGATION = re.compile(r" (?:not|no|never|cannot|\w+n't|[不未没无非]) ")
_SHORT_GAP = 3
_MAX_TRIES = 50
_CLEAN_START = re.compile(r"(?<![^\s。，：；])")
_CLEAN_END = re.compile(r"(?<=[。！？])|[.,;:!?]?(?:\s|$)|[。，；]")


@dataclass(frozen=True)
class _Tokens:
    """Tokens joined by spaces, each with its place in `joined` and its span in the original."""

    joined: str
    places: list[int]
    spans: list[tuple[int, int]]

    def find(self, piece: "_Tokens", first: int) -> int | None:
        """The index of the token at which `piece` next occurs, from token `first` on."""
        place = self.joined.find(piece.joined, self.places[first])
        return None if place < 0 else bisect_left(self.places, place)

    def negates(self, first: int, last: int) -> bool:
        """Whether the tokens from `first` up to `last` are little more than a negation."""
        gap = self.joined[self.places[first] : self.places[last] + 1]
        return last - first <= _SHORT_GAP and _NEGATION.search(gap) is not None

    def is_signed(self, index: int) -> bool:
        return self.joined.endswith(" -", 0, self.places[index])


def locate(quote: str, source: str) -> Quote:
    """Return the quote with its place in `source`, or with no place if the source does not say those words.

    The pieces of a quote with an ellipsis must occur in order; the place runs from the first to the last.
    """
    span = _find(quote.strip(), source) if any(map(str.isalnum, quote)) else None
    if span is None:
        return Quote(quote)
    return Quote(quote, *span, source.count("\n", 0, span[0]) + 1)


def _find(quote: str, source: str) -> tuple[int, int] | None:
    start = source.find(quote)
    if start >= 0 and _CLEAN_START.match(source, start) and _CLEAN_END.match(source, start + len(quote)):
        return start, start + len(quote)
    if start >= 0 and not _tokenise(quote, 0).spans:
        # It is all markup, such as a link's address, so there are no words to compare.
        return start, start + len(quote)
    for level in range(len(_OMISSIONS)):
        # The quote never loses more than its markers, or a judge could invent an aside.
        pieces = [_tokenise(piece, min(level, 1)) for piece in _ELLIPSIS.split(quote)]
        span = _find_pieces([piece for piece in pieces if piece.spans], _tokenise_source(source, level))
        if span is not None:
            # Prefer the literal text, which has the quote's outer punctuation and markup too.
            start = source.find(quote, max(0, span[1] - len(quote)), span[0] + len(quote))
            return span if start < 0 else (start, start + len(quote))
    return None


def _find_pieces(pieces: list[_Tokens], source: _Tokens) -> tuple[int, int] | None:
    starts: list[int] = []
    end = 0
    for piece in pieces:
        start = source.find(piece, end)
        for _ in range(_MAX_TRIES):
            if start is None or not (source.is_signed(start) or (starts and source.negates(end, start))):
                break
            start = source.find(piece, start + 1)
        else:
            return None
        if start is None:
            return None
        starts.append(start)
        end = start + len(piece.spans)
    if not starts:
        return None
    # The first piece may occur many times; the occurrence nearest to the second gives the tightest span.
    if len(pieces) > 1:
        place = source.joined.rfind(pieces[0].joined, 0, source.places[starts[1]] + 1)
        nearest = bisect_left(source.places, place)
        if not source.is_signed(nearest) and not source.negates(nearest + len(pieces[0].spans), starts[1]):
            starts[0] = nearest
    return source.spans[starts[0]][0], source.spans[end - 1][1]


def _tokenise(text: str, level: int) -> _Tokens:
    if level:
        text = blank(_OMISSIONS[level], blank(_LINKED_MARKER, text))
    words, places, spans = [], [0], []
    for match in _TOKEN.finditer(fold(hide_markup(text))):
        word = unicodedata.normalize("NFKC", match[0]).casefold().replace(HIDDEN, "").replace(",", "")
        words.append(word)
        places.append(places[-1] + len(word) + 1)
        spans.append(match.span())
    return _Tokens(f" {' '.join(words)} ", places, spans)


_tokenise_source = lru_cache(maxsize=32)(_tokenise)
