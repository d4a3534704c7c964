"""Tables with a row for each metric, such as our own score rows."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.result_tables import roles
from deepeval_kit.core.result_tables.grid import Grid, Names, one_of
from deepeval_kit.core.result_tables.numbers import numbers_in
from deepeval_kit.core.result_tables.results import Results
from deepeval_kit.core.score import HUMAN, PANEL


def totals_of_one_rater(grid: Grid, rater: str | None, keys: tuple[str | None, ...]) -> tuple[Grid, str | None]:
    """Without items' rows and humans' rows. `keys` are the columns that already stand for something else."""
    if (item := grid.find(["item"])) and item not in keys:
        grid = grid.where(grid.names(item).among([""]))
    if "detail" in grid.columns:
        details, index = _details(grid)
        grid = grid.where(np.array([detail.get("method") != HUMAN for detail in details], dtype=bool)[index])
    if not len(grid):
        raise InputError(
            Problem(grid.file, "there are no judges' totals to compare", "Run `deepeval-kit score` first.")
        )
    if (column := grid.find(roles.RATER)) is None or column in keys:
        return grid, None
    raters = grid.names(column)
    if rater is None and (PANEL in raters.names or len(raters) == 1):
        rater = PANEL if PANEL in raters.names else raters.names[0]
    if rater is None or rater not in raters.names:
        message = "several judges gave scores, and there is no panel" if rater is None else f"no judge is {rater!r}"
        raise InputError(Problem(grid.file, message, f"Give --rater {one_of(raters.names)}."))
    return grid.where(raters.among([rater])), rater


def stack_systems(grid: Grid, systems: Sequence[str]) -> Grid:
    """From a column for each system to a row for each, with its number under `score`."""
    columns = list(dict.fromkeys(grid.named(name, "--systems") for name in systems))
    stacked = {name: np.tile(cells, len(columns)) for name, cells in grid.columns.items() if name not in columns}
    stacked["system"] = np.repeat(np.array(columns, dtype=object), len(grid))
    stacked["score"] = np.concatenate([numbers_in(grid, name) for name in columns]).astype(object)
    return replace(grid, columns=stacked, lines=np.tile(grid.lines, len(columns)))


def pivot(grid: Grid, task: Names, system: Names, seed: Names, metric_column: str, value_column: str) -> Results:
    """A repeated row stays a row of its own, for the integrity checks to find."""
    metric, status = grid.names(metric_column), grid.names(grid.find(["status"]))
    scored = ~status.among(["error", "skipped"])
    value = np.full(len(grid), np.nan)
    value[scored] = numbers_in(grid.where(scored), value_column)
    run = np.unique((task.index * len(system) + system.index) * len(seed) + seed.index, return_inverse=True)[1]
    repeat = _occurrence(run * len(metric) + metric.index)
    _, first, row = np.unique(repeat * len(grid) + run, return_index=True, return_inverse=True)
    details, detail = _details(grid)
    is_screen = np.array([bool(each.get("screen")) for each in details])[detail] & scored
    weight = np.array([_weight(each) for each in details])[detail]

    def spread(cells: Any, gap: object) -> dict[str, Any]:
        table = np.full((len(metric), len(first)), gap, dtype=cells.dtype)
        table[metric.index, row] = cells
        return dict(zip(metric.names, table, strict=True))

    failed = status.among(["error"])
    is_ours = {"item", "signature", "rater"} <= grid.columns.keys()
    return Results(
        grid.file,
        Names(task.names, task.index[first]),
        Names(system.names, system.index[first]),
        Names(seed.names, seed.index[first]),
        values=spread(value, np.nan),
        weights=spread(weight, 1.0) if (weight != 1).any() else {},
        signatures=spread(grid.names("signature").texts(), "") if "signature" in grid.columns else {},
        errors=Counter(zip(system.texts()[failed], metric.texts()[failed], strict=True)),
        screens=frozenset(metric.texts()[is_screen]),
        percentages=frozenset(metric.names if is_ours else ()),
    )


def _occurrence(key: Any) -> Any:
    """How many earlier rows have the same key."""
    order = np.argsort(key, kind="stable")
    earlier = np.empty_like(key)
    earlier[order] = np.arange(len(key)) - np.searchsorted(key[order], key[order])
    return earlier


def _details(grid: Grid) -> tuple[list[dict[str, Any]], Any]:
    texts = grid.names("detail" if "detail" in grid.columns else None)
    return [_detail(text) for text in texts.names], texts.index


def _detail(text: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(detail := json.loads(text), dict):
            return detail
    return {}


def _weight(detail: dict[str, Any]) -> float:
    """Some metrics pool their counts over reports, and `score` weights those reports' totals in the same way."""
    with suppress(TypeError, ValueError):
        return float(detail.get("pooled_weight", 1))
    return 1.0
