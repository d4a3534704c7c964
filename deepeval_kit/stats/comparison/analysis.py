"""The whole comparison, from results alone."""

import math
from dataclasses import replace
from itertools import combinations

import numpy as np

from deepeval_kit.core.result_tables.grid import Mask, Names
from deepeval_kit.core.result_tables.results import Results, excluded_rows
from deepeval_kit.core.result_tables.roles import is_spent
from deepeval_kit.stats.arrays import Floats
from deepeval_kit.stats.comparison.efficiency import efficiencies, with_frontier
from deepeval_kit.stats.comparison.integrity import check_integrity
from deepeval_kit.stats.comparison.ledger import summarise_ledger
from deepeval_kit.stats.comparison.pairs import conclude, measure_pair
from deepeval_kit.stats.comparison.results import Comparison, Metric, Standing
from deepeval_kit.stats.comparison.rules import Rules
from deepeval_kit.stats.comparison.runs import Runs, runs_by_system
from deepeval_kit.stats.comparison.standings import standing, with_failures, with_ranks
from deepeval_kit.stats.comparison.wording import methods
from deepeval_kit.stats.correction import Bounds

BLANK = "(blank)"


def analyse(results: Results, rules: Rules) -> Comparison:
    excluded = excluded_rows(results.task, results.system, results.exclusions)
    valid, names = ~excluded, results.system.names
    metrics = {name: _metric(results, name, valid, rules) for name in results.metrics}
    runs = {name: runs_by_system(results, results.values[name], valid, results.weights.get(name)) for name in metrics}
    measured = []
    for name, metric in metrics.items():
        means = {system: own.task_means() for system, own in runs[name].items()}
        wanted = combinations(names, 2) if rules.pairs is None else rules.pairs
        measured += [measure_pair(a, b, name, metric, means, rules) for a, b in wanted]
    pairs = conclude(measured, metrics, rules)
    standings = {
        name: with_ranks(
            _standings(results, name, metric, runs[name], excluded, rules), [p for p in pairs if p.metric == name]
        )
        for name, metric in metrics.items()
    }
    solved = results.solved if results.solved and _is_binary(results.values[results.solved][valid]) else None
    quality = next((name for name in (solved, *metrics) if name in metrics and not metrics[name].lower_is_better), None)
    scores = {system: own.mean for system, own in standings[quality].items()} if quality else {}
    has_value = valid & np.logical_or.reduce([np.isfinite(results.values[name]) for name in metrics])
    cells = np.unique((results.task.index * len(names) + results.system.index)[has_value])
    return Comparison(
        systems={system: {name: standings[name][system] for name in metrics} for system in names},
        pairs=pairs,
        metrics=metrics,
        tasks=len(results.task),
        common_tasks=int((np.bincount(cells // len(names)) == len(names)).sum()),
        runs=int(valid.sum()),
        seeds=results.seed.names,
        efficiency=with_frontier(efficiencies(results, valid, solved), scores),
        quality=quality,
        breakdowns={attribute: _breakdown(results, attribute, metrics, runs, rules) for attribute in rules.by},
        exclusions=summarise_ledger(results, int(excluded.sum())),
        integrity=check_integrity(results, valid, rules.ranges),
        methods=methods(len(names), len(results.task), len(results.seed), len(results.exclusions), metrics, rules),
        rater=results.rater,
        notes=results.notes,
    )


def _metric(results: Results, name: str, valid: Mask, rules: Rules) -> Metric:
    is_ours = name in results.percentages
    is_cost = not is_ours and (name == results.cost or is_spent(name))
    binary = not is_ours and not is_cost and _is_binary(results.values[name][valid])
    return Metric(rules.lower_is_better.get(name, is_cost), binary, name in results.screens)


def _is_binary(values: Floats) -> bool:
    return bool(((values == 0) | (values == 1) | ~np.isfinite(values)).all())


def _bounds(results: Results, name: str) -> Bounds:
    values = results.values[name]
    is_capped = name in results.percentages and not (values > 100).any()
    return -math.inf if (values < 0).any() else 0.0, 100.0 if is_capped else math.inf


def _standings(
    results: Results, name: str, metric: Metric, runs: dict[str, Runs], excluded: Mask, rules: Rules
) -> dict[str, Standing]:
    scored = [np.unique(own.task) for own in runs.values() if len(own.task)]
    is_common = np.bincount(np.concatenate([*scored, np.zeros(0, np.intp)]), minlength=len(results.task)) == len(scored)
    bounds, standings = _bounds(results, name), {}
    for index, (system, own) in enumerate(runs.items()):
        as_failures = None
        if results.exclusions and not metric.lower_is_better and len(own.task):
            failed = np.unique(results.task.index[excluded & (results.system.index == index)])
            as_failures = with_failures(own, failed, np.unique(own.seed))
        standings[system] = replace(
            standing(own, metric, bounds, results.seed.names, rules),
            errors=results.errors[system, name],
            on_common_tasks=own.where(is_common[own.task]).mean(),
            exclusions_as_failures=as_failures,
        )
    return standings


def _breakdown(
    results: Results, attribute: str, metrics: dict[str, Metric], runs: dict[str, dict[str, Runs]], rules: Rules
) -> dict[str, dict[str, dict[str, Standing]]]:
    strata = Names.of(results.attributes[attribute].get(task) or BLANK for task in results.task.names)
    bounds = {name: _bounds(results, name) for name in metrics}

    def within(stratum: int, own: Runs, name: str) -> Standing:
        kept = own.where(strata.index[own.task] == stratum)
        return standing(kept, metrics[name], bounds[name], results.seed.names, rules)

    return {
        value: {
            system: {name: within(at, runs[name][system], name) for name in metrics} for system in results.system.names
        }
        for at, value in sorted(enumerate(strata.names), key=lambda entry: entry[1])
    }
