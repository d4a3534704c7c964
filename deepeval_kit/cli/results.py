"""Prints an evaluation: a table for each system, then what the reader must know to trust it."""

import shlex
from collections import defaultdict
from collections.abc import Iterator

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from deepeval_kit.cli.evidence import one_line, tally_text
from deepeval_kit.cli.terminal import (
    SCREEN_NOTE,
    Exit,
    counted,
    dollars,
    harmless,
    say,
    say_json,
    say_wrapped,
    tell,
    usage_text,
)
from deepeval_kit.core.score import PANEL
from deepeval_kit.run.results import Evaluation, MetricResult, SystemResult

_MOST_REASONS = 5
_WIDTH_OF_A_LOG = 140


def report(evaluation: Evaluation, as_json: bool) -> Exit:
    """Print the evaluation and return the command's exit code."""
    if as_json:
        say_json(evaluation.as_json())
    elif evaluation.dry_run:
        _print_estimate(evaluation)
    else:
        _print_results(evaluation)
    for job in evaluation.batches:
        done = "" if job.done is None else f", {job.done:,} done"
        name = f"Batch job {job.id}" if job.id else "A batch job"
        cost = f", at most {dollars(job.cost_ceiling)}" if job.cost_ceiling else ""
        tell(f"{name} for {job.judge}: {job.status.replace('_', ' ')}, {counted(job.requests, 'request')}{done}{cost}.")
    if evaluation.pending:
        tell(
            f"Not finished: {counted(evaluation.pending, 'score')} pending. A batch job can take up to 24 hours. "
            "Repeat the command to collect the replies, or add --wait."
        )
    for reason in evaluation.halted:
        tell(f"Stopped early: {reason}.")
    for failure in evaluation.gate_failures:
        tell(f"Gate failed: {failure}.")
    if evaluation.gate_failures:
        return Exit.GATE_FAILED
    return Exit.ERROR_ROWS if evaluation.errors or evaluation.pending else Exit.DONE


def _print_estimate(evaluation: Evaluation) -> None:
    say(f"Dry run of {counted(sum(system.reports for system in evaluation.systems.values()), 'report')}. Estimates:")
    for name, judge in evaluation.judges.items():
        say(f"  {name}: {usage_text(judge.usage)}")
    if len(evaluation.judges) > 1:
        say(f"  in all: {usage_text(evaluation.usage)}")
    if evaluation.cost_ceiling:
        say(f"With no help from the provider's cache and the longest replies: {dollars(evaluation.cost_ceiling)}.")
    say("Stored judgements and re-asks are not counted. Nothing was sent or saved.")


def _print_results(evaluation: Evaluation) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _WIDTH_OF_A_LOG
    for name, system in evaluation.systems.items():
        counts = f"{counted(system.reports, 'report')}, {system.missing} missing, {counted(system.errors, 'error')}"
        counts += f", {system.pending:,} pending" if system.pending else ""
        console.print(Text.assemble((harmless(name), "bold"), f": {counts}, cost {dollars(system.usage.cost)}"))
        console.print(_table(system))
        say()
    for line in _footnotes(evaluation):
        say_wrapped(line)
    if evaluation.pending:
        return
    first = next((total for total in evaluation.totals if total.status != "skipped"), evaluation.totals[0])
    command = shlex.join(["explain", "--db", str(evaluation.db), "--system", first.system, "--task", first.task])
    say(f"See the evidence for a report with:\n  deepeval-kit {command}")


def _table(system: SystemResult) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=True, header_style="none")
    table.add_column("metric", overflow="fold")
    for heading in ("score", "n", "skipped", "errors"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("notes")
    for metric, result in system.metrics.items():
        table.add_row(*_cells(metric, result))
        for name, category in result.categories.items():
            table.add_row(Text(harmless(f"  - {one_line(name)}")), f"{category.mean:.1f}", str(category.n))
        if len(system.raters) > 1:
            for rater, own in system.raters.items():
                table.add_row(*_cells(f"  {rater}", own[metric]), style="dim")
    return table


def _cells(label: str, result: MetricResult) -> list[Text]:
    mean = "-" if result.mean is None else f"{result.mean:.1f}"
    cells = (harmless(label), mean, result.n, result.skipped, result.errors, "; ".join(_notes(result)))
    return [Text(str(cell)) for cell in cells]


def _notes(result: MetricResult) -> Iterator[str]:
    facts = result.facts
    if result.pending:
        yield f"{result.pending:,} pending"
    if result.screen:
        yield "screen"
    if 0 < result.n < result.skipped + result.errors + result.pending:
        yield "most reports are not in this mean"
    if facts.get("answered") != facts.get("items"):
        yield f"{facts['answered']:,} of {facts['items']:,} items"
    if "blocked_rate" in facts:
        yield f"{facts['blocked_rate']:.1%} of items rest on the blocked source"
    if "per_1000_words" in facts:
        yield f"{facts['per_1000_words']:.2f} per 1,000 words"
    if facts.get("citations"):
        yield tally_text(facts)
    elif "share_checked" in facts:
        yield f"{facts['share_checked']:.0%} checked"
    if "wins" in facts:
        yield f"{facts['wins']} won, {facts['ties']} tied, {facts['losses']} lost"
    if "share_flipped" in facts:
        yield f"{facts['share_flipped']:.0%} flip with order"
    if facts.get("disputed_items"):
        yield f"judges differ on {counted(facts['disputed_items'], 'item')}"
    elif facts.get("disputed_reports"):
        yield f"judges differ on {counted(facts['disputed_reports'], 'report')}"
    if "empty_reports" in facts:
        yield f"{facts['empty_reports']} empty"


def _footnotes(evaluation: Evaluation) -> Iterator[str]:
    yield "Scores run from 0 to 100, higher is better; n counts the reports scored. Cost is this run's."
    if any(total.value is not None and total.value < 0 for total in evaluation.totals):
        yield "Some reports score below 0: their faults outweigh their credit, and their metric does not clip them."
    if any(result.screen for system in evaluation.systems.values() for result in system.metrics.values()):
        yield SCREEN_NOTE
    yield from _reasons(evaluation, "skipped", "Skipped")
    yield from _reasons(evaluation, "error", "Error")
    for name, judge in evaluation.judges.items():
        yield f"Judge {name}: {usage_text(judge.usage)}."
        if judge.share_not_found is not None:
            counts = f"{judge.quotes_not_found:,} of {judge.quotes_given:,}"
            yield f"  Quotes that were not found: {counts} ({judge.share_not_found:.1%})."


def _reasons(evaluation: Evaluation, status: str, label: str) -> Iterator[str]:
    """Each reason once, the commonest first. With a panel, skips are the panel's and errors its members'."""
    has_panel = len(evaluation.judges) > 1
    metrics: defaultdict[str, list[str]] = defaultdict(list)
    for total in evaluation.totals:
        if total.detail.get("pending"):
            continue
        if total.status == status and (total.rater == PANEL) == (has_panel and status == "skipped"):
            who = f"{total.rater}: " if has_panel and status == "error" else ""
            metrics[who + total.detail["reason"]].append(total.metric)
    reasons = sorted(metrics, key=lambda reason: -len(metrics[reason]))
    for reason in reasons[:_MOST_REASONS]:
        where = ", ".join(dict.fromkeys(metrics[reason]))
        yield f"{label} ({len(metrics[reason]):,} in {where}): {reason.rstrip('.')}."
    if len(reasons) > _MOST_REASONS:
        yield f"{label}: {len(reasons) - _MOST_REASONS} more reasons are in `deepeval-kit export`."
