"""Gathering the body's markers of every style, and matching each with its entry."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from deepeval_kit.core.urls import page_key
from deepeval_kit.reports.parsing.asides import set_links_aside
from deepeval_kit.reports.parsing.author_year import Authors, read_author_years
from deepeval_kit.reports.parsing.bare_numbers import read_bare_numbers
from deepeval_kit.reports.parsing.blocks import Lines
from deepeval_kit.reports.parsing.markers import Marker, read_markers
from deepeval_kit.reports.parsing.prose import Prose
from deepeval_kit.reports.parsing.records import NUMBERED_STYLES, Block, Citation, Entry, ReferenceList
from deepeval_kit.reports.parsing.references import References

_LONGEST_NOTE = 1000
_HEADING = re.compile(r"\n#{1,6} \S")
_ARXIV_PAPER = re.compile(r"arxiv\.org/(?:abs|pdf|html)/(\d{4}\.\d{4,5})")


def find_citations(
    text: str, body: Sequence[tuple[Block, Prose]], references: References, lines: Lines
) -> list[Citation]:
    """The citations in reading order. Their markers are blanked out of each `Prose`."""
    index = _Index(text, references.lists)
    entries = [entry for listed in references.lists for entry in listed.entries]
    defined = {e.labels[0]: e.urls for e in entries if e.labels and text.startswith(f"[{e.labels[0]}]:", e.start)}
    definitions = defined | references.definitions
    starts = [block.start for block, _ in body]

    def blank(markers: Sequence[Marker]) -> Sequence[Marker]:
        for marker in markers:
            prose = body[bisect_left(starts, marker.start + 1) - 1][1]
            if not marker.in_sentence:
                prose.mark_cited(marker.start, marker.end)
            elif marker.style == "link" and text[marker.end - 1] == "]":
                prose.keep_only(marker.start, marker.end, text.find(marker.label, marker.start), len(marker.label))
        return markers

    written = [list(read_markers(text, prose.spans, index.labels, definitions)) for _, prose in body]
    markers = list(blank(set_links_aside(text, body, written)))
    if index.labels:
        markers += blank(read_bare_numbers(body, index.labels, sum(m.style in NUMBERED_STYLES for m in markers)))
    markers += blank(read_author_years(body, index.authors, len(markers)))

    citations = []
    for marker in sorted(markers, key=lambda marker: marker.start):
        entry = index.find(marker)
        urls = marker.urls or (entry.urls if entry else ())
        where = marker.start, marker.end, lines.number(marker.start)
        citations.append(Citation(marker.style, marker.label, urls, *where, marker.in_sentence, entry))
    return citations


def _work_key(url: str) -> str:
    """As `page_key`, but an arXiv paper's abstract, PDF and versions are one source."""
    key = page_key(url)
    return paper[1] if (paper := _ARXIV_PAPER.match(key)) else key


class _Index:
    """Entries by label, by page and by author."""

    def __init__(self, text: str, lists: Sequence[ReferenceList]) -> None:
        self.authors = Authors([entry for listed in lists for entry in listed.entries if entry.title])
        self._lists = lists
        self._pages: dict[str, Entry] | None = None
        self._labelled: dict[str, list[Entry]] = defaultdict(list)
        addressed = {e.start for listed in lists for e in listed.entries if "http" in text[e.start : e.end]}
        group_start = previous_end = 0
        for listed in lists:
            if listed.start - previous_end > _LONGEST_NOTE or _HEADING.search(text, previous_end, listed.start):
                group_start = listed.start
            previous_end = listed.end
            for entry in listed.entries:
                for label in entry.labels:
                    rivals = self._labelled[label]
                    # An exporter appends the real addresses after a list that the model wrote without any.
                    if rivals and rivals[-1].start >= group_start and entry.urls and rivals[-1].start not in addressed:
                        rivals.pop()
                    rivals.append(entry)
        self.labels = frozenset(self._labelled)
        self._by_form: dict[tuple[str, bool], list[Entry]] = defaultdict(list)
        if len({text.startswith("[^", entry.start) for listed in lists for entry in listed.entries}) > 1:
            for label, rivals in self._labelled.items():
                for entry in rivals:
                    if entry.urls or text.startswith("[^", entry.start):
                        self._by_form[label, text.startswith("[^", entry.start)].append(entry)

    def _rivals(self, marker: Marker) -> list[Entry]:
        """Footnotes and a numbered list count apart, where a report has both."""
        return self._by_form.get((marker.label, marker.style == "footnote")) or self._labelled.get(marker.label, [])

    def find(self, marker: Marker) -> Entry | None:
        if marker.style == "author_year":
            return self.authors.find(marker.label)
        if marker.style in NUMBERED_STYLES and (rivals := self._rivals(marker)):
            # Where each section has its own list, a number refers to the next list.
            return rivals[min(bisect_left(rivals, marker.start, key=lambda entry: entry.start), len(rivals) - 1)]
        if not marker.urls:
            return None
        if self._pages is None:
            entries = (entry for listed in reversed(self._lists) for entry in reversed(listed.entries))
            self._pages = {_work_key(url): entry for entry in entries for url in entry.urls}
        return self._pages.get(_work_key(marker.urls[0]))
