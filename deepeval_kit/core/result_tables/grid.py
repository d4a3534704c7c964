"""A table by columns, which is what a million rows need."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.names import plain_name

Cells = NDArray[np.object_]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Names:
    """The distinct names in order of appearance, and each row's index among them."""

    names: tuple[str, ...]
    index: NDArray[np.intp]

    @classmethod
    def of(cls, cells: Iterable[object]) -> Self:
        typed: dict[object, int] = {}
        index = np.array([typed.setdefault(cell, len(typed)) for cell in cells], dtype=np.intp)
        names: dict[str, int] = {}
        merged = np.array([names.setdefault(cell_text(cell), len(names)) for cell in typed], dtype=np.intp)
        return cls(tuple(names), merged[index])

    def __len__(self) -> int:
        return len(self.names)

    def texts(self) -> Cells:
        return np.array(self.names, dtype=object)[self.index]

    def among(self, wanted: Iterable[str]) -> Mask:
        chosen = set(wanted)
        return np.array([name in chosen for name in self.names], dtype=bool)[self.index]


@dataclass(frozen=True)
class Grid:
    """A cell is text, a number or None. `lines` has each row's line in the file."""

    file: str
    columns: dict[str, Cells]
    lines: NDArray[np.intp]
    decimal_comma: bool = False

    @classmethod
    def of_rows(cls, file: str, header: Sequence[str], rows: Sequence[Sequence[Any]], lines: Iterable[int]) -> Self:
        cells = np.array(rows, dtype=object).reshape(len(rows), len(header))
        return cls(file, {name: cells[:, x] for x, name in enumerate(header)}, np.fromiter(lines, np.intp))

    def __len__(self) -> int:
        return len(self.lines)

    def where(self, kept: Mask) -> Self:
        if kept.all():
            return self
        return replace(self, columns={name: own[kept] for name, own in self.columns.items()}, lines=self.lines[kept])

    def find(self, usual: Iterable[str]) -> str | None:
        return find_name(self.columns, usual)

    def named(self, name: str, option: str) -> str:
        """The column that the user means, whatever its case and punctuation."""
        if found := (name if name in self.columns else self.find([name])):
            return found
        raise InputError(Problem(self.file, f"there is no column {name!r}", f"Give {option} {one_of(self.columns)}."))

    def names(self, column: str | None, default: str = "") -> Names:
        if column is None:
            return Names((default,), np.zeros(len(self), dtype=np.intp))
        return Names.of(self.columns[column])

    def fault(self, row: int, message: str, remedy: str) -> InputError:
        return InputError(Problem(self.file, message, remedy, int(self.lines[row])))


def cell_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    # Names that look the same are the same, however their accents and spaces are stored.
    return "" if cell is None else unicodedata.normalize("NFC", str(cell)).replace("\xa0", " ").strip()


def find_name(names: Iterable[str], usual: Iterable[str]) -> str | None:
    """The first of the usual names that is there, as it is spelt there."""
    spelt = {plain_name(name): name for name in names}
    return next((spelt[plain_name(name)] for name in usual if plain_name(name) in spelt), None)


def one_of(names: Iterable[str], most: int = 40) -> str:
    listed = list(names)
    return f"one of {', '.join(listed[:most])}{', ...' if len(listed) > most else ''}"
