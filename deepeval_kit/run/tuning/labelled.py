"""Human labels beside judges' values, on a common scale of 0 to 1."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from deepeval_kit.core.score import HUMAN, Score
from deepeval_kit.reports.protocols.marks import TOTAL
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.run.stored import ReportKey, Stored
from deepeval_kit.store.scores import current_scores


class Key(NamedTuple):
    report: ReportKey
    metric: str
    item: str

    @property
    def task(self) -> str:
        return self.report[0]


Values = dict[Key, float]


@dataclass(frozen=True)
class Labelled:
    """`truth` is the raters' mean. `judges` and `details` are by rater, for the labelled items alone."""

    truth: Values
    judges: dict[str, Values]
    humans: dict[Key, list[Score]]
    details: dict[tuple[str, Key], Mapping[str, Any]]


def read_labelled(stored: Stored) -> Labelled:
    rows = [row for row in current_scores(stored.database, status="ok") if _is_compared(row, stored.rubrics)]
    humans: defaultdict[Key, list[Score]] = defaultdict(list)
    for row in rows:
        if row.detail.get("method") == HUMAN:
            humans[_key(row)].append(row)
    judges: defaultdict[str, Values] = defaultdict(dict)
    details = {}
    for row in rows:
        own = humans.get(_key(row), ())
        same_question = all(each.detail.get("text", "") == row.detail.get("text", "") for each in own)
        if own and same_question and row.detail.get("method") not in (HUMAN, "rule"):
            judges[row.rater][_key(row)] = _share(row, stored.rubrics)
            details[row.rater, _key(row)] = row.detail
    truth = {key: fmean(_share(row, stored.rubrics) for row in own) for key, own in humans.items()}
    return Labelled(truth, dict(judges), dict(humans), details)


def share(value: float, item: str, rubric: Rubric) -> float:
    low, high = (0, 100) if item == TOTAL else rubric.scale if rubric.protocol == "scale" else (0, 1)
    return (value - low) / (high - low)


def squared_errors(members: Iterable[Values], truth: Values, keys: Iterable[Key]) -> list[float]:
    """Of the members' mean, which is what a panel scores."""
    members = list(members)
    return [(fmean(values[key] for values in members) - truth[key]) ** 2 for key in keys]


def _key(row: Score) -> Key:
    return Key((row.task, row.system, row.seed), row.metric, row.item)


def _share(row: Score, rubrics: Mapping[str, Rubric]) -> float:
    assert row.value is not None
    return share(row.value, row.item, rubrics[row.metric])


def _is_compared(row: Score, rubrics: Mapping[str, Rubric]) -> bool:
    """Items, or the total where people label no items."""
    return row.metric in rubrics and (row.item == TOTAL) == (rubrics[row.metric].protocol in ("issues", "pairwise"))
