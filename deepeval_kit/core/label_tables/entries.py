"""One file's labels as they were typed, each with its line."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from sys import intern
from typing import Any, NamedTuple

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import Node, limits, read_nodes
from deepeval_kit.core.files.node import Numeral, quoted
from deepeval_kit.core.files.text import shown
from deepeval_kit.core.label_tables.columns import Columns, Layout, find_layout
from deepeval_kit.core.label_tables.values import Value, read_value, unify
from deepeval_kit.core.label_tables.workbook import WORKBOOK_SUFFIXES, read_workbook

_SHAPE = "Give rows of item, rater and value, or an item column and a column for each rater."
_WHOLE_NUMBER = re.compile(r"\d{1,18}(\.0+)?")
_SUMMARIES = ("total", "totals", "grand total", "sum", "average", "mean")


class Context(NamedTuple):
    """What a row says of its item. Each is empty, or 0, where it says nothing."""

    task: str = ""
    system: str = ""
    report: str = ""
    chance: float = 0.0


@dataclass(slots=True)
class Entry:
    item: str
    rater: str
    value: Value
    context: Context
    file: str
    line: int

    def problem(self, message: str, remedy: str) -> Problem:
        return Problem(self.file, message, remedy, self.line)


def read_entries(path: Path, columns: Columns, problems: Problems) -> tuple[list[Entry], list[str]]:
    """The file's labels, and the names of its columns."""
    known = len(problems.found)
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        nodes = read_workbook(path, problems, columns.known, columns.sheet)
    else:
        nodes = read_nodes(path, problems, columns.known)
    if len(nodes) == 1 and isinstance(nodes[0].value, list):
        nodes = nodes[0].entries()
    if not nodes:
        if len(problems.found) == known:
            problems.add(shown(path), "the file holds no labels", _SHAPE)
        return [], []
    if stray := next((node for node in nodes if not isinstance(node.value, dict)), None):
        raise stray.error(f"the record is {stray.kind}", _SHAPE)
    reader = _Reader(shown(path), problems)
    if len(nodes) == 1 and all(isinstance(value, dict) for value in _cells(nodes[0]).values()):
        return list(reader.by_rater(nodes[0])), []
    header = list(dict.fromkeys(name for node in nodes for name in _cells(node)))
    layout = find_layout(header, columns, reader.file, shown(Path(path.stem)))
    _refuse_summary_row(nodes, layout.item[0])
    entries = list(reader.rows(nodes, layout))
    if len(layout.values) > 1 and not columns.raters:
        _refuse_prose_columns(entries)
    return entries, header


def _cells(row: Node) -> Mapping[str, Any]:
    return row.value if isinstance(row.value, dict) else {}


class _Reader:
    def __init__(self, file: str, problems: Problems) -> None:
        self.file, self._problems = file, problems
        # A large table repeats a few values and contexts, so each is read and held once.
        self._values: dict[str, Value] = {}
        self._contexts: dict[Context, Context] = {}

    def by_rater(self, tree: Node) -> Iterator[Entry]:
        """`{rater: {item: label}}`."""
        for rater, labels in tree.fields().items():
            for item, cell in labels.fields().items():
                if (value := self._value(labels, item)) != "":
                    yield Entry(item.strip(), rater.strip(), value, Context(), self.file, cell.line)

    def rows(self, nodes: list[Node], layout: Layout) -> Iterator[Entry]:
        """Empties `nodes`, so that a large table is not held twice."""
        nodes.reverse()
        while nodes and len(self._problems.found) < limits.MALFORMED_LINES:
            try:
                yield from self._row(nodes.pop(), layout)
            except InputError as error:
                self._problems.extend(error.problems)

    def _row(self, row: Node, layout: Layout) -> Iterator[Entry]:
        if any(_name(row, column).casefold() != wanted.casefold() for column, wanted in layout.keep.items()):
            return
        values = [
            (rater, value) for column, rater in layout.values.items() if (value := self._value(row, column)) != ""
        ]
        if not values:
            return
        item = intern("/".join([_needed(row, column) for column in layout.item]))
        roles = layout.roles
        names = [_name(row, roles[role]) if role in roles else "" for role in ("task", "system", "report")]
        context = Context(names[0], names[1], names[2], _chance(row, roles))
        context = self._contexts.setdefault(context, context)
        for rater, value in values:
            yield Entry(item, rater or intern(_needed(row, roles["rater"])), value, context, self.file, row.line)

    def _value(self, row: Node, column: str) -> Value:
        """Empty text for a gap, which JSON writes as null or a bare NaN."""
        cell = _cells(row).get(column)
        if cell is None or (isinstance(cell, Numeral) and cell == "NaN"):
            return ""
        if isinstance(cell, bool):
            return str(cell).lower()
        if not isinstance(cell, str):
            raise row.error(f"{quoted(column)} holds several values", "Give each label its own row or column.")
        if cell not in self._values:
            self._values[cell] = read_value(Node(cell, row.source, (*row.trail, column)))
        return self._values[cell]


def _name(row: Node, column: str) -> str:
    cell = _cells(row).get(column)
    if isinstance(cell, str) and cell.isascii() and cell.isprintable() and "." not in cell:
        return cell.strip()
    name = str(cell).lower() if isinstance(cell, bool) else Node(cell, row.source, row.trail).text(quoted(column))
    name = unicodedata.normalize("NFC", name)
    # pandas writes the id 7 as 7.0 in a column that has gaps, and it must still match the 7 of another file.
    return str(int(name.partition(".")[0])) if _WHOLE_NUMBER.fullmatch(name) else name


def _needed(row: Node, column: str) -> str:
    if name := _name(row, column):
        return name
    raise row.error(f"the row has a label and no {quoted(column)}", "Fill it in on every row, or remove the row.")


def _chance(row: Node, roles: Mapping[str, str]) -> float:
    for role in ("chance", "weight"):
        if role in roles and _name(row, roles[role]):
            number = Node(_cells(row)[roles[role]], row.source, row.trail).number(f"the {role}")
            if role == "chance" and not 0 < number <= 1:
                raise row.error(f"the chance of selection is {number:g}", "Give a number above 0 and at most 1.")
            if number <= 0:
                remedy = "Give 1 over the chance of selection or, if it is another weight, rename the column."
                raise row.error(f"the sampling weight is {number:g}", remedy)
            return number if role == "chance" else 1 / number
    return 0.0


def _refuse_summary_row(rows: list[Node], column: str) -> None:
    name = _name(rows[-1], column)
    if name.casefold().rstrip(":") in _SUMMARIES and sum(_name(row, column) == name for row in rows) == 1:
        raise rows[-1].error(f"the row {quoted(name)} seems to sum up the others", "Remove it, or rename the item.")


def _refuse_prose_columns(entries: list[Entry]) -> None:
    """In a wide table any column could be a rater. One whose words no other column uses is not."""
    meanings = unify({entry.value for entry in entries})
    used: dict[str, set[Value]] = {}
    for entry in entries:
        used.setdefault(entry.rater, set()).add(meanings[entry.value])
    for rater, own in used.items():
        is_text = all(isinstance(value, str) for value in own)
        if is_text and len(used) > 1 and all(own.isdisjoint(other) for other in used.values() if other is not own):
            message = f"the column {quoted(rater)} shares no value with the others, so it may not be a rater"
            raise InputError(Problem(entries[0].file, message, "List the raters' columns with --raters."))
