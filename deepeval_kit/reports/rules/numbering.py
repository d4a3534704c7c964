"""Citation numbers run from 1 with no gaps, and each source has one number."""

import re
from collections.abc import Iterator, Sequence

from deepeval_kit.core.question import Verdict
from deepeval_kit.core.urls import page_key
from deepeval_kit.reports.parsing import NUMBERED_STYLES, Citation, Entry, parse_report
from deepeval_kit.reports.rules.faults import Fault, decide, passed, plain

_NUMBER = re.compile(r"(?:(\d{1,6})_)?(\d{1,6})")
# Notes that point back, or stand in for a source, may be repeated.
_NAMES_NO_SOURCE = re.compile(r"(?:ibid|idem|id|opcit|loccit|同上注?|同前注?)(?:p*\d*|第?\d+页)|\d*")


def read_number(label: str) -> tuple[int, int] | None:
    """The series and number of a label: `7` is (0, 7), and `2_7`, from a conversation's second answer, is (2, 7)."""
    number = _NUMBER.fullmatch(label)
    return (int(number[1] or 0), int(number[2])) if number else None


def citation_numbering(text: str) -> Verdict:
    report = parse_report(text)
    listed = [(label, entry) for entry in report.entries for label in entry.labels if read_number(label)]
    cited = [(c.label, c) for c in report.citations if c.style in NUMBERED_STYLES and read_number(c.label)]
    # A few stray numbers among links are a fault of style, not a sequence.
    if not listed and 2 * len(cited) <= len(report.citations):
        return passed("Nothing to check: the report does not cite by number.")
    faults = list(_gaps(listed or cited))
    # Each list is checked alone: that there are two is another rule's fault.
    for references in report.reference_lists:
        faults += _repeated_numbers(references.entries)
        faults += _repeated_pages([(label, entry) for entry in references.entries for label in entry.labels])
    linked = [(label, citation) for label, citation in cited if citation.style == "numbered_link"]
    faults += _numbers_with_two_pages([citation for _, citation in linked])
    if not listed:
        faults += _repeated_pages(linked)
    count = len({label for label, _ in listed or cited})
    return decide(text, faults, f"The numbers have no gaps or duplicates ({count} in all).")


def _gaps(labelled: Sequence[tuple[str, Entry | Citation]]) -> Iterator[Fault]:
    first_use = {key: place for label, place in reversed(labelled) if (key := read_number(label))}
    highest: dict[int, int] = {}
    for (series, number), place in sorted(first_use.items(), key=lambda use: use[0]):
        expected, highest[series] = highest.get(series, 0) + 1, number
        if number == 0 and isinstance(place, Entry):
            yield Fault.at(place, "the numbers start at 0, not 1")
        elif number > expected:
            prefix = f"{series}_" if series else ""
            last = f" to [{prefix}{number - 1}] are" if number - 1 > expected else " is"
            yield Fault.at(place, f"[{prefix}{expected}]{last} skipped")


def _repeated_numbers(entries: Sequence[Entry]) -> Iterator[Fault]:
    first: dict[str, Entry] = {}
    for entry in entries:
        for label in entry.labels:
            if (earlier := first.setdefault(label, entry)) is not entry:
                yield Fault.at(entry, f"[{label}] is already used at line {earlier.line}")


def _repeated_pages(labelled: Sequence[tuple[str, Entry | Citation]]) -> Iterator[Fault]:
    first: dict[tuple[int, str], tuple[str, int]] = {}
    reported = set()
    for label, source in labelled:
        if (key := _source_key(source)) and (number := read_number(label)):
            earlier, line = first.setdefault((number[0], key), (label, source.line))
            if earlier != label and label not in reported:
                reported.add(label)
                shared = "URL" if source.urls else "text"
                yield Fault.at(source, f"[{label}] has the same {shared} as [{earlier}] at line {line}")


def _source_key(source: Entry | Citation) -> str:
    if source.urls:
        return page_key(source.urls[0])
    title = plain(source.title) if isinstance(source, Entry) else ""
    return "" if _NAMES_NO_SOURCE.fullmatch(title) else title


def _numbers_with_two_pages(linked: Sequence[Citation]) -> Iterator[Fault]:
    pages: dict[str, dict[str, Citation]] = {}
    for citation in linked:
        pages.setdefault(citation.label, {}).setdefault(page_key(citation.urls[0]), citation)
    for first, *others in map(dict.values, pages.values()):
        yield from (Fault.at(other, f"[{other.label}] links to another page at line {first.line}") for other in others)
