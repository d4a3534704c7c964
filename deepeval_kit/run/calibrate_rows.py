"""One metric's score rows as labels: those to agree on, and those to correct."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from deepeval_kit.core.label import Label
from deepeval_kit.core.score import HUMAN, Score
from deepeval_kit.reports.rubric import ProtocolName
from deepeval_kit.stats.findings import Review
from deepeval_kit.stats.ratings import Level

_AGREE_ON_TOTALS = ("issues", "pairwise")


@dataclass(frozen=True)
class MetricLabels:
    """`scores` run from 0 to 100. `texts` says what each of the `answers` was about.

    `outdated` counts human answers to a wording that no judge was asked.
    """

    answers: list[Label]
    scores: list[Label]
    texts: dict[str, str]
    level: Level
    outdated: int


def is_human(row: Score) -> bool:
    return row.detail.get("method") == HUMAN


def metric_labels(rows: Sequence[Score], protocol: ProtocolName) -> MetricLabels:
    """`rows` are one metric's, by the humans and by the judges of interest."""
    rows = [row for row in rows if row.value is not None]
    totals = [row for row in rows if not row.item]
    if protocol in _AGREE_ON_TOTALS:
        answers = [_label(row) for row in totals if row.detail.get("method") != "rule"]
        return MetricLabels(answers, _scores(totals), {}, "ordinal" if protocol == "pairwise" else "interval", 0)
    items = [row for row in rows if row.item]
    wordings: defaultdict[str, list[str]] = defaultdict(list)
    for row in items:
        if not is_human(row) and _text(row) not in wordings[_name(row)]:
            wordings[_name(row)].append(_text(row))
    outdated = [row for row in items if is_human(row) and _text(row) not in wordings.get(_name(row), [_text(row)])]
    # A panel's row does not say that a rule decided it, but its members' rows do.
    ruled = {_name(row) for row in items if row.detail.get("method") == "rule"}
    answers, texts = [], {}
    for row in items:
        name, known = _name(row), wordings[_name(row)]
        if name in ruled and not is_human(row) and row.detail.get("method") in ("rule", None):
            continue
        if _text(row) not in known:
            known.append(_text(row))
        if place := known.index(_text(row)):
            name = f"{name} (wording {place + 1})"
        answers.append(replace(_label(row), item=name))
        texts[name] = _text(row)
    if protocol == "claims":
        scores = [replace(label, value=100 * float(label.value)) for label in answers]
    else:
        stale = {(_report(row), row.rater) for row in outdated}
        scores = _scores([row for row in totals if (_report(row), row.rater) not in stale])
    return MetricLabels(answers, scores, texts, _item_level(protocol, answers), len(outdated))


def reviews_of(judge: str, rows: Iterable[Score]) -> list[Review]:
    counts = [(row.task, row.detail.get("findings_by_judge", {}).get(judge)) for row in rows if is_human(row)]
    return [Review(task, each["confirmed"], each["rejected"], each["missed"]) for task, each in counts if each]


def _item_level(protocol: ProtocolName, answers: Sequence[Label]) -> Level:
    """On 0 and 1 alone every level gives the same figures, so a panel's 0.5 changes none of its members'."""
    if protocol == "scale":
        return "ordinal"
    return "nominal" if all(label.value in (0, 1) for label in answers) else "interval"


def _scores(totals: Sequence[Score]) -> list[Label]:
    """An empty report scores 0 whoever reads it, so it counts as labelled for certain."""
    empty = {_name(row): row for row in totals if row.detail.get("empty")}
    labels = [_label(row) for row in totals if not (is_human(row) and _name(row) in empty)]
    read = {row.system: row.rater for row in totals if is_human(row) and _name(row) not in empty}
    return labels + [replace(_label(row), rater=read[row.system]) for row in empty.values() if row.system in read]


def _label(row: Score) -> Label:
    assert row.value is not None
    return Label(_name(row), row.rater, row.value, row.task, _report(row), row.system, row.detail.get("chance") or 1.0)


def _report(row: Score) -> str:
    return f"{row.system}/{row.task}" + (f"/seed {row.seed}" if row.seed else "")


def _name(row: Score) -> str:
    return f"{_report(row)}/{row.item}" if row.item else _report(row)


def _text(row: Score) -> str:
    return str(row.detail.get("text", ""))
