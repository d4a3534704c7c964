"""Finding the reference lists, with or without a heading, and the lines that are not body text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from deepeval_kit.reports.parsing.entries import read_entries
from deepeval_kit.reports.parsing.records import ReferenceList
from deepeval_kit.reports.parsing.rows import Row

_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)|\(n\.d\.\)")
_AUTHOR_YEAR = re.compile(
    r"[^.!?。]{2,40}[.,，．].{0,300}?(?:[(（]|[.,，．] ?)(?:(?:19|20)\d\d[a-z]?|n\.d\.)[.,;)）．，(:]"
    r"|.{2,80}\((?:19|20)\d\d\)\."
)
_NUMBER_CITED = re.compile(r"\[\d{1,3}[\],]|[a-z)]\.\d{1,3}\s|<sup>\d")
_PAGE = re.compile(r"https?://[^\s#()\]]+")
_LINK_DEFINITION = re.compile(r"\[(?!\^|\d+\])[^\[\]]{1,80}\]: *<?https?://")
_LONGEST_FOOTER = 400
_MOST_BROKEN_LINES = 3


@dataclass(frozen=True)
class References:
    """`definitions` are Markdown's `[name]: url` lines: they resolve links, but a reader sees no list."""

    lists: list[ReferenceList]
    definitions: dict[str, tuple[str, ...]]
    outside_body: set[int]


@dataclass(frozen=True)
class _Run:
    """The rows of each entry, the title and subheadings among them, and the index of the row after the last."""

    entries: list[list[Row]]
    headings: list[Row]
    after: int


def find_references(text: str, rows: Sequence[Row]) -> References:
    outside = {row.line for row in rows if row.is_furniture}
    definitions: dict[str, tuple[str, ...]] = {}
    for row in rows:
        if _LINK_DEFINITION.match(row.text):
            outside.add(row.line)
            for entry in read_entries(text, [row]):
                definitions.update(dict.fromkeys(entry.labels, entry.urls))
    rows = [row for row in rows if row.line not in outside]

    runs = _find_runs(rows)
    if not any(run.entries[0][0].labels()[0] for run in runs):
        runs += _closing_list(text, rows, runs[-1].after if runs else 0)
    lists = []
    for run in runs:
        outside.update(row.line for part in (run.headings, *run.entries) for row in part)
        entries = tuple(entry for part in run.entries for entry in read_entries(text, part))
        if all(part[0].marker == "1" for part in run.entries):
            # Markdown counts for an author who writes "1." throughout.
            entries = tuple(replace(entry, labels=(str(number),)) for number, entry in enumerate(entries, 1))
        first = (run.headings or run.entries[0])[0]
        heading = first.title if run.headings else ""
        lists.append(ReferenceList(heading, entries, first.start, entries[-1].end, first.line))
    if runs and _is_footer(tail := rows[runs[-1].after :]):
        outside.update(row.line for row in tail)
    return References(lists, definitions, outside)


def _find_runs(rows: Sequence[Row]) -> list[_Run]:
    runs: list[_Run] = []
    index = 0
    while index < len(rows):
        run = _titled(rows, index) if rows[index].is_title else _untitled(rows, index)
        if run and run.entries:
            runs.append(run)
        index = run.after if run else index + 1
    return runs


def _titled(rows: Sequence[Row], at: int) -> _Run | None:
    title = rows[at]
    level = title.block.depth if title.block.kind == "heading" else 0
    entries: list[list[Row]] = []
    pending: list[Row] = []
    headings, after, interruptions = [title], at + 1, 0
    for index in range(at + 1, len(rows)):
        row = rows[index]
        is_heading = row.block.kind == "heading" and not row.bracket_labels()[0]
        if row.is_title or (is_heading and not 0 < level < row.block.depth):
            # Under "References", a deeper "Primary sources" is a subheading.
            if not (is_heading and 0 < level < row.block.depth) or (entries and row.is_certain_title):
                break
            if not entries and row.is_certain_title:
                return None
        if entries and after == index and (_continues(entries[-1], row) or _is_broken(entries[-1], rows, index)):
            entries[-1].append(row)
        elif not is_heading and _opens_entry(row, entries, wary=bool(interruptions and entries and not level)):
            if entries and _restarts(entries[-1][0], row) and not pending:
                break
            entries.append([row])
            headings += pending
            pending, interruptions = [], 0
        else:
            if is_heading or row.block.kind in ("bold_line", "header") or len(row.text) < 60:
                pending.append(row)
            interruptions += 1
            if interruptions > 2:
                break
            continue
        after = index + 1
    sourced = sum(any(row.has_address or row.bracket_labels()[0] for row in entry) for entry in entries)
    dated = sum(bool(_AUTHOR_YEAR.match(entry[0].text)) for entry in entries)
    itemised = any(entry[0].marker or entry[0].labels()[0] for entry in entries) or title.block.kind != "paragraph"
    if entries and (
        (title.is_certain_title and itemised and not title.marker) or 2 * max(sourced, dated) >= len(entries)
    ):
        return _Run(entries, headings, after)
    return None


def _opens_entry(row: Row, entries: list[list[Row]], wary: bool) -> bool:
    """After prose, in a list with no heading to bound it, `wary` asks for more than a bullet."""
    if row.bracket_labels()[0]:
        return True
    if wary:
        return bool(row.marker or row.labels()[0]) and row.has_address and len(row.text) < 600
    if row.block.kind in ("bold_line", "header") or _is_group_label(row):
        return False
    if entries and entries[-1][0].bracket_labels()[0] and not row.has_address:
        return False
    if row.marker or row.labels()[0]:
        return True
    if entries and (entries[-1][0].marker or entries[-1][0].labels()[0]):
        return False
    return (
        row.has_address or bool(_AUTHOR_YEAR.match(row.text)) or (len(row.text) < 200 and bool(_YEAR.search(row.text)))
    )


def _is_group_label(row: Row) -> bool:
    return row.marker in ("-", "*", "+") and not row.has_address and row.text.rstrip("*").endswith((":", "："))


def _continues(entry: list[Row], row: Row) -> bool:
    first = entry[0]
    if row.bracket_labels()[0] or row.block.kind in ("heading", "header", "row"):
        return False
    if row.marker:
        return bool(first.marker) and row.block.depth > first.block.depth
    if row.block.group == first.block.group and first.marker:
        return True
    if row.labels()[0]:
        return False
    if first.labels()[0]:
        return row.is_address or row.block is entry[-1].block
    return row.is_address and len(entry) == 1 and not first.has_address


def _is_broken(entry: list[Row], rows: Sequence[Row], at: int) -> bool:
    """Whether blank lines part a `[1]` entry from the rest of its title and its address."""
    if len(entry) > _MOST_BROKEN_LINES or not entry[0].bracket_labels()[0] or any(row.has_address for row in entry):
        return False
    for row in rows[at : at + _MOST_BROKEN_LINES]:
        if row.block.kind != "paragraph" or row.labels()[0]:
            return False
        if row.has_address:
            return True
    return False


def _restarts(previous: Row, row: Row) -> bool:
    """A list of `[1]` entries straight after a list of another form is a list of its own."""
    return bool(row.bracket_labels()[0]) and not previous.bracket_labels()[0] and not row.marker


def _untitled(rows: Sequence[Row], at: int) -> _Run | None:
    labels, length = rows[at].bracket_labels()
    rest = rows[at].text[length:]
    certain = rest.startswith(("http", "<http")) or "]:" in rows[at].text[:length]
    if not labels or not rest or not (certain or rows[at].opens_block or labels == ("1",)):
        return None
    entries, index = [[rows[at]]], at + 1
    while index < len(rows):
        row = rows[index]
        if row.bracket_labels()[0]:
            entries.append([row])
        elif _continues(entries[-1], row) or _is_broken(entries[-1], rows, index):
            entries[-1].append(row)
        else:
            break
        index += 1
    sourced = sum(any(row.has_address for row in entry) for entry in entries)
    closing = len(rows) - index <= 3 and at > 0
    if not (
        certain or (2 * sourced >= len(entries) and (closing or len(entries) > 1)) or (closing and len(entries) > 1)
    ):
        return _Run([], [], index if len(entries) > 1 else at + 1)
    return _Run(entries, _heading_above(rows, at), index)


def _closing_list(text: str, rows: Sequence[Row], earliest: int) -> list[_Run]:
    """A list of links that ends the report, under a heading in any language, if the text cites from it."""
    ends = range(len(rows), max(earliest, len(rows) - 4), -1)
    at = after = next((end for end in ends if rows[end - 1].marker), 0)
    while at > earliest and rows[at - 1].marker:
        at -= 1
    listed, heading = rows[at:after], _heading_above(rows, at)
    pages = [page[0] for row in listed if (page := _PAGE.search(row.text))]
    if not listed or len(pages) < 0.7 * len(listed):
        return []
    by_number = listed[0].marker.isdigit() and _NUMBER_CITED.search(text, 0, listed[0].start)
    linked = set(_PAGE.findall(text, 0, listed[0].start))
    by_link = all(row.text.startswith("[") and row.text.endswith(")") for row in listed) and linked.intersection(pages)
    return [_Run([[row] for row in listed], heading, after)] if by_number or (heading and by_link) else []


def _heading_above(rows: Sequence[Row], at: int) -> list[Row]:
    above = rows[max(at - 1, 0) : at]
    return [
        row
        for row in above
        if row.block.kind in ("heading", "bold_line") or (len(row.text) < 30 and row.text.endswith((":", "：")))
    ]


def _is_footer(tail: Sequence[Row]) -> bool:
    """A few short lines after the last list, with no heading and no citation."""
    if sum(len(row.text) for row in tail) > _LONGEST_FOOTER:
        return False
    return not any(row.block.kind == "heading" or "[" in row.text for row in tail)
