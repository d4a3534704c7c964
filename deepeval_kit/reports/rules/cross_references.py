"""The text and the reference list agree: every entry is cited, and every citation is listed."""

from deepeval_kit.core.question import Verdict
from deepeval_kit.core.urls import page_key
from deepeval_kit.reports.parsing import Citation, Entry, parse_report
from deepeval_kit.reports.rules.faults import Fault, decide, name_of, passed, plain
from deepeval_kit.reports.rules.style import deliberate_citations, main_style

_OPAQUE_STYLES = ("line_marker", "hidden_token")


def references_cited(text: str) -> Verdict:
    report = parse_report(text)
    if not report.entries:
        return passed("Nothing to check: the report has no reference list.")
    if report.citations and all(citation.style in _OPAQUE_STYLES for citation in report.citations):
        return passed("Nothing to check: the report's markers name no source, so they cannot be matched with the list.")
    # Going by label and page leaves a repeated number or URL to the numbering rule.
    entries = {citation.entry.start: citation.entry for citation in report.citations if citation.entry}
    labels = {label for entry in entries.values() for label in entry.labels}
    urls = {url for citation in report.citations for url in citation.urls[:1]}
    urls.update(url for entry in entries.values() for url in entry.urls)
    pages = set(map(page_key, urls))
    titles = {plain(citation.label) for citation in report.citations if citation.style == "link"}

    def is_cited(entry: Entry) -> bool:
        if entry.start in entries or not labels.isdisjoint(entry.labels):
            return True
        return not pages.isdisjoint(map(page_key, entry.urls)) or (not entry.urls and plain(entry.title) in titles)

    # A spare list that the text never uses is one fault, of the list rule, and not one for each entry.
    used = [listed for listed in report.reference_lists if any(entry.start in entries for entry in listed.entries)]
    checked = [entry for listed in used or report.reference_lists for entry in listed.entries]
    faults = (Fault.at(entry, f"{name_of(entry)} is never cited") for entry in checked if not is_cited(entry))
    return decide(text, faults, f"Every entry is cited ({len(checked)} in all).")


def citations_listed(text: str) -> Verdict:
    report = parse_report(text)
    citations = deliberate_citations(report)
    if not citations:
        return passed("Nothing to check: the report has no citations.")
    usual = main_style(citations)

    def needs_entry(citation: Citation) -> bool:
        # A stray link among numbers is a fault of style, and leads to its source without an entry.
        return not citation.urls or (bool(report.entries) and citation.style == usual)

    unlisted: dict[str, Citation] = {}
    for citation in citations:
        if citation.entry is None and needs_entry(citation):
            unlisted.setdefault(page_key(citation.urls[0]) if citation.urls else citation.label, citation)
    faults = [Fault.at(citation, f"{name_of(citation)} has no entry") for citation in unlisted.values()]
    empty = {c.entry.start: c.entry for c in citations if c.entry and not (c.urls or plain(c.entry.title))}
    faults += [Fault.at(entry, f"the entry for {name_of(entry)} is empty") for entry in empty.values()]
    if not report.entries:
        return decide(text, faults, "There is no reference list, and every citation carries its own URL.")
    return decide(text, faults, f"Every citation has an entry or its own URL ({len(citations)} in all).")
