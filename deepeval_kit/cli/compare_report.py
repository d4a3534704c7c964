"""A comparison on the terminal."""

import shutil
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from deepeval_kit.cli.compare_sections import overview, sections
from deepeval_kit.cli.terminal import harmless, say, say_wrapped
from deepeval_kit.stats.comparison.results import Comparison

_GAP = "  "


def print_comparison(comparison: Comparison) -> None:
    say_wrapped(overview(comparison))
    for section in sections(comparison):
        say(f"\n{section.title}")
        for line in _table(section.rows, shutil.get_terminal_size((120, 24)).columns) if section.rows else ():
            say(line)
        if section.rows and section.remarks:
            say()
        for remark in section.remarks:
            say_wrapped(_GAP + remark)
    say("\nMethods")
    say_wrapped(_GAP + comparison.methods)


def _table(rows: Sequence[Sequence[str]], width: int) -> Iterator[str]:
    """Columns that do not fit continue below, beside the names again."""
    cells = [[" ".join(harmless(cell).split()) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    blocks: list[list[int]] = [[]]
    for x in range(1, len(widths)):
        if blocks[-1] and sum(widths[each] + len(_GAP) for each in (0, *blocks[-1], x)) > width:
            blocks.append([])
        blocks[-1].append(x)
    for block in blocks:
        if block is not blocks[0]:
            yield ""
        for row in cells:
            padding = [" " * (room - cell_len(cell)) for room, cell in zip(widths, row, strict=True)]
            yield _GAP + _GAP.join([row[0] + padding[0], *(padding[x] + row[x] for x in block)])
