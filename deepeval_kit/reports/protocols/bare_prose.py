"""A report without its citations, so that a judge of the prose is not swayed by their number."""

import re
from functools import lru_cache

from deepeval_kit.reports.parsing import Citation, parse_report

_GAP = "\ufdd0"  # A noncharacter, which no text should hold.
_GAPS = rf"{_GAP}(?:[ ,;，；、]*+{_GAP})*+"
_LABEL = r"(?:[Ss]ources?|[Ss]ee|(?:资料|数据)?来源)"
_WRAPPED = re.compile(rf"[(（\[] ?(?:{_LABEL}[:：]? ?)?{_GAPS} ?[)）\]]")
_LINE_OF_GAPS = re.compile(
    rf"^(?:[ #>*_+-]|\d+\. )*+(?:{_LABEL}[*_]*[:：][*_ ]*)?{_GAPS}[ .。*_]*(?:\n|\Z)", re.MULTILINE
)
_SPACED = re.compile(rf"( ?){_GAPS}(?=(\w?))")


@lru_cache(maxsize=16)
def without_citations(text: str) -> str:
    """Drops markers and reference lists. What is part of a sentence stays: a link's words, an author, an address."""
    report = parse_report(text)
    edits = [(listed.start, listed.end, _GAP) for listed in report.reference_lists]
    edits += [(citation.start, citation.end, _stand_in(text, citation)) for citation in report.citations]
    pieces, position = [], 0
    for start, end, words in sorted(edits):
        if start >= position:
            pieces += [text[position:start], words]
        position = max(position, end)
    marked = _LINE_OF_GAPS.sub("", _WRAPPED.sub(_GAP, "".join([*pieces, text[position:]])))
    return _SPACED.sub(_join, marked).rstrip() + "\n"


def _stand_in(text: str, citation: Citation) -> str:
    if not citation.in_sentence:
        return _GAP
    return citation.label if citation.style == "link" else text[citation.start : citation.end]


def _join(gap: re.Match[str]) -> str:
    """Words on either side of a marker must not run together."""
    before, after = gap.string[gap.start() - 1 : gap.start()], gap[2]
    return " " if after and (gap[1] or (before.strip() and (before + after).isascii())) else ""
