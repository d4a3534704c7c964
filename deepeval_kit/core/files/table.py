"""CSV and its kin, as spreadsheets save them."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import limits
from deepeval_kit.core.files.names import plain_name
from deepeval_kit.core.files.node import Node, Source, quoted

_DELIMITERS = ",;\t|"
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
_LINE = re.compile(r".+\n?|\n")
_HEAD = 200_000

Row = tuple[int, list[str]]


def parse_table(text: str, file: str, problems: Problems, columns: Collection[str] = ()) -> list[Node]:
    """Each row below the header, as a dict by column name with the cells as they were typed.

    `columns` are the plain names that the caller knows. They tell the header from title rows, and settle the
    delimiter. Failing that, the header is the first of the fullest rows.
    """
    # The limit is the whole process's, and its default is below the length of a long report.
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    delimiters = _DELIMITERS
    if declared := _DECLARED_DELIMITER.match(text):
        delimiters, text = declared[1], text[declared.end() :]
    if not text.strip():
        return []
    delimiter, (header_line, header) = _find_header(text[:_HEAD], delimiters, columns)
    names = [cell.strip() for cell in header]
    seen = set()
    for name in names:
        if name and plain_name(name) in seen:
            message = f"the column {quoted(name)} is given twice"
            raise InputError(Problem(file, message, "Rename or remove one.", header_line))
        seen.add(plain_name(name))
    nodes = []
    with problems.gathering():
        for line, cells in _rows(text, delimiter, file, header_line):
            if cells == header:
                continue
            if stray := _stray_cell(names, cells):
                remedy = f"Name its column, or put quotes around a cell that holds {quoted(delimiter)}."
                problems.add(file, f"the cell {quoted(stray)} is under no column", remedy, line)
                continue
            padded = cells + [""] * (len(names) - len(cells))
            row = {name: cell for name, cell in zip(names, padded, strict=False) if name}
            nodes.append(Node(row, Source.on_line(file, line, header_line, decimal_comma=delimiter == ";")))
    return nodes


def _find_header(head: str, delimiters: str, columns: Collection[str]) -> tuple[str, Row]:
    def likeness(candidate: tuple[str, Row]) -> tuple[int, int, int]:
        line, cells = candidate[1]
        known = len({plain_name(cell) for cell in cells if len(cell) < 100}.intersection(columns))
        filled = sum(bool(cell.strip()) for cell in cells)
        return (known, filled, -line) if known else (0, min(filled, widths[candidate[0]]), -line)

    candidates: list[tuple[str, Row]] = []
    widths = {}
    for delimiter in delimiters:
        rows: list[Row] = []
        with suppress(InputError):
            rows.extend(islice(_rows(head, delimiter, "", strict=False), limits.TITLE_ROWS + 1))
        candidates += [(delimiter, row) for row in rows]
        # Commas in the prose of one row do not make a header: most rows must be as wide.
        usual = Counter(len(cells) for _, cells in reversed(rows)).most_common(1)
        widths[delimiter] = usual[0][0] if usual else 0
    return max(candidates, key=likeness, default=(delimiters[0], (0, [])))


def _rows(text: str, delimiter: str, file: str, after_line: int = 0, strict: bool = True) -> Iterator[Row]:
    """Rows that are not blank, each with the line on which it starts."""
    # Not StringIO, which copies the text at four bytes a character.
    lines = islice((line[0] for line in _LINE.finditer(text)), max(after_line - 1, 0), None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = first = max(after_line, 1)
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, cells
            line = first + reader.line_num
    except csv.Error:
        remedy = 'Put quotes around the whole cell, and double each quote inside it ("").'
        raise InputError(Problem(file, "a quoted cell in this row does not end properly", remedy, line)) from None


def _stray_cell(names: list[str], cells: list[str]) -> str | None:
    for index, cell in enumerate(cells):
        has_column = index < len(names) and names[index]
        is_row_number = index == 0 and cell.strip().isdigit()  # pandas and R write these under no name.
        if cell.strip() and not has_column and not is_row_number:
            return cell
    return None
