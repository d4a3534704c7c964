"""Synthetic studies with a biased judge, in which the humans' true mean is known.

`python -m tests.calibration.simulation` prints each design's coverage and width.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri

from deepeval_kit.stats.correction import UNBOUNDED, corrected_mean

PASS_RATE = 0.6


@dataclass(frozen=True)
class Design:
    """`labelled` is the expected number of sampled queries or, with `singly`, of sampled items."""

    labelled: int
    queries: int = 1000
    items_each: int = 1
    yes_or_no: bool = False
    unequal: bool = False
    singly: bool = False
    slips: float = 0.25


DESIGNS = {
    "scores, 100 labels": Design(100),
    "scores, 15 labels": Design(15, queries=100),
    "scores, 60 labels, unequal chances": Design(60, unequal=True),
    "scores, 20 of 200 queries of 10 items": Design(20, queries=200, items_each=10),
    "yes or no, 200 labels": Design(200, queries=2000, yes_or_no=True),
    "yes or no, 40 labels": Design(40, yes_or_no=True),
    "yes or no, 100 labels, a judge that seldom errs": Design(100, yes_or_no=True, slips=0.08),
    "yes or no, 40 labels, unequal chances": Design(40, queries=400, yes_or_no=True, unequal=True),
    "yes or no, 150 labels, unequal chances": Design(150, yes_or_no=True, unequal=True),
    "yes or no, 12 of 100 queries of 10 items": Design(12, queries=100, items_each=10, yes_or_no=True),
    "yes or no, 120 items of 40 queries, unequal chances": Design(
        120, 40, 25, yes_or_no=True, unequal=True, singly=True
    ),
}
# Printed, but not held to the target.
SCARCE = {
    "scores, 10 labels": Design(10, queries=30),
    "yes or no, 20 labels, a judge that seldom errs": Design(20, yes_or_no=True, slips=0.08),
}


def trial(design, random):
    """The truth, and the corrected score. A query's items share part of their quality, and of the judge's error."""
    cluster = np.repeat(np.arange(design.queries), design.items_each)

    def noise():
        return (random.normal(size=design.queries)[cluster] + random.normal(size=len(cluster))) / np.sqrt(2)

    quality, error = noise(), noise()
    if design.yes_or_no:
        truth, human = PASS_RATE, 1.0 * (quality < ndtri(PASS_RATE))
        judge = np.where(human == 1, ndtr(error) > design.slips / 5, ndtr(error) < design.slips).astype(float)
    else:
        truth, human = 50, 50 + 15 * quality
        judge = 20 + 0.8 * human + 6 * error
    unit = np.arange(len(cluster)) if design.singly else cluster
    # Chances that depend on the judge's verdict would bias an estimate that ignored them.
    odds = np.where(judge < judge.mean(), 4.0, 1.0) if design.unequal else np.ones(len(cluster))
    chance = odds * design.labelled / (odds.mean() * (unit.max() + 1))
    chosen = random.random(unit.max() + 1)[unit] < chance
    scale = {"bounds": (0, 1), "step": 1} if design.yes_or_no else {"bounds": UNBOUNDED}
    return truth, corrected_mean(judge, np.where(chosen, human, np.nan), cluster, chance, **scale)


def simulate(design, trials=2000, seed=0):
    """Coverage, and the mean width as a share of that from the human labels alone, of the trials with an interval."""
    random = np.random.default_rng(seed)
    results = [
        (truth, score) for truth, score in (trial(design, random) for _ in range(trials)) if score.low is not None
    ]
    assert len(results) > 0.98 * trials
    coverage = np.mean([score.low <= truth <= score.high for truth, score in results])
    width = sum(score.high - score.low for _, score in results)
    return coverage, width / sum(score.humans_alone.high - score.humans_alone.low for _, score in results)


if __name__ == "__main__":
    for name, design in (DESIGNS | SCARCE).items():
        print("| {} | {:.1%} | {:.0%} |".format(name, *simulate(design)))
