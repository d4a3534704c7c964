"""Rolls reports' totals up into results for systems and judges."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from deepeval_kit.core.call import Usage
from deepeval_kit.core.score import PANEL, Score
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.run.job import Job
from deepeval_kit.run.results import CategoryResult, JudgeResult, MetricResult, SystemResult

# By judge and system.
Usages = Mapping[tuple[str, str], Usage]


def system_results(job: Job, raters: Sequence[str], totals: Sequence[Score], usages: Usages) -> dict[str, SystemResult]:
    """The last of `raters` speaks for all: the panel, or the only judge."""
    groups: defaultdict[tuple[str, str, str], list[Score]] = defaultdict(list)
    for total in totals:
        groups[total.system, total.rater, total.metric].append(total)
    seeds: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for attempt in job.batch.attempts:
        seeds[attempt.system][attempt.seed] += 1
    results = {}
    for system, reports in seeds.items():
        by_rater = {
            rater: {r.name: _metric_result(r, rows) for r in job.rubrics if (rows := groups[system, rater, r.name])}
            for rater in raters
        }
        metrics = by_rater[raters[-1]]
        results[system] = SystemResult(
            reports=reports.total(),
            missing=len(job.batch.tasks) * len(reports) - reports.total(),
            errors=sum(metric.errors for metric in metrics.values()),
            usage=sum((usage for (_, billed), usage in usages.items() if billed == system), Usage()),
            pending=sum(metric.pending for metric in metrics.values()),
            metrics=metrics,
            raters={rater: own for rater, own in by_rater.items() if rater != PANEL},
        )
    return results


def judge_results(raters: Sequence[str], totals: Sequence[Score], usages: Usages) -> dict[str, JudgeResult]:
    return {
        rater: JudgeResult(
            sum((usage for (judge, _), usage in usages.items() if judge == rater), Usage()),
            sum(total.detail.get("quotes_given", 0) for total in totals if total.rater == rater),
            sum(total.detail.get("quotes_not_found", 0) for total in totals if total.rater == rater),
        )
        for rater in raters
        if rater != PANEL
    }


def _metric_result(rubric: Rubric, totals: Sequence[Score]) -> MetricResult:
    statuses = Counter(total.status for total in totals)
    pending = sum(bool(total.detail.get("pending")) for total in totals)
    scored = [total for total in totals if total.status == "ok"]
    values = [(total, total.value) for total in scored if total.value is not None]
    by_category: defaultdict[str, list[tuple[Score, float]]] = defaultdict(list)
    for total in scored:
        for name, value in total.detail.get("categories", {}).items():
            by_category[name].append((total, value))
    return MetricResult(
        mean=_mean(rubric, values) if values else None,
        n=statuses["ok"],
        skipped=statuses["skipped"],
        errors=statuses["error"] - pending,
        pending=pending,
        screen=any(total.detail.get("screen") for total in scored),
        facts=_facts(scored) | _citation_facts(totals) | _game_facts(totals),
        categories={name: CategoryResult(_mean(rubric, own), len(own)) for name, own in by_category.items()},
    )


def _mean(rubric: Rubric, values: Sequence[tuple[Score, float]]) -> float:
    by_seed: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
    for total, value in values:
        by_seed[total.seed].append((value, total.detail.get("pooled_weight", 1)))
    means = [fmean(*zip(*pairs, strict=True)) for pairs in by_seed.values()]
    return fmean(max(mean, 0.0) if rubric.clip == "mean" else mean for mean in means)


def _game_facts(totals: Sequence[Score]) -> dict[str, float]:
    """Where each order is a game, those are counted instead of reports. A report that only tied is a skipped one."""
    played = [total.detail["games"] for total in totals if "games" in total.detail]
    names = {"wins": "win", "ties": "tie", "losses": "loss"} if played else {}
    return {name: sum(games[outcome] for games in played) for name, outcome in names.items()}


def _facts(scored: Sequence[Score]) -> dict[str, float]:
    def values(key: str) -> list[Any]:
        return [total.detail[key] for total in scored if key in total.detail]

    facts: dict[str, float] = {}
    if items := values("items"):
        facts |= {"items": sum(items), "answered": sum(values("answered"))}
    if values("blocked"):
        facts["blocked_rate"] = fmean(total.detail.get("blocked", 0) / total.detail.get("items", 1) for total in scored)
    if words := sum(values("words")):
        facts |= {"findings": sum(values("count")), "per_1000_words": 1000 * sum(values("count")) / words}
    if outcomes := Counter(values("outcome")):
        facts |= {"wins": outcomes["win"], "ties": outcomes["tie"], "losses": outcomes["loss"]}
    if flips := values("flipped"):
        facts["share_flipped"] = fmean(flips)
    if disagreements := values("disagree"):
        facts |= {"disputed_reports": sum(disagreements), "disputed_items": sum(map(len, values("disputed_items")))}
    if empty := values("empty"):
        facts["empty_reports"] = len(empty)
    return facts


def _citation_facts(totals: Sequence[Score]) -> dict[str, float]:
    """Skipped reports count too: their citations are among those that could not be checked."""
    tallies = [total.detail["tally"] for total in totals if "tally" in total.detail]
    facts: dict[str, float] = {name: sum(tally[name] for tally in tallies) for name in (tallies[0] if tallies else ())}
    if facts.get("citations"):
        facts["share_checked"] = 1 - facts["unchecked"] / facts["citations"]
        facts["supported_per_report"] = facts["supported"] / sum(tally["citations"] > 0 for tally in tallies)
    elif shares := [total.detail["share_checked"] for total in totals if "share_checked" in total.detail]:
        facts["share_checked"] = fmean(shares)
    return facts
