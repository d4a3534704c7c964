"""Scores in the shapes of LiveResearchBench's detailed and summary files."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from deepeval_kit.core.score import Score
from deepeval_kit.reports.protocols.orders import ORDERS

Json = dict[str, Any]

# Its criterion for each of our metrics. Both win rates hold the same games.
CRITERIA = {
    "presentation": "presentation",
    "coverage": "coverage",
    "consistency": "consistency",
    "citation_association": "citation",
    "depth_win_rate": "depth",
    "lrb_win_rate": "depth",
}
_WINNERS = {"win": "evaluated_model", "loss": "reference_model", "tie": "tie"}


def detailed_file(rows: Sequence[Score], queries: Mapping[str, str], stamp: Json) -> Json:
    """`stamp` is the provider, model and time. A criterion that failed has no results, and is in `grading_errors`."""
    groups: defaultdict[tuple[str, int, str], dict[str, list[Score]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        groups[row.system, row.seed, row.task][row.metric].append(row)
    has_seeds = len({row.seed for row in rows}) > 1
    reports = []
    for (system, seed, task), metrics in groups.items():
        name = f"{system}/seed_{seed}" if has_seeds else system
        path = f"{name}/qid_{task}_report.md"
        report: Json = {"model_name": name, "query_id": task, "query": queries[task], "report_file_path": path}
        for metric, (total, *items) in metrics.items():
            if total.status == "error":
                report.setdefault("grading_errors", {})[CRITERIA[metric]] = total.detail["reason"]
            elif total.status == "ok" or "games" in total.detail:
                report[f"{CRITERIA[metric]}_grading_results"] = _results(CRITERIA[metric], total, items) | stamp
        reports.append(report)
    models = len({report["model_name"] for report in reports})
    metadata = {"timestamp": stamp["graded_at"], "total_reports": len(reports), "total_models": models}
    return {"metadata": {**metadata, "base_path": ".", "use_realtime": False}, "reports": reports}


def summary_file(detailed: Json, stamp: Json) -> Json:
    by_model = defaultdict(list)
    for report in detailed["reports"]:
        by_model[report["model_name"]].append(report)
    overall = _statistics(detailed["reports"])
    counts = {"total_reports": len(detailed["reports"]), "criteria_evaluated": list(overall)}
    return {
        "metadata": {**stamp, **counts, "input_metadata": detailed["metadata"]},
        "results_by_model": {model: own for model, reports in by_model.items() if (own := _statistics(reports))},
        "overall_results": overall,
    }


def _results(criterion: str, total: Score, items: Sequence[Score]) -> Json:
    if criterion == "depth":
        return _depth(total, items)
    if criterion in ("consistency", "citation"):
        findings = total.detail.get("findings", ())
        issues = [" ".join([each["reason"], *(f"“{quote['text']}”" for quote in each["quotes"])]) for each in findings]
        reason = total.detail.get("reason") or f"Distinct findings: {len(issues)}."
        return {"specific_issues": issues, "total_issues": len(issues), "score": total.value, "justification": reason}
    evaluations = {
        f"{'q' if criterion == 'coverage' else 'p'}{number}": {
            "score": int(item.value) if item.value.is_integer() else item.value,
            "justification": item.detail["reason"],
        }
        for number, item in enumerate(items, 1)
        if item.value is not None
    }
    scores = [evaluation["score"] for evaluation in evaluations.values()]
    numbers = (len(scores), sum(scores), scores.count(1), len(scores) - scores.count(1), total.value)
    if criterion == "coverage":
        names = ("total_checklists", "total_score", "addressed_count", "not_addressed_count", "percentage_addressed")
    else:
        names = ("total_criteria", "total_score", "passed_count", "failed_count", "average_pass_rate")
    return {"evaluations": evaluations, "summary": dict(zip(names, numbers, strict=True))}


def _depth(total: Score, facets: Sequence[Score]) -> Json:
    results: Json = {
        "position_swap_used": True,
        "comparison_type": "vs_reference",
        "reference_model": total.detail.get("baseline"),
        "evaluated_model": total.system,
    }
    # An empty report loses both games unread.
    outcomes = total.detail.get("outcome_by_order") or dict.fromkeys(ORDERS, "loss")
    for number, (order, letters) in enumerate(zip(ORDERS, ("AB", "BA"), strict=True), 1):
        scores, reasons = {}, []
        for letter, side in sorted(zip(letters, ("report", "baseline"), strict=True)):
            rated = {facet.item: facet.detail["orders"][order][side] for facet in facets}
            ratings = {name: evidence["answer"] for name, evidence in rated.items()}
            scores[letter] = {**ratings, "total": sum(ratings.values()) if ratings else None}
            reasons += [f"{letter}, {name}: {evidence['reason']}" for name, evidence in rated.items()]
        results[f"winner_comparison_{number}"] = _WINNERS[outcomes[order]]
        results[f"raw_comparison_{number}"] = {
            "winner": {"win": letters[0], "loss": letters[1], "tie": "tie"}[outcomes[order]],
            "scores": scores,
            "justification": "\n".join(reasons) or total.detail.get("reason", ""),
            "major_flaws": {"A": [], "B": []},
        }
    return results


def _statistics(reports: Sequence[Json]) -> Json:
    statistics = {}
    for criterion in dict.fromkeys(CRITERIA.values()):
        key = f"{criterion}_grading_results"
        if graded := [report[key] for report in reports if key in report]:
            statistics[criterion] = _win_rate(graded) if criterion == "depth" else _spread(list(map(_score, graded)))
    return statistics


def _score(results: Json) -> float:
    summary = results.get("summary", {})
    return float(results.get("score", summary.get("average_pass_rate", summary.get("percentage_addressed"))))


def _spread(scores: Sequence[float]) -> Json:
    return {"mean": fmean(scores), "count": len(scores), "min": min(scores), "max": max(scores)}


def _win_rate(graded: Sequence[Json]) -> Json:
    winners = [results[f"winner_comparison_{number}"] for results in graded for number in (1, 2)]
    wins, losses, ties = (winners.count(winner) for winner in _WINNERS.values())
    return {
        "wins": wins,
        "losses": losses,
        "ties": ties,
        "total": len(winners),
        "decisive_games": wins + losses,
        "win_rate": 100 * wins / (wins + losses) if wins + losses else None,
        "reference_model": graded[0]["reference_model"],
    }
