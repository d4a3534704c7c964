"""A report without its citations, so that a judge of the prose is not swayed by their number."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from deepeval_kit.core.question import Quote
from deepeval_kit.reports.parsing import Citation, parse_report

_GAP = "\ufdd0"  # A noncharacter, which no text should hold.
_GAPS = rf"{_GAP}(?:[ ,;，；、]*+{_GAP})*+"
_LABEL = r"(?:[Ss]ources?|[Ss]ee(?: also)?|e\.g\.|cf\.|via|(?:资料|数据)?来源|[参详]?见|参考)"
_WRAPPED = re.compile(rf"[(（\[] ?(?:{_LABEL}[:：,]? ?)?{_GAPS} ?[)）\]]")
_LINE_OF_GAPS = re.compile(rf"^(?:[ #>*_+-]|\d+\. )*+(?:{_LABEL}[*_]*[:：][*_ ]*)?{_GAPS}[ .。*_]*(?:\n|\Z)", re.M)
_SPACED = re.compile(rf"( ?){_GAPS}(?=(\w?))")

# A span, and what takes its place.
_Edit = tuple[int, int, str]


@dataclass(frozen=True)
class BareProse:
    """`origins` has the offset in `original` of each character of `text`."""

    original: str
    text: str
    origins: Sequence[int]

    def placed(self, quote: Quote) -> Quote:
        """A quote of `text`, with its place in the report that the user has."""
        if quote.start is None or not quote.end:
            return quote
        start, end = self.origins[quote.start], self.origins[quote.end - 1] + 1
        return replace(Quote.at(self.original, start, end), text=quote.text)


@lru_cache(maxsize=8)
def without_citations(text: str) -> BareProse:
    """Drops markers and reference lists. What is part of a sentence stays: a link's words, an author, an address."""
    report = parse_report(text)
    lists = [(listed.start, listed.end, _GAP) for listed in report.reference_lists]
    markers = [edit for citation in report.citations for edit in _marker_edits(text, citation)]
    prose = _edited(BareProse(text, text, range(len(text))), sorted(lists + markers))
    prose = _edited(prose, ((*found.span(), _GAP) for found in _WRAPPED.finditer(prose.text)))
    prose = _edited(prose, ((*found.span(), "") for found in _LINE_OF_GAPS.finditer(prose.text)))
    return _edited(prose, ((*found.span(), _joint(found)) for found in _SPACED.finditer(prose.text)))


def _marker_edits(text: str, citation: Citation) -> Iterator[_Edit]:
    if not citation.in_sentence:
        yield citation.start, citation.end, _GAP
    elif citation.style == "link" and (words := text.find(citation.label, citation.start, citation.end)) >= 0:
        yield citation.start, words, ""
        yield words + len(citation.label), citation.end, ""


def _edited(prose: BareProse, edits: Iterable[_Edit]) -> BareProse:
    """The edits are in order. One that starts inside another only widens it."""
    pieces: list[str] = []
    origins: list[int] = []
    position = 0
    for start, end, character in edits:
        if start >= position:
            pieces += [prose.text[position:start], character]
            origins += prose.origins[position : start + len(character)]
        position = max(position, end)
    return BareProse(prose.original, "".join([*pieces, prose.text[position:]]), [*origins, *prose.origins[position:]])


def _joint(gap: re.Match[str]) -> str:
    """Words on either side of a marker must not run together."""
    before, after = gap.string[gap.start() - 1 : gap.start()], gap[2]
    return " " if after and (gap[1] or (before.strip() and (before + after).isascii())) else ""
