"""Exactly one reference list, in a consistent order."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from deepeval_kit.core.question import UNMET, Verdict
from deepeval_kit.core.urls import page_key
from deepeval_kit.reports.parsing import Entry, ParsedReport, parse_report
from deepeval_kit.reports.rules.faults import Fault, decide, name_of
from deepeval_kit.reports.rules.numbering import read_number

_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def one_reference_list(text: str) -> Verdict:
    report = parse_report(text)
    if not report.reference_lists:
        return Verdict("ok", UNMET, "1 fault: the report has no reference list.", method="rule")
    first, *others = report.reference_lists
    faults = [Fault.at(other, f"another reference list, after the one at line {first.line}") for other in others]
    numbered = [entry for entry in first.entries if entry.labels]
    if numbered:
        order, disorder = "by number", list(_out_of_sequence(first.entries))
    else:
        order, disorder = _nearest_order(report, first.entries)
    return decide(text, faults or disorder, f"One reference list, at line {first.line}, ordered {order}.")


def _out_of_sequence(entries: Sequence[Entry]) -> Iterator[Fault]:
    yield from (Fault.at(entry, f"{name_of(entry)} has no number") for entry in entries if not entry.labels)
    numbers = [(number, entry) for entry in entries if entry.labels and (number := read_number(entry.labels[0]))]
    seen = set()
    for (before, earlier), (number, entry) in pairwise(numbers):
        seen.add(before)
        # A repeated number is the numbering rule's to report.
        if number < before and number not in seen:
            yield Fault.at(entry, f"{name_of(entry)} comes after {name_of(earlier)}")


def _nearest_order(report: ParsedReport, entries: Sequence[Entry]) -> tuple[str, list[Fault]]:
    """The scheme that an unnumbered list follows best, with the entries that break it."""
    first_cited = {citation.entry.start: citation.start for citation in reversed(report.citations) if citation.entry}
    distinct = {page_key(entry.urls[0]) if entry.urls else entry.start: entry for entry in reversed(entries)}
    entries = sorted(distinct.values(), key=lambda entry: entry.start)
    schemes: dict[str, list[Any]] = {"by first citation": [first_cited.get(entry.start) for entry in entries]}
    # Chinese is sorted by sound or by stroke, which code points do not give.
    if 2 * sum(_sort_name(entry) is not None for entry in entries) > len(entries):
        schemes["alphabetically"] = [_sort_name(entry) for entry in entries]
    years = [int(year[0]) for entry in entries if (year := _YEAR.search(entry.title))]
    if len(years) == len(entries) and len(set(years)) > 2:
        schemes |= {"by year": years, "by year, newest first": [-year for year in years]}
    breaks = {name: list(_breaks(entries, keys, name)) for name, keys in schemes.items()}
    if len(first_cited) < 2 and breaks.get("alphabetically", True):
        return "in no way that can be checked, as too few entries are cited", []
    return min(breaks.items(), key=lambda scheme: len(scheme[1]))


def _breaks(entries: Sequence[Entry], keys: list[Any], order: str) -> Iterator[Fault]:
    keyed = [(key, entry) for key, entry in zip(keys, entries, strict=True) if key is not None]
    for (before, _), (key, entry) in pairwise(keyed):
        if key < before:
            yield Fault.at(entry, f"{name_of(entry)} is out of place in a list ordered {order}")


def _sort_name(entry: Entry) -> str | None:
    """The first word, without accents or a leading article. Style guides differ on what follows it."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", entry.title[:80]) if not unicodedata.combining(c))
    word = re.match(r"\W*(?:(?:the|an?) )?([a-z0-9]+)", plain.casefold().replace("'", "").replace("’", ""))
    return word[1] if word else None
