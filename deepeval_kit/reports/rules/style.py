"""One citation style throughout."""

from collections import Counter
from itertools import pairwise

from deepeval_kit.core.question import Verdict
from deepeval_kit.reports.parsing import NUMBERED_STYLES, Citation, ParsedReport, Style, parse_report
from deepeval_kit.reports.rules.faults import Fault, decide, name_of, passed

_DESCRIPTIONS: dict[Style, str] = {
    "numbered": "a number in brackets",
    "footnote": "a footnote",
    "superscript": "a superscript",
    "numbered_link": "a linked number",
    "link": "a link",
    "url": "a bare URL",
    "identifier": "a DOI or arXiv id",
    "author_year": "an author and year",
    "line_marker": "a line marker",
    "hidden_token": "a hidden token",
}


def one_citation_style(text: str) -> Verdict:
    citations = deliberate_citations(parse_report(text))
    if not citations:
        return passed("Nothing to check: the report has no citations.")
    usual = main_style(citations)
    faults = (
        Fault.at(
            citation, f"{name_of(citation)} is cited by {_DESCRIPTIONS[citation.style]}, not {_DESCRIPTIONS[usual]}"
        )
        for citation in citations
        if citation.style != usual
    )
    return decide(text, faults, f"Every citation is {_DESCRIPTIONS[usual]} ({len(citations)} in all).")


def main_style(citations: list[Citation]) -> Style:
    """The commonest style; of equals, the first used."""
    return Counter(citation.style for citation in citations).most_common(1)[0][0]


def deliberate_citations(report: ParsedReport) -> list[Citation]:
    """The citations, less what only names a thing: "the API is at https://…", "BERT (Devlin et al., 2019) [4]"."""
    kept = []
    for statement in report.statements:
        citations = [citation for citation in statement.citations if not _is_mentioned_address(citation)]
        kept += [citation for citation in citations if citation.style != "author_year"] or citations
    # The rows of a table may share the citation under it.
    kept = sorted({id(citation): citation for citation in kept}.values(), key=lambda citation: citation.start)
    # A report that writes "[Title](url) [4]" throughout has one style, in two parts.
    titles = {link.start for link, number in pairwise(kept) if _is_numbered_title(link, number)}
    if len(titles) > max(1, sum(citation.style == "link" for citation in kept) / 2):
        return [citation for citation in kept if citation.start not in titles]
    return kept


def _is_numbered_title(link: Citation, number: Citation) -> bool:
    return link.style == "link" and number.style in NUMBERED_STYLES and number.start - link.end <= 2


def _is_mentioned_address(citation: Citation) -> bool:
    return citation.in_sentence and (citation.style in ("url", "identifier") or citation.label.startswith("http"))
