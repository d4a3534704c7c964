"""Cost against success."""

from dataclasses import replace

import numpy as np

from deepeval_kit.core.result_tables import roles
from deepeval_kit.core.result_tables.grid import Mask, find_name
from deepeval_kit.core.result_tables.results import Results
from deepeval_kit.stats.arrays import group_sums, renumbered
from deepeval_kit.stats.comparison.results import Efficiency
from deepeval_kit.stats.comparison.runs import Runs, runs_by_system

_USUAL_KS = (1, 2, 3, 4, 5, 8, 10, 20, 50, 100)


def efficiencies(results: Results, valid: Mask, solved: str | None) -> dict[str, Efficiency]:
    """`solved` is a column of 0/1 outcomes."""

    def runs(column: str | None, rows: Mask = valid) -> dict[str, Runs]:
        return runs_by_system(results, results.values[column], rows) if column else {}

    costs, solves = runs(results.cost), runs(solved)
    turns, tokens = (runs(find_name(results.values, usual)) for usual in (roles.TURNS, roles.TOKENS))
    spent, won = {}, {}
    if results.cost and solved:
        # A solve whose cost is unknown would look free.
        both = valid & np.isfinite(results.values[results.cost]) & np.isfinite(results.values[solved])
        spent, won = runs(results.cost, both), runs(solved, both)
    return {
        name: Efficiency(
            costs[name].mean() if costs else None,
            *(_cost_per_solved(spent[name], won[name]) if spent else (None, None)),
            solved=round(float(solves[name].value.sum())) if solves else None,
            turns=turns[name].mean() if turns else None,
            tokens=tokens[name].mean() if tokens else None,
            pass_at_k=pass_at_k(solves[name]) if solves else {},
        )
        for name in results.system.names
    }


def pass_at_k(runs: Runs) -> dict[int, float]:
    """The unbiased estimate, for each k up to the fewest seeds that any task has."""
    if not len(runs.value):
        return {}
    task = renumbered(runs.task)
    tries, failures = np.bincount(task), group_sums(task, 1 - runs.value)
    all_fail, chances = np.ones(len(tries)), {}
    for k in range(1, min(int(tries.min()), _USUAL_KS[-1]) + 1):
        all_fail = all_fail * np.maximum(failures - k + 1, 0) / (tries - k + 1)
        if k in _USUAL_KS or k == tries.min():
            chances[k] = 1 - float(all_fail.mean())
    return chances


def with_frontier(systems: dict[str, Efficiency], quality: dict[str, float | None]) -> dict[str, Efficiency]:
    """A system is on the frontier unless another is as cheap and as good, and not merely equal."""
    points = {
        name: (round(own.cost_per_run, 10), round(score, 10))
        for name, own in systems.items()
        if own.cost_per_run is not None and (score := quality.get(name)) is not None
    }
    beaten = {
        name: any(other != own and other[0] <= own[0] and other[1] >= own[1] for other in points.values())
        for name, own in points.items()
    }
    return {
        name: replace(own, on_frontier=not beaten[name]) if name in beaten else own for name, own in systems.items()
    }


def _cost_per_solved(cost: Runs, solved: Runs) -> tuple[float | None, float | None]:
    """Pooled, and as the mean of the seeds' ratios, which a seed with no solve leaves undefined."""
    seed = renumbered(cost.seed)
    spent, solves = group_sums(seed, cost.value), group_sums(seed, solved.value)
    if not solves.any():
        return None, None
    return float(spent.sum() / solves.sum()), float((spent / solves).mean()) if solves.all() else None
