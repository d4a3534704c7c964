"""What a comparison of agents' runs adds: their spending, `earned` first, and the mean of the domains."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from deepeval_kit.core.result_tables.grid import Grid, find_name
from deepeval_kit.core.result_tables.results import Results
from deepeval_kit.core.result_tables.roles import is_spent
from deepeval_kit.core.score import RULES
from deepeval_kit.stats.comparison.results import Comparison
from deepeval_kit.store.database import Database

DOMAIN = "domain"

_FACTS = ("cost_usd", "tool_calls", "tokens", "seconds", "solved")
_HEADLINES = ("earned", "composite", "l0", "l1", "l2", "resolved", "acc@5", "cited_urls_seen")
_SPENDING = """
    SELECT task, system, seed, json_extract(metrics, '$.cost'), json_extract(metrics, '$.tool_calls'),
        json_extract(metrics, '$.input_tokens') + json_extract(metrics, '$.output_tokens'),
        json_extract(metrics, '$.seconds'), value > 100 - 1e-9
    FROM agent_runs JOIN current_scores USING (task, system, seed)
    WHERE metric = 'l0' AND item = '' AND rater = ? AND status != 'error'
"""


def spending_rows(database: Database) -> Iterator[tuple[Any, ...]]:
    """In the score table's columns. A run is solved if its L0 is 100."""
    for row in database.read(_SPENDING, [RULES]):
        for name, value in zip(_FACTS, row[3:], strict=True):
            if value is not None:
                yield *row[:3], name, "", RULES, value, "ok", "{}", ""


def one_kind(grid: Grid, rater: str | None, metrics: Sequence[str]) -> tuple[Grid, tuple[str, ...]]:
    """Of a database with both, the reports are compared unless the rater or the metrics are the agents'."""
    of_agents = grid.names("rater").among([RULES])
    if of_agents.all() or not of_agents.any():
        return grid, ()
    if rater:
        return grid.where(of_agents if rater == RULES else ~of_agents), ()
    own = grid.where(of_agents).names("metric").names
    if metrics and all(find_name(own, [name]) for name in metrics):
        return grid.where(of_agents), ()
    return grid.where(~of_agents), (f"The database also holds agents' runs. Compare those with --rater {RULES}.",)


def attributes_for(grid: Grid, attributes: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    """Without those that only the other kind of task has."""
    tasks = set(grid.names("task").names)
    return {name: by_task for name, by_task in attributes.items() if tasks & by_task.keys()}


def as_agent_results(results: Results, *, metrics_were_chosen: bool, solved_was_chosen: bool) -> Results:
    """Spending and the many figures of localization are tested only on request, since each test weakens the rest."""
    headlines = () if metrics_were_chosen else tuple(name for name in _HEADLINES if name in results.metrics)
    others = ", ".join(name for name in results.metrics if headlines and name not in (*headlines, "solved"))
    return replace(
        results,
        metrics=headlines or results.metrics,
        notes=results.notes + (f"--metrics also takes {others}.",) * bool(others),
        solved=results.solved if solved_was_chosen or "solved" not in results.values else "solved",
        percentages=frozenset(name for name in results.percentages if name not in _FACTS and not is_spent(name)),
    )


def has_domains(results: Results) -> bool:
    domains = results.attributes.get(DOMAIN, {})
    return results.rater == RULES and len({domains.get(task) for task in results.task.names}) > 1


def with_agent_notes(comparison: Comparison, results: Results) -> Comparison:
    notes = []
    if has_domains(results):
        note = "Means here are over tasks. `agent run` gives the mean of the domains, which weighs each domain alike"
        notes.append(f"{note}{_means_of_domains(comparison)}.")
    if {"earned", "composite"} <= comparison.metrics.keys():
        notes.append("Rank by earned: composite gives up to 60 to a run that achieves nothing.")
    if any(own.turns is not None for own in comparison.efficiency.values()):
        notes.append("Turns are tool calls." + " A run is solved if its l0 is 100." * (results.solved == "solved"))
    return replace(comparison, notes=(*notes, *comparison.notes))


def _means_of_domains(comparison: Comparison) -> str:
    metric, figures = next(iter(comparison.metrics)), []
    for system in comparison.systems:
        means = [own[system][metric].mean for own in comparison.breakdowns.get(DOMAIN, {}).values()]
        if known := [mean for mean in means if mean is not None]:
            figures.append(f"{system} {fmean(known):.1f}")
    return f". On {metric} that is {', '.join(figures)}" if figures else ""
