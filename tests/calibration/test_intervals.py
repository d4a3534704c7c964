from dataclasses import replace
from operator import attrgetter

import krippendorff
import numpy as np
import pytest
from pytest import approx
from scipy import stats

from deepeval_kit.stats.bootstrap import Bootstrap, tally
from deepeval_kit.stats.calibration import calibrate_labels
from tests.calibration.synthetic import labels_of, rated


def width(estimate):
    return estimate.high - estimate.low


def of_systems(correlation):
    return lambda *sides: correlation(*(side.reshape(-1, 4).sum(axis=0) for side in sides)).statistic


PLAIN = {
    "krippendorff_alpha": lambda *sides: krippendorff.alpha(sides, level_of_measurement="ordinal"),
    "rmse": lambda human, judge: np.sqrt(np.mean((human - judge) ** 2)),
    "spearman": lambda *sides: stats.spearmanr(*sides).statistic,
    "kendall": lambda *sides: stats.kendalltau(*sides).statistic,
    "by_system.pearson": of_systems(stats.pearsonr),
    "by_system.spearman": of_systems(stats.spearmanr),
    "by_system.kendall": of_systems(stats.kendalltau),
}


@pytest.mark.parametrize("name", PLAIN)
def test_sums_give_the_interval_that_recomputing_each_resample_gives(name):
    rows = rated({"ann": 0.5, "judge": 0.9})
    found = attrgetter(name)(calibrate_labels(labels_of(rows, grouped=True), ["judge"], resamples=200).judges["judge"])
    picks = np.random.default_rng(0).integers(10, size=(200, 10))
    drawn = [PLAIN[name](*(side.reshape(10, 12)[pick].ravel() for side in rows.values())) for pick in picks]
    tail = stats.norm.sf(stats.t.ppf(0.975, 9) * np.sqrt(10 / 9))
    assert [found.low, found.high] == approx(np.nanquantile(drawn, [tail, 1 - tail]))


def test_binning_continuous_scores_keeps_the_width():
    rows = rated({"ann": 0.5, "judge": 0.7}, items=300, rounded=False)
    found = calibrate_labels(labels_of(rows), ["judge"]).judges["judge"].kendall
    plain = stats.bootstrap(
        list(rows.values()), PLAIN["kendall"], paired=True, n_resamples=500, method="percentile", random_state=0
    )
    assert (found.low, found.high) == approx(plain.confidence_interval, abs=0.01)


def test_repeating_a_querys_items_adds_no_certainty():
    once = labels_of(rated({"ann": 0.5, "judge": 0.9}, items=60))
    copies = [replace(label, item=f"{label.item}-{n}", task=label.item) for label in once for n in range(9)]
    plain, repeated = (calibrate_labels(labels, ["judge"]).judges["judge"].cohen_kappa for labels in (once, copies))
    assert width(repeated) == approx(width(plain))


def test_many_clusters_give_the_textbook_interval_of_a_mean():
    values = np.random.default_rng(0).normal(size=20_000)
    sums = tally(np.arange(len(values)), 2, (0, np.ones(len(values))), (1, values))
    mean = Bootstrap().estimates(sums, lambda totals: {"mean": totals[:, 1] / totals[:, 0]}, "")["mean"]
    assert width(mean) == approx(2 * 1.96 * stats.sem(values), rel=0.1)


def test_too_few_queries_give_no_interval():
    labels = labels_of(rated({"ann": 0.5, "judge": 0.9}, items=48), grouped=True)
    judge = calibrate_labels(labels, ["judge"]).judges["judge"]
    assert judge.cohen_kappa.value > 0
    assert judge.cohen_kappa.low is judge.corrected.low is None
    assert judge.cohen_kappa.reason == "an interval needs labels on 5 or more queries"
    assert judge.corrected.mean == judge.corrected.humans_alone.value
