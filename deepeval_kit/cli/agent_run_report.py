"""Prints what `agent run` found."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from deepeval_kit.cli.calibrate_layout import figure, table
from deepeval_kit.cli.terminal import Exit, counted, say, say_json, say_wrapped, tell
from deepeval_kit.run.agent_rows import RollUp, RunResult, roll_up
from deepeval_kit.run.agent_run_results import AgentRuns
from deepeval_kit.run.defaults import DEFAULT_DB

_COLUMNS = {"earned": "earned", "composite": "composite", "l0": "L0", "l1": "L1", "l2": "L2"}
_MOST_REASONS = 5


def report(runs: AgentRuns, keep: Path | None, as_json: bool) -> Exit:
    if as_json:
        say_json(runs.as_json())
        for line in _failures(runs.errors, "Error, not scored", lambda run: run.fault):
            tell(line)
    else:
        for system in runs.systems:
            _print_system(runs, system)
        if len(runs.systems) > 1:
            ranked = sorted(runs.systems, key=lambda name: _rank(runs.overall(name)))
            table(["", *_COLUMNS.values(), "runs"], [_row(name, runs.overall(name)) for name in ranked])
            say()
        for line in _footnotes(runs, keep):
            say_wrapped(line)
    return Exit.ERROR_ROWS if runs.errors else Exit.DONE


def _print_system(runs: AgentRuns, system: str) -> None:
    overall, rows = runs.overall(system), []
    for domain, means in overall.domains.items():
        rows.append(_row(domain, means))
        tasks = (own for own in runs.by_task(system) if own[0].domain == domain)
        # With several arms, a line for each task would bury the comparison.
        rows += [_row(f"- {own[0].id}", roll_up(own)) for own in tasks if len(runs.systems) == 1]
    say(system)
    table(["", *_COLUMNS.values(), "runs"], [*rows, _row("overall", overall)])
    own = runs.systems[system]
    for line in (
        *_failures([run for run in own if run.fault], "Error, not scored", lambda run: run.fault),
        *_failures([run for run in own if run.crashed], "Crashed, scored 0", lambda run: run.crashed),
    ):
        say_wrapped(f"  {line}")
    if untraced := sum(not run.fault and not run.crashed and "format" not in run.metrics for run in own):
        remedy = "Have the agent write one to {trace}."
        say_wrapped(f"  {counted(untraced, 'run')} left no trace, so L1 and L2 add nothing to `earned`. {remedy}")
    say()


def _rank(means: RollUp) -> float:
    return -((means.composite if means.earned is None else means.earned) or 0)


def _row(name: str, means: RollUp) -> list[str]:
    return [name, *(figure(getattr(means, metric), ".1f") for metric in _COLUMNS), str(means.runs)]


def _failures(runs: Sequence[RunResult], label: str, reason_of: Callable[[RunResult], str]) -> Iterator[str]:
    by_reason: dict[str, list[RunResult]] = {}
    for run in runs:
        by_reason.setdefault(" ".join(reason_of(run).split()), []).append(run)
    for reason, (first, *others) in list(by_reason.items())[:_MOST_REASONS]:
        yield f"{label}: {first.id}, seed {first.seed}{f' and {len(others)} more' if others else ''}: {reason}"
    if len(by_reason) > _MOST_REASONS:
        yield f"{label}: {counted(len(runs), 'run')} in all. --json has every reason."


def _footnotes(runs: AgentRuns, keep: Path | None) -> Iterator[str]:
    if any(run.earned is not None for run in runs.runs):
        yield (
            "Rank by `earned`: `composite` also credits tidy work that achieves nothing. "
            "Overall is the mean of domains."
        )
    if any(run.earned is None and not run.fault for run in runs.runs):
        yield "A task with no validators has no L0 or `earned`. Its `composite` does not say whether the work is right."
    if reused := len(runs.runs) - runs.started:
        rescored = f", {runs.rescored} of them scored again under changed rules" if runs.rescored else ""
        which = "--rerun crashes, or all," if any(run.crashed for run in runs.runs) else "--rerun all"
        yield f"{counted(reused, 'run')} came from the database{rescored}. {which} does them again."
    if runs.isolated and any(run.crashed for run in runs.runs):
        yield "If the agent crashed for want of its own files or credentials, let them in with --allow."
    if keep and runs.started:
        yield f"The workspaces are in {keep}."
    db = "" if runs.db == DEFAULT_DB else f" --db {shlex.quote(str(runs.db))}"
    commands = ["view", "explain", *(["compare"] if len(runs.systems) > 1 else [])]
    yield f"Saved in {runs.db}. Next: {', '.join(f'`deepeval-kit {command}{db}`' for command in commands)}."
