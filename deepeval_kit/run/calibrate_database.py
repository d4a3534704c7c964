"""Calibrates each metric of a database that humans have labelled."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.score import PANEL, Score
from deepeval_kit.reports.rubric import ProtocolName
from deepeval_kit.run.calibrate_rows import MetricLabels, is_human, metric_labels, reviews_of
from deepeval_kit.run.methods import stored_rubrics
from deepeval_kit.run.settings import PathName, database_path
from deepeval_kit.stats.bootstrap import Bootstrap
from deepeval_kit.stats.calibration import calibrate_labels
from deepeval_kit.stats.corrected_scores import correct_scores
from deepeval_kit.stats.correction import Corrected
from deepeval_kit.stats.estimate import Estimate
from deepeval_kit.stats.findings import measure_findings
from deepeval_kit.stats.ratings import Level, arrange
from deepeval_kit.stats.results import Calibration
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import current_scores

_LABELLED = """
    SELECT DISTINCT metric FROM current_scores WHERE status = 'ok' AND json_extract(detail, '$.method') = 'human'
    ORDER BY metric
"""
_CALLS = "SELECT key, calls.id, cost FROM judgements JOIN calls ON calls.id = judgements.call"
_NO_TOTALS = "no human has answered every item of a report"
_LABEL_FIRST = "Collect some with `deepeval-kit label`, or name label tables."

Calls = Mapping[str, tuple[int, float | None]]


def calibrate_database(
    db: PathName | None,
    judges: Sequence[str],
    metric: str | None,
    level: Level | None,
    epsilon: float,
    costs: Mapping[str, float],
    bootstrap: Bootstrap,
) -> Calibration:
    """Stated `costs` replace those of the recorded calls, which are in dollars a report."""
    path = database_path(db)
    with Database(path, create=False) as database:
        labelled = [name for (name,) in database.read(_LABELLED)]
        if labelled and metric not in (None, *labelled):
            raise InputError(
                Problem("--metric", f"{metric!r} has no human labels", f"Choose among {', '.join(labelled)}.")
            )
        rows = {name: current_scores(database, metric=name) for name in labelled if metric in (None, name)}
        protocols = {name: rubric.protocol for name, rubric in stored_rubrics(database).items()}
        calls = {key: (call, cost) for key, call, cost in database.read(_CALLS)}
    _check_judges(rows, {"--judge": judges, "--cost": list(costs)})
    metrics = {}
    for name, own in rows.items():
        machines = {row.rater for row in own if not is_human(row) and (not judges or row.rater in judges)}
        labels = _labels(own, protocols.get(name) or _likely_protocol(own), machines)
        raters = {label.rater for label in labels.answers}
        if not raters - machines:
            continue
        measured = sorted(raters & machines)
        calibration = calibrate_labels(
            labels.answers,
            measured,
            level=level or labels.level,
            epsilon=epsilon,
            costs={judge: costs.get(judge, _cost(judge, own, calls)) for judge in measured},
            texts=labels.texts,
            resamples=bootstrap.resamples,
            seed=bootstrap.seed,
        )
        calibration = _with_scores(calibration, labels, own, machines, bootstrap)
        metrics[name] = replace(
            calibration, metric=name, notes=_notes(labels, own, machines - raters) + calibration.notes
        )
    if not metrics:
        raise InputError(Problem(str(path), "there are no human labels for the current reports", _LABEL_FIRST))
    most_labelled_first = sorted(metrics.items(), key=lambda entry: -entry[1].human_labels)
    return replace(most_labelled_first[0][1], metrics=dict(most_labelled_first))


def _check_judges(rows: Mapping[str, Sequence[Score]], named: Mapping[str, Sequence[str]]) -> None:
    known = sorted({row.rater for own in rows.values() for row in own if not is_human(row)})
    problems = Problems()
    for option, names in named.items():
        for name in names if rows else ():
            if name not in known:
                problems.add(option, f"no judge {name!r} scored a labelled metric", f"Choose among {', '.join(known)}.")
    problems.raise_any()


def _labels(rows: Sequence[Score], protocol: ProtocolName, judges: set[str]) -> MetricLabels:
    """Every judge's rows go in, since a panel's depend on its members'. The other judges' labels are then dropped."""
    labels = metric_labels(rows, protocol)
    kept = judges | {row.rater for row in rows if is_human(row)}
    answers, scores = ([label for label in each if label.rater in kept] for each in (labels.answers, labels.scores))
    return replace(labels, answers=answers, scores=scores)


def _likely_protocol(rows: Sequence[Score]) -> ProtocolName:
    """For rows whose rubric was not stored."""
    return "checklist" if any(row.item and is_human(row) for row in rows) else "issues"


def _with_scores(
    calibration: Calibration, labels: MetricLabels, rows: Sequence[Score], judges: set[str], bootstrap: Bootstrap
) -> Calibration:
    raters = {label.rater for label in labels.scores}
    totals = arrange(labels.scores, sorted(raters & judges), "interval") if raters - judges else None
    results = {}
    for name, judge in calibration.judges.items():
        unlabelled = Corrected(humans_alone=Estimate(reason=_NO_TOTALS), reason=_NO_TOTALS)
        corrected, systems = correct_scores(totals, name, (0, 100)) if totals else (unlabelled, {})
        reviews = reviews_of(name, rows)
        own = [row.detail for row in rows if row.rater == name]
        results[name] = replace(
            judge,
            corrected=corrected,
            systems=systems,
            findings=measure_findings(reviews, bootstrap) if reviews else None,
            screen=any(detail.get("screen") or detail.get("method") == "screen" for detail in own),
        )
    return replace(calibration, judges=results)


def _cost(judge: str, rows: Sequence[Score], calls: Calls) -> float | None:
    """What the calls behind the judge's rows cost, for each report. A panel costs what its members do."""
    own = [row for row in rows if row.rater == judge]
    if judge == PANEL:
        members = {member for row in own for member in row.detail.get("votes", ())} - {PANEL}
        costs = [_cost(member, rows, calls) for member in sorted(members)]
        reports = 1
    else:
        keys = {key for row in own for key in row.judgements}
        if not keys and any(row.detail.get("method") == "llm" for row in own):
            return None
        costs = list(dict(calls.get(key, (0, None)) for key in keys).values())
        reports = len({(row.task, row.system, row.seed) for row in own if row.judgements}) or 1
    return None if None in costs else sum(sorted(filter(None, costs))) / reports


def _notes(labels: MetricLabels, rows: Sequence[Score], silent_judges: set[str]) -> tuple[str, ...]:
    skipped = [row for row in rows if is_human(row) and row.status == "skipped"]
    unsure = sum(bool(row.item) or row.detail.get("answer") == "unsure" for row in skipped)
    unfinished = len(skipped) - unsure
    notes = {
        f"Answers marked unsure, and left out: {unsure:,}.": unsure,
        f"Reports with no human total, as a question has no answer: {unfinished:,}.": unfinished,
        f"Human answers to an earlier wording, which are paired with no judge: {labels.outdated:,}.": labels.outdated,
        f"Not measured, having answered nothing except by rule: {', '.join(sorted(silent_judges))}.": silent_judges,
    }
    return tuple(note for note, applies in notes.items() if applies)
