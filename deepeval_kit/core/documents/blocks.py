"""What every format is read into, before it is written as Markdown."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from deepeval_kit.core.files import limits

_WIDEST_SPAN = 100


class UnreadableError(Exception):
    """A document that cannot be converted, and what its owner can do about it."""

    def __init__(self, message: str, remedy: str) -> None:
        super().__init__(message, remedy)
        self.message, self.remedy = message, remedy


def too_large(what: str) -> UnreadableError:
    remedy = "Check that it is the right file, or save the report as Markdown."
    return UnreadableError(f"the document has more than the limit of {what}", remedy)


@dataclass(frozen=True)
class Run:
    """Text in one style. `\\n` is a line break. `size` is in points, or 0 if unknown."""

    text: str
    url: str = ""
    bold: bool = False
    raised: bool = False
    code: bool = False
    size: float = 0.0


@dataclass
class Paragraph:
    """`level` is a heading's. `depth` counts the lists around it, and `marker` opens a list item: `-` or `3.`."""

    runs: list[Run]
    level: int = 0
    depth: int = 0
    marker: str = ""

    @property
    def text(self) -> str:
        return text_of(self.runs)

    def split_lines(self) -> Iterator["Paragraph"]:
        """A paragraph for each line: some exporters write a whole report as one paragraph with line breaks."""
        lines: list[list[Run]] = [[]]
        for run in self.runs:
            first, *others = (run.text.replace("\n", " ") if self.level else run.text).split("\n")
            lines[-1].append(replace(run, text=first))
            lines += [[replace(run, text=text)] for text in others]
        for index, runs in enumerate(filter(text_of, lines)):
            yield replace(self, runs=runs, marker="" if index else self.marker)


@dataclass
class Table:
    """Rows of cells, of which the first is the header. Rows may differ in length."""

    rows: list[list[list[Run]]] = field(default_factory=list)


@dataclass
class Code:
    text: str


Block = Paragraph | Table | Code


@dataclass(frozen=True)
class MergedCell:
    runs: list[Run]
    columns: int = 1
    rows: int = 1


def text_of(runs: Iterable[Run]) -> str:
    return " ".join("".join(run.text for run in runs).split())


def merge_runs(runs: Iterable[Run]) -> list[Run]:
    """Neighbours of one style as one run."""
    styles = groupby(runs, lambda run: (run.url, run.bold, run.raised, run.code, run.size))
    return [Run("".join(run.text for run in group), *style) for style, group in styles]


def flatten(blocks: Iterable[Block]) -> list[Run]:
    """Blocks as the lines of one cell or note."""
    runs: list[Run] = []
    for block in blocks:
        if isinstance(block, Table):
            runs += [run for row in block.rows for cell in row for run in (*cell, Run("\n"))]
        else:
            runs += [*(block.runs if isinstance(block, Paragraph) else [Run(block.text, code=True)]), Run("\n")]
    return runs


def unmerge(rows: Iterable[list[MergedCell]]) -> Table:
    """A plain grid. A cell that spans rows is repeated in each, so that every row can be read alone."""
    table, cells, characters = Table(), 0, 0
    hanging: dict[int, tuple[list[Run], int]] = {}
    for number, row in enumerate(rows):
        hanging = {column: held for column, held in hanging.items() if held[1] > number}
        placed = {column: runs for column, (runs, _) in hanging.items()}
        column = 0
        for cell in row:
            while column in placed:
                column += 1
            for offset in range(min(cell.columns, _WIDEST_SPAN)):
                placed[column] = [] if offset else cell.runs
                hanging[column] = placed[column], number + cell.rows
                column += 1
        table.rows.append([placed.get(column, []) for column in range(max(placed, default=-1) + 1)])
        cells += len(table.rows[-1])
        characters += sum(len(run.text) for runs in placed.values() for run in runs)
        if cells > limits.TABLE_CELLS or characters > limits.REPORT_CHARACTERS:
            raise too_large(f"{limits.TABLE_CELLS:,} cells or {limits.REPORT_CHARACTERS:,} characters in a table")
    return table
