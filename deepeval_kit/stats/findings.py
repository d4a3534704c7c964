"""Precision and recall of a judge's findings, as humans confirmed, rejected and added to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from deepeval_kit.stats.arrays import Floats, ratio
from deepeval_kit.stats.bootstrap import Bootstrap, tally
from deepeval_kit.stats.estimate import Estimate


class Review(NamedTuple):
    """One human's counts for one judge's findings in one report."""

    task: str
    confirmed: int
    rejected: int
    missed: int


@dataclass(frozen=True)
class Findings:
    confirmed: int
    rejected: int
    missed: int
    precision: Estimate
    recall: Estimate


def measure_findings(reviews: Sequence[Review], bootstrap: Bootstrap) -> Findings:
    cluster = np.unique([review.task for review in reviews], return_inverse=True)[1]
    counts = np.array([review[1:] for review in reviews], dtype=float)
    found = bootstrap.estimates(tally(cluster, 3, *enumerate(counts.T)), _rates, "the judge listed no findings")
    recall = found["recall"]
    if recall.value is None:
        recall = replace(recall, reason="the humans found no faults")
    confirmed, rejected, missed = map(int, counts.sum(axis=0))
    return Findings(confirmed, rejected, missed, found["precision"], recall)


def _rates(totals: Floats) -> dict[str, Floats]:
    confirmed, rejected, missed = totals.T
    return {"precision": ratio(confirmed, confirmed + rejected), "recall": ratio(confirmed, confirmed + missed)}
