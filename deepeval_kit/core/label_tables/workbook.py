"""A sheet of an Excel workbook, read as any other table is."""

import csv
import io
import warnings
import zipfile
from collections.abc import Collection, Iterable
from itertools import islice
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import Node, limits
from deepeval_kit.core.files.names import plain_name
from deepeval_kit.core.files.node import quoted
from deepeval_kit.core.files.table import parse_table
from deepeval_kit.core.files.text import read_bytes, shown

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")

_EXCEL_ROWS = 1_048_576

Rows = list[list[str]]


def read_workbook(
    path: Path, problems: Problems, columns: Collection[str] = (), sheet: str | None = None
) -> list[Node]:
    """The rows of the named sheet or, failing that, of the one that has `columns`. A line is the sheet's row number."""
    file, data = shown(path), read_bytes(path, limits.DOCUMENT_BYTES)
    sheets = _sheets(data, file, computed=False)
    name = _choose(sheets, columns, sheet, file)
    rows = sheets[name]
    formulas = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell.startswith("=")]
    if formulas:
        rows = _sheets(data, file, computed=True)[name]
        if not any(any(rows[y][x : x + 1]) for y, x in formulas):
            remedy = "Open the workbook in a spreadsheet program and save it."
            raise InputError(Problem(file, "the formulas have no stored results", remedy, formulas[0][0] + 1))
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return parse_table(text.getvalue(), file, problems, columns)


def _sheets(data: bytes, file: str, computed: bool) -> dict[str, Rows]:
    from openpyxl import load_workbook

    sheets, tally = {}, _Tally(file)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_BYTES:
                raise _too_large(file, f"{limits.WORKBOOK_BYTES // limits.MEGABYTE} MB once unpacked")
            if {entry.compress_type for entry in archive.infolist()} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                raise zipfile.BadZipFile("Excel uses no other compression, and others cannot be unpacked in part")
        # The warnings are about styles and extensions, which hold no values.
        with warnings.catch_warnings(action="ignore"):
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=computed).worksheets:
                # Some programs state a wrong size, which would cut rows off.
                sheet.reset_dimensions()
                if sheet.sheet_state == "visible":
                    sheets[sheet.title] = tally.read(sheet.iter_rows(values_only=True))
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its ZIP and XML parsers raise.
        remedy = "Save it again as .xlsx with no password, or as CSV."
        raise InputError(Problem(file, "this is not an Excel workbook that can be read", remedy)) from None
    return sheets


class _Tally:
    """A few bytes can name a far cell, or repeat a long text, so the file's size says little about its table's."""

    def __init__(self, file: str) -> None:
        self._file, self._cells, self._characters = file, 0, 0

    def read(self, rows: Iterable[tuple[object, ...]]) -> Rows:
        read: Rows = []
        for row in rows:
            cells = _up_to_last_value(row)
            self._cells += len(cells)
            self._characters += sum(len(cell) for cell in cells if isinstance(cell, str))
            if self._cells > limits.WORKBOOK_CELLS or len(read) == _EXCEL_ROWS:
                raise _too_large(self._file, f"{limits.WORKBOOK_CELLS:,} cells, or {_EXCEL_ROWS:,} rows in a sheet")
            if self._characters > limits.WORKBOOK_BYTES:
                raise _too_large(self._file, f"{limits.WORKBOOK_BYTES:,} characters")
            read.append(list(map(_typed, cells)))
        return read


def _up_to_last_value(row: tuple[object, ...]) -> tuple[object, ...]:
    """One coloured cell in the last column pads its row to 16,384."""
    left, end = len(row) - row.count(None), 0
    while left:
        left -= row[end] is not None
        end += 1
    return row[:end]


def _too_large(file: str, limit: str) -> InputError:
    return InputError(Problem(file, f"the workbook is past the limit of {limit}", "Save the sheet as CSV."))


def _typed(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return "" if cell is None else " ".join(str(cell).split())


def _choose(sheets: dict[str, Rows], columns: Collection[str], wanted: str | None, file: str) -> str:
    def known_columns(rows: Rows) -> int:
        headers = islice(filter(any, rows), limits.TITLE_ROWS + 1)
        return max((len({plain_name(cell) for cell in row}.intersection(columns)) for row in headers), default=0)

    filled = {name: known_columns(rows) for name, rows in sheets.items() if any(map(any, rows))}
    if not filled:
        raise InputError(Problem(file, "the workbook is empty", "Check that it is the right file."))
    if wanted is None:
        candidates = [name for name, known in filled.items() if known == max(filled.values())]
        message = "several sheets could be the table"
    else:
        candidates = [name for name in filled if name.casefold() == wanted.casefold()]
        message = f"no sheet named {quoted(wanted)} holds anything"
    if len(candidates) != 1:
        raise InputError(Problem(file, message, f"Name one of {', '.join(map(quoted, filled))} with --sheet."))
    return candidates[0]
