"""A column's cells as numbers."""

import math
import re
import unicodedata
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from deepeval_kit.core.result_tables.grid import Grid, Mask

_GAPS = ("", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—", "\\n")
_WORDS = (
    dict.fromkeys(_GAPS, math.nan)
    | dict.fromkeys(("true", "yes", "pass", "passed"), 1.0)
    | dict.fromkeys(("false", "no", "fail", "failed"), 0.0)
)
_DECORATION = re.compile(r"[\s$€£%']")
_COMMA_GROUPS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_POINT_GROUPS = re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+,\d+")


def parse_column(grid: Grid, column: str) -> tuple[NDArray[np.float64], Mask]:
    """The numbers, with NaN for gaps, and which cells are neither."""
    cells = grid.columns[column]
    with suppress(ValueError, OverflowError):
        return cells.astype(float), np.zeros(len(cells), dtype=bool)
    distinct = grid.names(column)
    parsed = [parse_number(text, grid.decimal_comma) for text in distinct.names]
    unreadable = np.array([number is None for number in parsed], dtype=bool)
    return np.array(parsed, dtype=float)[distinct.index], unreadable[distinct.index]


def numbers_in(grid: Grid, column: str) -> NDArray[np.float64]:
    values, unreadable = parse_column(grid, column)
    if unreadable.any():
        row = int(unreadable.argmax())
        message = f"{str(grid.columns[column][row])[:40]!r} in the column {column!r} is not a number"
        raise grid.fault(row, message, "Correct it, empty the cell, or choose other columns with --metrics.")
    return values


def parse_number(text: str, decimal_comma: bool = False) -> float | None:
    if (word := _WORDS.get(text.casefold())) is not None:
        return word
    text = _DECORATION.sub("", unicodedata.normalize("NFKC", text)).replace("−", "-")
    if _POINT_GROUPS.fullmatch(text):
        text = text.replace(".", "")
    elif _COMMA_GROUPS.fullmatch(text) and not (decimal_comma and "." not in text and text.count(",") == 1):
        text = text.replace(",", "")
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return None
