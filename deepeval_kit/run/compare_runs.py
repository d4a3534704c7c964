"""Two runs as one set of results, whether they may be mixed, and the gate on regressions."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.result_tables.grid import Names
from deepeval_kit.core.result_tables.results import Results, excluded_rows
from deepeval_kit.stats.comparison.results import Comparison, Gate


def join_runs(now: Results, before: Results) -> tuple[Results, list[tuple[str, str]]]:
    """The earlier run's systems are marked `(before)`, and each is paired with its later self."""
    earlier = {name: f"{name} (before)" for name in before.system.names}
    pairs = [(name, earlier[name]) for name in now.system.names if name in earlier]
    if len(now.system) == len(before.system) == 1:
        pairs = [(now.system.names[0], earlier[before.system.names[0]])]
    metrics = tuple(name for name in now.metrics if name in before.values)
    if not pairs or not metrics:
        message = f"it shares no {'metric' if pairs else 'system'} with {now.source}"
        raise InputError(Problem(before.source, message, "Use the same names in both runs."))
    before = replace(before, system=Names(tuple(earlier.values()), before.system.index))

    def names(first: Names, second: Names) -> Names:
        return Names.of(np.concatenate([first.texts(), second.texts()]))

    def columns(first: Mapping[str, Any], second: Mapping[str, Any], gap: object) -> dict[str, Any]:
        gaps = [np.full(len(run.task.index), gap) for run in (now, before)]
        return {
            name: np.concatenate([first.get(name, gaps[0]), second.get(name, gaps[1])]) for name in {**first, **second}
        }

    lost = [name for name in before.metrics if name not in now.metrics]
    joined = replace(
        now,
        task=names(now.task, before.task),
        system=names(now.system, before.system),
        seed=names(now.seed, before.seed),
        values=columns(now.values, before.values, np.nan),
        weights=columns(now.weights, before.weights, 1.0),
        signatures=columns(now.signatures, before.signatures, ""),
        metrics=(*metrics, *lost),
        attributes=before.attributes | now.attributes,
        exclusions=now.exclusions + tuple(replace(entry, system=earlier[entry.system]) for entry in before.exclusions),
        errors=now.errors + Counter({(earlier[system], name): n for (system, name), n in before.errors.items()}),
        screens=now.screens | before.screens,
        notes=now.notes + before.notes,
    )
    return joined, pairs


def check_signatures(results: Results, insisted: bool) -> Results:
    """Rows of one task must have been scored in the same way."""
    valid = ~excluded_rows(results.task, results.system, results.exclusions)
    problems = []
    for metric in (name for name in results.metrics if name in results.signatures):
        rows = valid & np.isfinite(results.values[metric]) & (results.signatures[metric] != "")
        signed, task = Names.of(results.signatures[metric][rows]), results.task.index[rows]
        kinds = np.bincount(np.unique(task * len(signed) + signed.index) // max(len(signed), 1))
        if mixed := int((kinds > 1).sum()):
            first, second, *_ = dict.fromkeys(signed.texts()[task == kinds.argmax()])
            message = f"{metric} was scored in different ways on {mixed:,} of the tasks, such as {first} and {second}"
            remedy = "Score them again in one run, or insist with --mix-signatures."
            problems.append(Problem(results.source, message, remedy))
    if problems and not insisted:
        raise InputError(*problems)
    return replace(results, notes=results.notes + tuple(f"Signatures are mixed: {each.message}." for each in problems))


def regression_gate(comparison: Comparison, earlier_systems: Sequence[str]) -> Gate:
    """Scores that have gone missing fail it too, as does having nothing to look at."""
    pairs = [pair for pair in comparison.pairs if comparison.systems[pair.b][pair.metric].n]
    reasons = tuple(pair.sentence for pair in pairs if pair.verdict == "worse" or not pair.n)
    paired = {pair.b for pair in comparison.pairs}
    reasons += tuple(f"{name} has no results in the later run." for name in earlier_systems if name not in paired)
    return Gate(not reasons, reasons) if pairs else Gate(False, ("There is no pair of systems to compare.",))
