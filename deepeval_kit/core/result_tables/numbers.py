"""A column's cells as numbers."""

import math
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from deepeval_kit.core.result_tables.grid import Grid, Mask, Names

_GAPS = ("", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—", "\\n")
_WORDS = (
    dict.fromkeys(_GAPS, math.nan)
    | dict.fromkeys(("true", "yes", "pass", "passed"), 1.0)
    | dict.fromkeys(("false", "no", "fail", "failed"), 0.0)
)
_DECORATION = re.compile(r"[\s$€£%']")
_COMMA_GROUPS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_POINT_GROUPS = re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+,\d+")
_WHOLE_POINT_GROUPS = re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+")
_EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_ONE_SIGN = re.compile(r"[+-]?\d*([.,])\d+([eE][+-]?\d+)?")


def parse_column(grid: Grid, column: str) -> tuple[NDArray[np.float64], Mask]:
    """The numbers, with NaN for gaps, and which cells are neither."""
    cells = grid.columns[column]
    if not grid.decimal_comma:
        with suppress(ValueError, OverflowError):
            return cells.astype(float), np.zeros(len(cells), dtype=bool)
    distinct = grid.names(column)
    comma_is_decimal = _comma_is_decimal(grid, column, distinct)
    # A workbook's own numbers have decimal points, whatever was typed as text beside them.
    point_groups = comma_is_decimal and grid.decimal_comma
    parsed = [parse_number(text, comma_is_decimal, point_groups) for text in distinct.names]
    unreadable = np.array([number is None for number in parsed], dtype=bool)
    return np.array(parsed, dtype=float)[distinct.index], unreadable[distinct.index]


def numbers_in(grid: Grid, column: str) -> NDArray[np.float64]:
    values, unreadable = parse_column(grid, column)
    if unreadable.any():
        row = int(unreadable.argmax())
        message = f"{str(grid.columns[column][row])[:40]!r} in the column {column!r} is not a number"
        raise grid.fault(row, message, "Correct it, empty the cell, or choose other columns with --metrics.")
    return values


def parse_number(text: str, decimal_comma: bool = False, point_groups: bool = False) -> float | None:
    """The flags settle what can be read in two ways: 1,500 is then one and a half, and 1.500 fifteen hundred."""
    if (word := _WORDS.get(text.casefold())) is not None:
        return word
    text = _bare(text)
    if _POINT_GROUPS.fullmatch(text) or (point_groups and _WHOLE_POINT_GROUPS.fullmatch(text)):
        text = text.replace(".", "")
    elif _COMMA_GROUPS.fullmatch(text) and not (decimal_comma and "." not in text and text.count(",") == 1):
        text = text.replace(",", "")
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return None


def _comma_is_decimal(grid: Grid, column: str, cells: Names) -> bool:
    """The column's other numbers decide. Failing those, in a file with semicolons, the other columns' do."""
    doubtful = [text for text in cells.names if _EITHER_WAY.fullmatch(_bare(text))]
    signs = _decimal_signs(cells.names)
    if doubtful and not signs and grid.decimal_comma:
        signs = _decimal_signs(text for other in grid.columns for text in grid.names(other).names)
    if len(signs) == 1:
        return signs == {","}
    if grid.decimal_comma and (pointed := next((text for text in doubtful if "." in text), None)):
        bare = _bare(pointed)
        remedy = f"Write {bare.replace('.', '')} or {bare.replace('.', ',')}, and the others likewise."
        message = f"{pointed!r} in the column {column!r} can be read in two ways"
        raise grid.fault(int(cells.among([pointed]).argmax()), message, remedy)
    return grid.decimal_comma


def _decimal_signs(texts: Iterable[str]) -> set[str]:
    """Those of the numbers that can be read in one way only."""
    signs = set()
    for text in map(_bare, texts):
        if _EITHER_WAY.fullmatch(text):
            continue
        if _COMMA_GROUPS.fullmatch(text):
            signs.add(".")
        elif _POINT_GROUPS.fullmatch(text) or _WHOLE_POINT_GROUPS.fullmatch(text):
            signs.add(",")
        elif number := _ONE_SIGN.fullmatch(text):
            signs.add(number[1])
    return signs


def _bare(text: str) -> str:
    return _DECORATION.sub("", unicodedata.normalize("NFKC", text)).replace("−", "-")
