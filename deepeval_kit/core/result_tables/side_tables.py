"""Task attributes and the exclusion ledger, as files beside the results."""

from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.result_tables import roles
from deepeval_kit.core.result_tables.grid import Grid
from deepeval_kit.core.result_tables.reading import read_grid
from deepeval_kit.core.result_tables.results import Exclusion
from deepeval_kit.core.result_tables.roles import Layout


def read_attributes(path: Path, layout: Layout) -> dict[str, dict[str, str]]:
    """By attribute and task."""
    grid = read_grid(path)
    key = _column(grid, layout.task, roles.TASK)
    tasks = grid.names(key).texts()
    attributes: dict[str, dict[str, str]] = {column: {} for column in grid.columns if column != key}
    for column, by_task in attributes.items():
        for row, (task, value) in enumerate(zip(tasks, grid.names(column).texts(), strict=True)):
            if by_task.setdefault(task, value) != value:
                raise grid.fault(row, f"the task {task!r} has a second {column}", "Keep one row for each task.")
    return attributes


def read_ledger(path: Path, layout: Layout) -> tuple[Exclusion, ...]:
    grid = read_grid(path, may_be_empty=True)
    if not len(grid):
        return ()
    needed = _column(grid, layout.task, roles.TASK), _column(grid, layout.system, roles.SYSTEM)
    columns = [*needed, _column(grid, None, roles.REASON), grid.find(["evidence"])]
    entries = [Exclusion(*cells) for cells in zip(*(grid.names(name).texts() for name in columns), strict=True)]
    for row, entry in enumerate(entries):
        if not (entry.task and entry.system and entry.reason):
            raise grid.fault(row, "an exclusion lacks its task, system or reason", "Fill in all three.")
    return tuple(entries)


def _column(grid: Grid, given: str | None, usual: tuple[str, ...]) -> str:
    if found := grid.find([given, *usual] if given else usual):
        return found
    raise InputError(Problem(grid.file, f"there is no {usual[0]} column", f"Name one {given or usual[0]!r}."))
