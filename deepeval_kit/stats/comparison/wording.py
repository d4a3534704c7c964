"""Findings in plain words."""

import math

from deepeval_kit.stats.comparison.intervals import FEWEST_TASKS
from deepeval_kit.stats.comparison.results import Metric, Pair
from deepeval_kit.stats.comparison.rules import POWER, Rules


def figure(value: float | None, metric: Metric | None = None, *, signed: bool = False) -> str:
    """About three significant digits. A rate of 0/1 outcomes is out of 100."""
    if value is None:
        return "-"
    sign = "+" if signed else ""
    if metric and metric.binary:
        return f"{100 * value:{sign}z.1f}"
    size = abs(value)
    if size and not 1e-4 <= size < 1e12:
        return f"{value:{sign}.2e}"
    decimals = 0 if size >= 1000 or not size else max(1, 2 - math.floor(math.log10(size)))
    return f"{value:{sign}z,.{decimals}f}"


def p_text(p: float | None) -> str:
    return "-" if p is None else "<0.0001" if p < 0.0001 else f"{p:.4f}" if p < 0.1 else f"{p:.2f}"


def sentence(pair: Pair, metric: Metric, alpha: float) -> str:
    remarks = ["a screen"] * metric.screen + ["lower is better"] * metric.lower_is_better
    name = f"{pair.metric} ({'; '.join(remarks)})" if remarks else pair.metric
    if not pair.n:
        return f"{pair.a} and {pair.b} share no task with a value for {name}."
    if pair.verdict == "not separated":
        claim = f"{pair.a} and {pair.b} are not separated on {name}"
    else:
        claim = f"{pair.a} is {pair.verdict} than {pair.b} on {name}"
    tasks, unit = f"{pair.n:,} task{'s' * (pair.n != 1)}", " points" * metric.binary
    if pair.ties == pair.n:
        return f"{claim}: they tie throughout, on {tasks}."
    delta, low, high = (figure(value, metric, signed=True) for value in (pair.delta, pair.low, pair.high))
    interval = "" if pair.low is None else f"95% interval {low} to {high}, "
    adjusted = f"adjusted p = {p_text(pair.p_adjusted)}".replace("= <", "< ")
    text = f"{claim}: {delta}{unit} over {tasks} ({interval}{adjusted})."
    if pair.verdict == "not separated" and pair.p_adjusted is not None and pair.p_adjusted < alpha:
        text += f" The permutation test does not confirm it (p = {p_text(pair.p_permutation)})."
    if 2 * 0.5**pair.n >= alpha:
        return f"{text} So few tasks cannot show any difference."
    if pair.detectable is not None:
        least = figure(pair.detectable, metric)
        text += f" The smallest difference this sample could reliably detect is {least}{unit}."
    return text


def methods(systems: int, tasks: int, seeds: int, excluded: int, metrics: dict[str, Metric], rules: Rules) -> str:
    binary = [metric.binary for metric in metrics.values()]
    intervals = []
    if not all(binary):
        intervals.append(
            f"a studentized bootstrap over tasks ({rules.resamples:,} resamples, seed {rules.seed}) for means, "
            "and Student's t for paired differences"
        )
    if any(binary):
        intervals.append(
            "Wilson's method on the effective number of tasks for rates of 0/1 outcomes, and Agresti and Min's for "
            "differences between such rates"
        )
    ties = "ranked as raw floating-point numbers" if rules.raw_floats else "rounded to remove floating-point noise"
    family = "all pairs and metrics" if rules.family == "all" else "the pairs of each metric"
    screens = ", ".join(name for name, metric in metrics.items() if metric.screen)
    parts = [
        f"We evaluated {systems:,} system{'s' * (systems != 1)} on {tasks:,} task{'s' * (tasks != 1)} with "
        f"{seeds:,} seed{'s' * (seeds != 1)}. A system's score is the mean of its per-seed means, "
        "without missing values.",
        f"Task-system pairs excluded in every seed: {excluded:,}." * bool(excluded),
        f"95% intervals, given for {FEWEST_TASKS} or more tasks and not adjusted, use {'; '.join(intervals)}.",
        "For each pair of systems, seeds were averaged within task and differences taken on shared tasks. We applied "
        "the two-sided Wilcoxon signed-rank test (zero differences dropped, normal approximation with tie correction, "
        f"no continuity correction; differences {ties}), with Holm's adjustment over {family}. A difference is "
        f"reported when both the adjusted p-value and that of a sign-flip permutation test of the mean are below "
        f"{rules.alpha:g}. Detectable differences are those of a paired t-test with {POWER:.0%} power at Holm's "
        "strictest level." * (systems > 1),
        f"These metrics are screens, made without a language model: {screens}." * bool(screens),
    ]
    return " ".join(filter(None, parts))
