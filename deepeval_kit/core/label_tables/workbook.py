"""A sheet of an Excel workbook, read as any other table is."""

import csv
import io
import warnings
import zipfile
from collections.abc import Collection
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import Node, limits
from deepeval_kit.core.files.names import plain_name
from deepeval_kit.core.files.node import quoted
from deepeval_kit.core.files.table import parse_table
from deepeval_kit.core.files.text import read_bytes, shown

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")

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
        if not any(rows[y][x] for y, x in formulas):
            remedy = "Open the workbook in a spreadsheet program and save it."
            raise InputError(Problem(file, "the formulas have no stored results", remedy, formulas[0][0] + 1))
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return parse_table(text.getvalue(), file, problems, columns)


def _sheets(data: bytes, file: str, computed: bool) -> dict[str, Rows]:
    from openpyxl import load_workbook

    sheets = {}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.FILE_BYTES:
                raise InputError(Problem(file, "the workbook is too large once unpacked", "Save the sheet as CSV."))
        # The warnings are about styles and extensions, which hold no values.
        with warnings.catch_warnings(action="ignore"):
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=computed).worksheets:
                # Some programs state a wrong size, which would cut rows off.
                sheet.reset_dimensions()
                if sheet.sheet_state == "visible":
                    sheets[sheet.title] = [list(map(_typed, row)) for row in sheet.iter_rows(values_only=True)]
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its ZIP and XML parsers raise.
        remedy = "Save it again as .xlsx with no password, or as CSV."
        raise InputError(Problem(file, "this is not an Excel workbook that can be read", remedy)) from None
    return sheets


def _typed(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return "" if cell is None else " ".join(str(cell).split())


def _choose(sheets: dict[str, Rows], columns: Collection[str], wanted: str | None, file: str) -> str:
    def known_columns(rows: Rows) -> int:
        headers = rows[: limits.TITLE_ROWS]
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
