"""Rows that cannot all be right. The checks count them, and pass no judgement on the cause."""

import re
from collections.abc import Iterator, Mapping

import numpy as np

from deepeval_kit.core.files.names import plain_name
from deepeval_kit.core.result_tables import roles
from deepeval_kit.core.result_tables.grid import Mask
from deepeval_kit.core.result_tables.results import Results
from deepeval_kit.stats.arrays import Floats
from deepeval_kit.stats.comparison.results import Finding
from deepeval_kit.stats.correction import Bounds

Check = tuple[str, str, Mask]

_SHARE = re.compile(r"(^|_)(acc|accuracy|recall|precision|f1)(_|$)")
# Shares are commonly saved to four decimals.
_ROUNDING = 1e-4
_PART_OF_A_FILE = 0.01


def check_integrity(results: Results, valid: Mask, ranges: Mapping[str, Bounds]) -> tuple[Finding, ...]:
    columns = {plain_name(name): values for name, values in results.values.items()}
    with np.errstate(invalid="ignore"):
        checks = [*_cells(results, ranges), *_localization(columns), *_spending(columns)]
    faults = [rows & valid for name, _, rows in checks if not name.startswith("missing:")]
    if sum(bool(rows.any()) for rows in faults) > 1:
        checks.append(("any", "any of these holds, gaps aside", np.logical_or.reduce(faults)))
    findings = [_finding(results, name, description, rows & valid) for name, description, rows in checks]
    return tuple(finding for finding in (*findings, _absent_runs(results)) if finding)


def _cells(results: Results, ranges: Mapping[str, Bounds]) -> Iterator[Check]:
    key = (results.task.index * len(results.system) + results.system.index) * len(results.seed) + results.seed.index
    repeated = np.ones(len(key), dtype=bool)
    repeated[np.unique(key, return_index=True)[1]] = False
    yield "duplicate_rows", "repeats a task, system and seed (averaged)", repeated
    for name in dict.fromkeys(filter(None, (*results.metrics, results.cost, results.solved, *ranges))):
        values = results.values[name]
        yield f"missing:{name}", f"{name} has no value", np.isnan(values) & ~repeated
        low, high = ranges.get(name) or _range(name, values, name in results.percentages, name == results.solved)
        yield f"out_of_range:{name}", f"{name} is out of range", np.isinf(values) | (values < low) | (values > high)


def _range(name: str, values: Floats, is_percentage: bool, is_outcome: bool) -> Bounds:
    if is_percentage:
        return -np.inf, 100 + _ROUNDING  # Penalties can take a checklist below zero.
    if is_outcome or _SHARE.search(plain_name(name)):
        is_out_of_100 = (values > 1).sum() > ((values > 0) & (values <= 1)).sum()
        return 0, (100 if is_out_of_100 else 1) + _ROUNDING
    return (0 if roles.is_spent(name) else -np.inf), np.inf


def _localization(columns: Mapping[str, Floats]) -> Iterator[Check]:
    accuracy, recall = (
        {int(found[1]): own for name, own in columns.items() if (found := re.fullmatch(rf"{stem}_(?:at_)?(\d+)", name))}
        for stem in ("acc", "recall")
    )
    if ks := accuracy.keys() & recall.keys():
        rows = [((accuracy[k] > 0) != (recall[k] > 0)) & ~np.isnan(accuracy[k] + recall[k]) for k in ks]
        yield "acc_contradicts_recall", "acc@k disagrees with recall@k", np.logical_or.reduce(rows)
    rank, gold = columns.get("first_gold_rank"), columns.get("n_gold")
    if rank is not None and accuracy:
        rows = [((own > 0) != (rank <= k)) & ~np.isnan(own) for k, own in accuracy.items()]
        yield "acc_contradicts_first_gold_rank", "acc@k disagrees with the first rank", np.logical_or.reduce(rows)
    if rank is not None and "n_surfaced" in columns:
        yield "rank_exceeds_n_surfaced", "the first rank exceeds the paths surfaced", rank > columns["n_surfaced"]
    if gold is not None and recall:
        rows = [_is_fractional(own, gold) for own in recall.values()]
        yield "recall_times_n_gold_not_integer", "recall@k times gold files is not whole", np.logical_or.reduce(rows)
    if gold is not None and "edit_recall" in columns:
        edited = _is_fractional(columns["edit_recall"], gold)
        yield "edit_recall_times_n_gold_not_integer", "edit recall times gold files is not whole", edited


def _is_fractional(share: Floats, whole: Floats) -> Mask:
    count = share * whole
    fractional: Mask = np.abs(count - count.round()) > np.maximum(_PART_OF_A_FILE, _ROUNDING * whole)
    return fractional


def _spending(columns: Mapping[str, Floats]) -> Iterator[Check]:
    if {"cost_usd", "total_cost_usd"} <= columns.keys():
        below = columns["total_cost_usd"] < columns["cost_usd"] - _ROUNDING
        yield "total_cost_below_cost", "the total cost is below the cost", below
    for name, description in (("resolved", "resolved"), ("modified_files", "files are modified")):
        if {name, "patch_bytes"} <= columns.keys():
            rows = (columns[name] > 0) & (columns["patch_bytes"] == 0)
            yield f"{name}_with_empty_patch", f"{description} with an empty patch", rows


def _finding(results: Results, check: str, description: str, rows: Mask) -> Finding | None:
    if not rows.any():
        return None
    counts = np.bincount(results.seed.index[rows], minlength=len(results.seed)).tolist()
    task, system, seed = (own.names[own.index[rows.argmax()]] for own in (results.task, results.system, results.seed))
    by_seed = dict(zip(results.seed.names, counts, strict=True))
    return Finding(check, description, sum(counts), by_seed, f"task {task}, system {system}, seed {seed}")


def _absent_runs(results: Results) -> Finding | None:
    """A system is expected to have every task in each seed that it has at all."""
    tasks, seeds = len(results.task), len(results.seed)
    series = results.system.index * seeds + results.seed.index
    present, sizes = np.unique(np.unique(series * tasks + results.task.index) // tasks, return_counts=True)
    if (sizes == tasks).all():
        return None
    counts = np.bincount(present % seeds, tasks - sizes, seeds).astype(int).tolist()
    short = int(present[sizes.argmin()])
    task = results.task.names[np.setdiff1d(np.arange(tasks), results.task.index[series == short])[0]]
    example = f"task {task}, system {results.system.names[short // seeds]}, seed {results.seed.names[short % seeds]}"
    by_seed = dict(zip(results.seed.names, counts, strict=True))
    return Finding("absent_runs", "a system has no row for a task", sum(counts), by_seed, example)
