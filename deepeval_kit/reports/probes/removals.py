"""Takes out of a report what earned it credit: the passages that met an item, or its citations."""

import random
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from deepeval_kit.core.text.figures import find_figures
from deepeval_kit.core.text.quotes import locate
from deepeval_kit.reports.parsing import Citation, parse_report
from deepeval_kit.reports.probes.alteration import Alteration, InapplicableError, Span, clipped

_CUT = "\0"
_MOST_COPIES = 20
_EMPTIED_LINE = re.compile(r"\s*+(?:\d+[.)] )?(?:[\W_]|来源|[Ss]ources?)*+")
_CUTS = rf"{_CUT}(?:[ ,;，；、]*+{_CUT})*+"
_EMPTIED_BRACKETS = re.compile(rf"[(（\[] *(?:(?:[Ss]ources?|来源)[:：] *)?{_CUTS} *[)）\]]")
_CUT_WITH_SPACE = re.compile(rf" ?{_CUTS}")


def delete_passages(text: str, quotes: Sequence[str]) -> Alteration:
    """Remove the whole sentences and rows that the quotes touch, and any other place that has the same words."""
    altered, removed = text, []
    for quote in quotes:
        for _ in range(_MOST_COPIES):
            found = locate(quote, altered)
            if found.start is None or found.end is None:
                break
            start, end = _whole_statements(altered, found.start, found.end)
            removed.append(altered[start:end])
            altered = _without(altered, [(start, end)])
    if not removed or any(locate(quote, altered).found for quote in quotes):
        raise InapplicableError("the quoted passages cannot be taken out")
    # With little left, the judge would only be asked to notice an empty report.
    if 2 * len(altered) < len(text):
        raise InapplicableError("the quoted passages are most of the report")
    return Alteration(altered, "Deleted " + " and ".join(f"“{clipped(part)}”" for part in dict.fromkeys(removed)))


def delete_others(text: str, kept: Sequence[Span], chance: random.Random) -> str:
    """Remove as many statements as there are spans in `kept`, from anywhere else."""
    others = [
        (each.start, each.end)
        for each in parse_report(text).statements
        if each.kind != "heading" and not any(each.start < end and start < each.end for start, end in kept)
    ]
    if not others:
        raise InapplicableError("the quoted passages are most of the report")
    return _without(text, chance.sample(others, min(len(kept), len(others))))


@lru_cache(maxsize=32)
def strip_citations(text: str) -> Alteration:
    """Remove every marker and reference list. A link that is part of its sentence keeps its words."""
    report = parse_report(text)
    if not report.citations:
        raise InapplicableError("the report cites nothing")
    spans = [span for citation in report.citations for span in _marker(text, citation)]
    altered = _without(text, [*spans, *((listed.start, listed.end) for listed in report.reference_lists)])
    still_cited = {statement.text for statement in parse_report(altered).statements if statement.citations}
    bared = [statement for statement in report.statements if statement.citations and statement.text not in still_cited]
    # Whether other claims need a source is a matter of opinion.
    figures = sum(any(figure.is_quantity or figure.is_year for figure in find_figures(each.text)) for each in bared)
    if not figures:
        raise InapplicableError("no figure or date would lose its citation")
    change = f"Removed the citations of {len(bared):,} statements, {figures:,} of them with a figure or a date"
    return Alteration(altered, change)


def _marker(text: str, citation: Citation) -> list[Span]:
    if not citation.in_sentence:
        return [(citation.start, citation.end)]
    if citation.style == "author_year":
        return []  # "Smith (2020) found" would have no subject left.
    words = text.find(citation.label, citation.start, citation.end) if citation.style == "link" else -1
    if words < 0:
        return [(citation.start, citation.end)]
    return [(citation.start, words), (words + len(citation.label), citation.end)]


def _whole_statements(text: str, start: int, end: int) -> Span:
    touched = [each for each in parse_report(text).statements if each.start < end and start < each.end]
    return min([start, *(each.start for each in touched)]), max([end, *(each.end for each in touched)])


def _without(text: str, spans: Iterable[Span]) -> str:
    """Also drops the bullets, brackets and commas that held nothing else."""
    pieces, position = [], 0
    for start, end in sorted(spans):
        pieces.append(text[position:start])
        position = max(position, end)
    marked = _CUT.join([*pieces, text[position:]])
    marked = _EMPTIED_BRACKETS.sub(_CUT, marked)
    lines = [line for line in marked.split("\n") if _CUT not in line or not _EMPTIED_LINE.fullmatch(line)]
    return _CUT_WITH_SPACE.sub(_closed_gap, "\n".join(lines))


def _closed_gap(cut: re.Match[str]) -> str:
    """The space before a cut goes with it, unless a word follows at once."""
    word_follows = cut.string[cut.end() : cut.end() + 1].isalnum()
    return " " if word_follows and " " in cut[0] else ""
