"""Paragraphs, tables and figures that fit 80 columns."""

import textwrap
from collections.abc import Sequence

from rich.cells import cell_len, chop_cells

from deepeval_kit.cli.terminal import harmless, say
from deepeval_kit.stats.estimate import Estimate

WIDTH = 80
_INDENT = "  "
_NARROWEST_NAMES = 12


def heading(text: str) -> None:
    say()
    paragraph(text, indent=0)


def paragraph(text: str, indent: int = 2, hanging: int = 0) -> None:
    first, later = " " * indent, " " * (indent + hanging)
    say(textwrap.fill(_one_line(text), WIDTH, initial_indent=first, subsequent_indent=later, break_on_hyphens=False))


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Names on the left, folded if they are long, and figures to the right."""
    cells = [[_one_line(cell) for cell in row] for row in (header, *rows)]
    names, *widths = (max(map(cell_len, column)) for column in zip(*cells, strict=True))
    names = min(names, max(_NARROWEST_NAMES, WIDTH - len(_INDENT) - sum(widths) - 2 * len(widths)))
    for name, *figures in cells:
        first, *rest = chop_cells(name, names) or [""]
        right = "".join(" " * (2 + width - cell_len(text)) + text for text, width in zip(figures, widths, strict=True))
        say(f"{_INDENT}{first}{' ' * (names - cell_len(first))}{right}".rstrip())
        for part in rest:
            say(_INDENT + part)


def figure(value: float | None, form: str = ".2f") -> str:
    return "-" if value is None else format(value, f"z{form}" if form[0] == "." else f"+z{form[1:]}")


def with_range(estimate: Estimate, form: str = ".2f") -> str:
    if estimate.low is None:
        return figure(estimate.value, form)
    return f"{figure(estimate.value, form)} ({figure(estimate.low, form)} to {figure(estimate.high, form)})"


def label_text(value: float | str) -> str:
    return shortened(value, 24) if isinstance(value, str) else f"{value:.4g}"


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 3]}..."


def _one_line(text: str) -> str:
    return harmless(" ".join(text.split()))
