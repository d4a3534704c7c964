"""Prints what probes found: a table for each judge, the same in words, and examples of misses."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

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
from deepeval_kit.core.call import Usage
from deepeval_kit.reports.probes.trials import Trial
from deepeval_kit.run.probe_results import ProbeResult, Probing, Rate

_WIDTH_OF_A_LOG = 140
_MOST_REASONS = 5
_LEGEND = (
    "`moved` counts falls where the score should fall, changes where it should stay, and rises where it should not "
    "rise. `noise` counts the same when those reports are asked again unchanged, or for `deletion` with other "
    "passages deleted. Ranges are 95% intervals. "
    "Passing shows that a judge reacts to plain changes, not that it agrees with people: `calibrate` measures that."
)
_LEFT_OUT = {"inapplicable": "Did not apply", "skipped": "Skipped", "error": "Error"}


def report(probing: Probing, examples: int, as_json: bool) -> Exit:
    """Print the outcome and return the command's exit code."""
    if as_json:
        say_json(probing.as_json())
    elif probing.dry_run:
        print_estimate(f"probes on {counted(probing.reports, 'report')}", probing.judges, probing.cost_ceiling)
    else:
        for judge in probing.judges:
            _print_judge(probing, judge, examples)
        say_wrapped(_LEGEND)
    for reason in probing.halted:
        tell(f"Stopped early: {reason}.")
    if probing.errors:
        tell(f"{counted(probing.errors, 'trial')} failed, and no rate counts them. Repeat the command to retry.")
    return Exit.ERROR_ROWS if probing.errors else Exit.DONE


def print_estimate(work: str, usages: Mapping[str, Usage], ceiling: float | None) -> None:
    """A dry run's outcome. `usages` is by judge."""
    say(f"Dry run of {work}. Estimates:")
    for name, usage in usages.items():
        say(f"  {name}: {usage_text(usage)}")
    if ceiling:
        say(f"With no help from the provider's cache and the longest replies: {dollars(ceiling)}.")
    say("Stored judgements and re-asks are not counted. No judge was called.")


def _print_judge(probing: Probing, judge: str, examples: int) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _WIDTH_OF_A_LOG
    results = [result for result in probing.results if result.judge == judge and result.n]
    trials = [trial for trial in probing.trials if trial.judge == judge]
    queries = "1 query" if probing.queries == 1 else f"{probing.queries:,} queries"
    sample = f"{counted(probing.reports, 'report')} on {queries}, {usage_text(probing.judges[judge])}"
    console.print(Text.assemble((harmless(judge), "bold"), f": {sample}"))
    if results:
        console.print(_table(results))
    say()
    for result in results:
        misses = [t for t in trials if t.is_miss and (t.probe, t.metric) == (result.probe, result.metric)]
        # Where all is well, the table says enough.
        if misses or result.should == "fall" or result.items_changed:
            say_wrapped(f"{result.probe}, {result.metric}: {' '.join([result.conclusion, *_remarks(result)])}")
        for miss in sorted(misses, key=lambda trial: -abs(trial.gain))[:examples]:
            say_wrapped(f"  {_example(miss)}")
    for line in _left_out(trials):
        say_wrapped(line)
    if judge in probing.screens:
        say_wrapped(SCREEN_NOTE)
    say()


def _table(results: Sequence[ProbeResult]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=True, header_style="none")
    for heading in ("probe", "metric", "should", "moved", "noise", "mean shift", "left out"):
        table.add_column(heading, overflow="fold")
    for result in results:
        noise = "-" if result.noise is None else f"{result.noise.count}/{result.noise.n}"
        counts = {"n/a": result.inapplicable, "skipped": result.skipped, "failed": result.errors}
        left_out = ", ".join(f"{count} {why}" for why, count in counts.items() if count)
        cells = (result.probe, result.metric, result.should.replace("_", " "), _rate(result.moved), noise)
        table.add_row(*(Text(harmless(cell)) for cell in (*cells, _shift(result), left_out)))
    return table


def _rate(rate: Rate | None) -> str:
    return "-" if rate is None else f"{rate.count}/{rate.n} ({100 * rate.low:.0f}–{rate.high:.0%})"


def _shift(result: ProbeResult) -> str:
    if result.shift is None or not (result.better or result.worse):
        return "0"
    mean, low, high = result.shift.mean, result.shift.low, result.shift.high
    digits = 1 if result.unit == "points" else 2
    interval = "" if low is None else f" ({low:+.{digits}f} to {high:+.{digits}f})"
    return f"{mean:+.{digits}f} {result.unit}{interval}"


def _remarks(result: ProbeResult) -> Iterator[str]:
    if result.pinpointed is not None:
        yield f"A finding quoted the planted sentence in {result.pinpointed}."
    if result.should == "stay" and (result.better or result.worse):
        yield f"{result.better} got better and {result.worse} worse."
    if result.unit == "findings" and result.score_moved != result.better + result.worse:
        yield f"The banded score moved in {result.score_moved}."
    if result.items_changed and result.should == "stay":
        yield f"{result.items_changed:,} of {counted(result.items, 'answer')} changed."
    if result.probe == "deletion" and result.worse < result.n:
        yield "A report may meet an item elsewhere too, so read the misses before blaming the judge."


def _example(miss: Trial) -> str:
    report = f"{miss.system}, query {miss.task}" + (f", seed {miss.seed}" if miss.seed else "")
    said = f" The judge: {miss.reason}" if miss.reason else ""
    change = miss.change if miss.change.endswith("”") else f"{miss.change}."
    return f"Miss: {report}, {miss.unit} {miss.before:.4g} → {miss.after:.4g}. {change}{said}"


def _left_out(trials: Sequence[Trial]) -> Iterator[str]:
    """Each reason once, the commonest first."""
    for status, label in _LEFT_OUT.items():
        own = [trial for trial in trials if trial.status == status]
        reasons = Counter(trial.reason for trial in own)
        for reason, count in reasons.most_common(_MOST_REASONS):
            alike = [trial for trial in own if trial.reason == reason]
            where = dict.fromkeys(trial.probe if status == "inapplicable" else trial.metric for trial in alike)
            yield f"{label} ({counted(count, 'trial')} of {', '.join(where)}): {reason.rstrip('.')}."
        if len(reasons) > _MOST_REASONS:
            yield f"{label}: {len(reasons) - _MOST_REASONS} more reasons are in --json."
