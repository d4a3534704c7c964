"""A comparison as tables and sentences, which the terminal, Markdown and LaTeX each lay out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deepeval_kit.cli.terminal import SCREEN_NOTE, counted, dollars
from deepeval_kit.stats.comparison.results import Comparison, Metric, Pair, Standing
from deepeval_kit.stats.comparison.wording import figure, p_text

_NONE = "-"
_RATE = Metric(lower_is_better=False, binary=True, screen=False)


@dataclass(frozen=True)
class Section:
    """The first of `rows` is the header, and the first column holds names."""

    title: str
    rows: Sequence[Sequence[str]] = ()
    remarks: Sequence[str] = ()


def overview(comparison: Comparison) -> str:
    sizes = len(comparison.systems), comparison.tasks, len(comparison.seeds), comparison.runs
    counts = ", ".join(map(counted, sizes, ("system", "task", "seed", "run")))
    rater = f" Scores are by {comparison.rater}." if comparison.rater else ""
    return f"{counts}. Tasks valid in all systems: {comparison.common_tasks:,}.{rater}"


def sections(comparison: Comparison) -> Iterator[Section]:
    for name in comparison.metrics:
        yield _standings(comparison, name)
        if pairs := [pair for pair in comparison.pairs if pair.metric == name]:
            yield _pairs(comparison, name, pairs)
    yield from _efficiency(comparison)
    for attribute in comparison.breakdowns:
        yield from (_breakdown(comparison, attribute, name) for name in comparison.metrics)
    yield from _exclusions(comparison)
    yield _integrity(comparison)
    has_screens = any(metric.screen for metric in comparison.metrics.values())
    notes = [*comparison.notes, *[SCREEN_NOTE] * has_screens]
    if comparison.gate:
        notes.append("The gate passed: no significant regression." if comparison.gate.passed else "The gate failed.")
    if notes:
        yield Section("Notes", remarks=notes)


def _title(comparison: Comparison, name: str) -> str:
    metric = comparison.metrics[name]
    remarks = ["%"] * metric.binary + ["screen"] * metric.screen + ["lower is better"] * metric.lower_is_better
    return f"{name} ({', '.join(remarks)})" if remarks else name


def _span(low: float | None, high: float | None, metric: Metric) -> str:
    return _NONE if low is None else f"{figure(low, metric)} to {figure(high, metric)}"


def _filled(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    """Without the columns that hold nothing."""
    used = [x for x in range(len(rows[0])) if not x or any(row[x] != _NONE for row in rows[1:])]
    return [[row[x] for x in used] for row in rows]


def _standings(comparison: Comparison, name: str) -> Section:
    metric = comparison.metrics[name]

    def place(entry: tuple[str, Standing]) -> tuple[bool, float]:
        return entry[1].mean is None, (entry[1].mean or 0) * (1 if metric.lower_is_better else -1)

    rows = [["system", "mean", "95% interval", "tasks", "errors", "rank", "seed sd", "common tasks"]]
    remarks = []
    for system, own in sorted(((system, all_[name]) for system, all_ in comparison.systems.items()), key=place):
        ranks = "-".join(map(str, dict.fromkeys((own.rank_low, own.rank_high)))) if own.n else _NONE
        common = figure(own.on_common_tasks, metric) if comparison.common_tasks < comparison.tasks else _NONE
        counts = f"{own.n:,}", f"{own.errors:,}" if own.errors else _NONE
        span = _span(own.low, own.high, metric)
        rows.append([system, figure(own.mean, metric), span, *counts, ranks, figure(own.sd, metric), common])
        if fixed := own.corrected:
            sureness = fixed.reason if fixed.low is None else f"95% interval {_span(fixed.low, fixed.high, metric)}"
            labels = counted(fixed.labelled, "report")
            remarks.append(f"{system}, corrected by human labels on {labels}: {figure(fixed.mean)} ({sureness}).")
    return Section(_title(comparison, name), _filled(rows), remarks)


def _pairs(comparison: Comparison, name: str, pairs: Sequence[Pair]) -> Section:
    metric = comparison.metrics[name]
    rows = [["a vs b", "a - b", "won-tied-lost", "p", "perm. p", "tasks needed"]]
    for pair in pairs:
        needed = f"{pair.tasks_needed:,} for {figure(pair.to_detect, metric)}" if pair.tasks_needed else _NONE
        delta, record = figure(pair.delta, metric, signed=True), f"{pair.wins}-{pair.ties}-{pair.losses}"
        rows.append([f"{pair.a} vs {pair.b}", delta, record, p_text(pair.p), p_text(pair.p_permutation), needed])
    return Section(f"Pairs on {_title(comparison, name)}", _filled(rows), [pair.sentence for pair in pairs])


def _efficiency(comparison: Comparison) -> Iterator[Section]:
    systems = comparison.efficiency
    rows = [["system", "per run", "per solved", "pooled", "solved", "turns", "tokens", "frontier"]]
    for system, own in systems.items():
        costs = own.cost_per_run, own.cost_per_solved_mean_of_seeds, own.cost_per_solved_pooled
        frontier = _NONE if own.on_frontier is None else "yes" if own.on_frontier else "no"
        counts = _NONE if own.solved is None else f"{own.solved:,}", figure(own.turns), figure(own.tokens)
        rows.append([system, *(_NONE if cost is None else dollars(cost) for cost in costs), *counts, frontier])
    header = _filled(rows)[0]
    remarks = {
        "pooled": "Per solved is the mean of the seeds' ratios; pooled is all spending over all solves.",
        "frontier": f"On the frontier, no other system is both as cheap and as good on {comparison.quality}.",
    }
    if header[1:] not in ([], ["solved"]):
        yield Section("Cost", _filled(rows), [remark for column, remark in remarks.items() if column in header])
    if len(ks := sorted({k for own in systems.values() for k in own.pass_at_k})) > 1:
        rows = [[system, *(figure(own.pass_at_k.get(k), _RATE) for k in ks)] for system, own in systems.items()]
        yield Section("Solved in k tries (%)", [["system", *(f"pass@{k}" for k in ks)], *rows])
    if any(own.judging_cost for own in systems.values()):
        rows = [["system", "cost"], *([system, dollars(own.judging_cost)] for system, own in systems.items())]
        yield Section("Judging cost", rows, ["This is what the judge's calls cost, not what the system cost to run."])


def _breakdown(comparison: Comparison, attribute: str, name: str) -> Section:
    metric, rows = comparison.metrics[name], [[attribute, *comparison.systems]]
    for value, systems in comparison.breakdowns[attribute].items():
        rows.append([value, *(f"{figure(own[name].mean, metric)} (n={own[name].n:,})" for own in systems.values())])
    return Section(f"{_title(comparison, name)} by {attribute}", rows)


def _exclusions(comparison: Comparison) -> Iterator[Section]:
    ledger, systems = comparison.exclusions, comparison.systems
    if not ledger.entries:
        return
    rows = [[reason, *(f"{counts.get(system, 0):,}" for system in systems)] for reason, counts in ledger.counts.items()]
    yield Section(f"Excluded tasks ({counted(ledger.runs, 'run')})", [["reason", *systems], *rows], ledger.lopsided)
    rows = [
        [_title(comparison, name), *(figure(own[name].exclusions_as_failures, metric) for own in systems.values())]
        for name, metric in comparison.metrics.items()
        if not metric.lower_is_better
    ]
    if rows:
        yield Section("With exclusions counted as failures", [["metric", *systems], *rows])


def _integrity(comparison: Comparison) -> Section:
    if not comparison.integrity:
        return Section("Integrity", remarks=["The checks found nothing."])
    rows = [["rows in which", *(f"seed {seed}" for seed in comparison.seeds)]]
    rows += [[found.description, *(f"{n:,}" for n in found.by_seed.values())] for found in comparison.integrity]
    return Section("Integrity", rows)
