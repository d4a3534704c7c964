"""Finding tables among the lines: from the tags, or else from cells that are drawn side by side."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from deepeval_kit.core.documents.blocks import Table, text_of
from deepeval_kit.core.documents.pdf.joining import Joiner
from deepeval_kit.core.documents.pdf.lines import Line

Row = list[list[Line]]
# Anything taller is a column of the page.
_TALLEST_CELL = 15
_WIDEST_ROW = 50
# In ems, between the baselines of one cell.
_LINE_PITCH = 1.55


def find_tables(lines: Sequence[Line], joiner: Joiner, body_size: float) -> Iterator[Table | Line]:
    """The lines in order, with a table in place of those that form one."""
    for is_tagged, group in groupby(lines, lambda line: bool(line.tag.column)):
        if is_tagged:
            for _, cells in groupby(group, lambda line: line.tag.table):
                yield from _table_or_lines(_tagged_rows(list(cells)), joiner)
            continue
        for is_row, pieces in groupby(_drawn_rows(list(group), body_size), lambda row: len(row) > 1):
            rows = list(pieces)
            yield from _table_or_lines(_aligned(rows), joiner) if is_row else (row[0][0] for row in rows)


def _table_or_lines(rows: list[Row], joiner: Joiner) -> Iterator[Table | Line]:
    if len(rows) < 2 or max(map(len, rows)) < 2:
        yield from (line for row in rows for cell in row for line in cell)
        return
    header, *body = [[joiner.join(cell) for cell in row] for row in rows]
    # The header is printed again on each page.
    yield Table([header, *(row for row in body if list(map(text_of, row)) != list(map(text_of, header)))])


def _tagged_rows(lines: Sequence[Line]) -> list[Row]:
    rows: dict[int, dict[int, list[Line]]] = defaultdict(lambda: defaultdict(list))
    for line in lines:
        rows[line.tag.row][min(line.tag.column, _WIDEST_ROW)].append(line)
    return [[row[column] for column in range(1, max(row) + 1)] for _, row in sorted(rows.items())]


def _drawn_rows(lines: Sequence[Line], body_size: float) -> Iterator[Row]:
    """Rows of cells. A line that is in no row comes as a row of one cell."""
    done, index = 0, 1
    while index < len(lines):
        if not _opens_next_cell(lines[index - 1], lines[index]) or lines[index].size > 1.15 * body_size:
            index += 1
            continue
        start = index - 1
        while start > done and _is_under(lines[start - 1], lines[start]) and lines[start - 1].end < lines[index].x:
            start -= 1
        row = [list(lines[start:index])]
        while index < len(lines) and _opens_next_cell(lines[index - 1], lines[index]):
            left, first = max(line.end for line in row[-1]), index
            index += 1
            while index < len(lines) and _is_under(lines[index - 1], lines[index]) and lines[index].x > left:
                index += 1
            row.append(list(lines[first:index]))
        if max(map(len, row)) <= _TALLEST_CELL and len(row) <= _WIDEST_ROW:
            yield from ([[line]] for line in lines[done:start])
            yield row
        else:
            yield from ([[line]] for line in lines[done:index])
        done, index = index, index + 1
    yield from ([[line]] for line in lines[done:])


def _opens_next_cell(previous: Line, line: Line) -> bool:
    is_beside = line.page == previous.page and line.x > previous.end and line.y > previous.y - line.size / 2
    return is_beside and not line.tag.paragraph


def _is_under(above: Line, line: Line) -> bool:
    return line.page == above.page and 0 < above.y - line.y <= _LINE_PITCH * line.size


def _aligned(rows: list[Row]) -> list[Row]:
    """With an empty cell wherever a row has nothing under a column of the fullest row."""
    columns = [(cell[0].x, max(line.end for line in cell)) for cell in max(rows, key=len)]
    aligned = []
    for row in rows:
        cells: Row = [[] for _ in columns]
        for cell in row:
            overlaps = [min(right, cell[0].end) - max(left, cell[0].x) for left, right in columns]
            cells[overlaps.index(max(overlaps))] += cell
        aligned.append(row if len(row) == len(columns) else cells)
    return aligned
