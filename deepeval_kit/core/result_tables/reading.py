"""From a file to a grid."""

import csv
import io
import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import limits, read_nodes, read_text
from deepeval_kit.core.files.names import plain_name
from deepeval_kit.core.files.text import shown
from deepeval_kit.core.label_tables.workbook import WORKBOOK_SUFFIXES, read_workbook
from deepeval_kit.core.result_tables.grid import Grid, one_of
from deepeval_kit.core.result_tables.roles import KNOWN

# The forgiving readers keep an object for each row. Past this size a regular file is read without them.
LARGE_BYTES = 2 * limits.MEGABYTE
_SQLITE = b"SQLite format 3\0"
_TABLES = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite_%'"


def read_grid(path: Path, sheet: str | None = None, *, may_be_empty: bool = False) -> Grid:
    if sqlite_owner(path) is not None:
        grid = _read_sqlite(path, sheet)
    else:
        is_large = path.is_file() and path.stat().st_size > LARGE_BYTES
        grid = (_read_regular(path) if is_large else None) or _read_forgivingly(path, sheet)
    if not len(grid) and not may_be_empty:
        raise InputError(Problem(grid.file, "the table has no rows", "Check that it is the right file."))
    return grid


def sqlite_owner(path: Path) -> int | None:
    """An SQLite file's application id. None for any other file."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                header = file.read(72)
            return int.from_bytes(header[68:]) if header.startswith(_SQLITE) else None
    return None


def _read_forgivingly(path: Path, sheet: str | None) -> Grid:
    problems = Problems()
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        nodes = read_workbook(path, problems, KNOWN, sheet)
    else:
        nodes = read_nodes(path, problems, KNOWN)
    records, lines = [], []
    for node in nodes:
        for record in node.value if isinstance(node.value, list) else [node.value]:
            if not isinstance(record, dict):
                problems.add(shown(path), "this is not a row of named values", "Give one object a row.", node.line)
                break
            records.append(record)
            lines.append(node.line)
    problems.raise_any()
    grid = _of_records(shown(path), records, lines)
    return replace(grid, decimal_comma=bool(nodes) and nodes[0].source.decimal_comma)


def _read_regular(path: Path) -> Grid | None:
    """None if the file is anything but plain CSV or JSON Lines."""
    with suppress(ValueError, csv.Error, RecursionError):
        if path.suffix.lower() == ".csv":
            header, *rows = csv.reader(io.StringIO(text := read_text(path)), strict=True, skipinitialspace=True)
            names = {plain_name(name) for name in header}
            is_regular = len(names) == len(header) and names & KNOWN and set(map(len, rows)) == {len(header)}
            has_a_row_a_line = text.rstrip("\n").count("\n") == len(rows)
            if is_regular and has_a_row_a_line and all(header) and header not in rows and all(map(any, rows)):
                return Grid.of_rows(shown(path), [name.strip() for name in header], rows, range(2, len(rows) + 2))
        if path.suffix.lower() in (".jsonl", ".ndjson"):
            decode = json.JSONDecoder(parse_float=str).decode
            records = [decode(line) for line in read_text(path).rstrip().split("\n")]
            if all(isinstance(record, dict) for record in records):
                return _of_records(shown(path), records, range(1, len(records) + 1))
    return None


def _of_records(file: str, records: Sequence[Mapping[str, object]], lines: Iterable[int]) -> Grid:
    header = list(dict.fromkeys(name for record in records for name in record))
    rows = [
        [json.dumps(cell) if isinstance(cell, (dict, list)) else cell for cell in map(record.get, header)]
        for record in records
    ]
    return Grid.of_rows(file, header, rows, lines)


def _read_sqlite(path: Path, wanted: str | None) -> Grid:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            known = {}
            for (table,) in connection.execute(_TABLES).fetchall():
                columns = connection.execute("SELECT name FROM pragma_table_info(?)", [table])
                known[table] = len({plain_name(name) for (name,) in columns} & KNOWN)
            likely = [name for name in known if (name == wanted if wanted else known[name] == max(known.values()))]
            if len(likely) != 1:
                message = f"there is no table {wanted!r}" if wanted else "no one table stands out as the results"
                remedy = f"Give --sheet {one_of(known)}." if known else "Check that it is the right file."
                raise InputError(Problem(shown(path), message, remedy))
            cursor = connection.execute('SELECT * FROM "{}"'.format(likely[0].replace('"', '""')))
            header, rows = [column[0] for column in cursor.description], cursor.fetchall()
    except sqlite3.Error as error:
        raise InputError(Problem(shown(path), f"it cannot be read ({error})", "Save the table as CSV.")) from None
    return Grid.of_rows(shown(path), header, rows, range(1, len(rows) + 1))
