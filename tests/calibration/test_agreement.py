"""Each statistic against an independent implementation or a worked example."""

import json
import random

import krippendorff
import numpy as np
import pytest
from pytest import approx
from scipy import stats
from sklearn import metrics

from deepeval_kit.core.errors import InputError
from deepeval_kit.core.label import Label
from deepeval_kit.stats.alpha import closed_form_alpha
from deepeval_kit.stats.calibration import calibrate_labels
from tests.calibration.synthetic import labels_of, rated

LEVELS = ["nominal", "ordinal", "interval"]


def measured(rows, grouped=False, **options):
    judges = [name for name in rows if name.startswith("judge")]
    return calibrate_labels(labels_of(rows, grouped), judges, **{"resamples": 0, **options})


def test_one_human_and_a_judge_match_scikit_learn_and_scipy():
    rows = rated({"ann": 0.4, "judge": 0.9})
    human, judge = rows.values()
    found = measured(rows).judges["judge"]
    expected = {
        "accuracy": metrics.accuracy_score(human, judge),
        "cohen_kappa": metrics.cohen_kappa_score(human, judge),
        "weighted_kappa": metrics.cohen_kappa_score(human, judge, weights="quadratic"),
        "macro_f1": metrics.f1_score(human, judge, average="macro"),
        "balanced_accuracy": metrics.balanced_accuracy_score(human, judge),
        "rmse": metrics.root_mean_squared_error(human, judge),
        "leniency": judge.mean() - human.mean(),
        "pearson": np.corrcoef(human, judge)[0, 1],
        "spearman": stats.spearmanr(human, judge).statistic,
        "kendall": stats.kendalltau(human, judge).statistic,
        "krippendorff_alpha": krippendorff.alpha([human, judge], level_of_measurement="ordinal"),
    }
    assert {name: getattr(found, name).value for name in expected} == approx(expected)
    assert np.array_equal(found.confusion.counts, metrics.confusion_matrix(human, judge))


def test_ac1_stays_high_where_a_rare_label_sinks_kappa():
    human, judge = [1] * 123 + [0] * 2, [1] * 118 + [0] * 5 + [1] * 2
    found = measured({"ann": human, "judge": judge}).judges["judge"]
    chance = 2 * (243 / 250) * (7 / 250)
    assert found.gwet_ac1.value == approx((118 / 125 - chance) / (1 - chance))
    assert found.cohen_kappa.value < 0


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rounded", [True, False])
def test_alpha_with_gaps_matches_the_package(level, rounded):
    rows = rated({"ann": 0.4, "ben": 0.6, "cho": 0.8, "dev": 0.5}, items=25, rounded=rounded, gaps=0.3)
    table = np.array(list(rows.values()))
    expected = krippendorff.alpha(table, level_of_measurement=level)
    assert measured(rows, level=level).humans.krippendorff_alpha.value == approx(expected)
    table = table[:, (~np.isnan(table)).sum(axis=0) > 1]
    rater, unit = np.nonzero(~np.isnan(table))
    assert closed_form_alpha(unit, table[rater, unit], level) == approx(expected)


def test_continuous_scores_never_reach_the_package(monkeypatch):
    monkeypatch.delattr(krippendorff, "alpha")
    found = measured(rated({"ann": 0.5, "ben": 0.5}, items=2000, rounded=False)).humans
    assert found.krippendorff_alpha.value == approx(found.pearson.value, abs=0.001)
    assert found.cohen_kappa.value is None
    assert "continuous" in found.cohen_kappa.reason


def test_two_humans_get_cohens_kappa_and_more_get_fleiss():
    rows = rated({"ann": 0.4, "ben": 0.9, "cho": 0.6})
    two = measured({name: rows[name] for name in ("ann", "ben")}).humans
    assert two.cohen_kappa.value == approx(metrics.cohen_kappa_score(rows["ann"], rows["ben"]))
    counts = np.array([(np.array(list(rows.values())) == value).sum(axis=0) for value in range(1, 6)])
    observed, chance = (counts * (counts - 1)).sum(axis=0).mean() / 6, ((counts.mean(axis=1) / 3) ** 2).sum()
    assert measured(rows).humans.cohen_kappa.value == approx((observed - chance) / (1 - chance))


def test_a_judge_meets_each_human_label_and_is_correlated_with_their_mean():
    rows = rated({"ann": 0.4, "ben": 0.9, "judge": 0.6})
    ann, ben, judge = rows.values()
    found = measured(rows, grouped=True).judges["judge"]
    assert found.cohen_kappa.value == approx(metrics.cohen_kappa_score([*ann, *ben], [*judge, *judge]))
    assert found.pearson.value == approx(np.corrcoef(ann + ben, judge)[0, 1])
    reports = [side.reshape(10, 3, 4).sum(axis=1) for side in (ann + ben, judge)]
    assert found.by_report.spearman.value == approx(stats.spearmanr(*(side.ravel() for side in reports)).statistic)
    assert found.by_system.pearson.value == approx(np.corrcoef(*(side.sum(axis=0) for side in reports))[0, 1])
    assert (found.by_report.n, found.by_system.n, found.queries) == (40, 4, 10)


def test_an_undefined_statistic_is_null_and_says_why():
    result = json.loads(json.dumps(measured({"ann": [1] * 9, "judge": [1] * 9}).as_json(), allow_nan=False))
    humans, judge = result["humans"], result["judges"]["judge"]
    assert humans["krippendorff_alpha"] is judge["cohen_kappa"] is judge["alt_test"]["winning_rate"] is None
    assert humans["undefined"]["krippendorff_alpha"] == "no item was labelled by two humans"
    assert "same value" in judge["undefined"]["cohen_kappa"]
    assert judge["accuracy"] == 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(40))
def test_tiny_ragged_tables_give_valid_json(seed):
    draw = random.Random(seed)
    values = draw.choice([[0.1], [0, 1], ["a", "b", 1], [0.1, 0.2, 0.7]])
    rows = {
        rater: [draw.choice(values), *(draw.choice([*values, None]) for _ in range(draw.choice([0, 3, 70])))]
        for rater in ["judge", *"abc"[: draw.randint(1, 3)]]
    }
    result = measured(rows, grouped=seed % 2, resamples=100).as_json()
    assert json.loads(json.dumps(result, allow_nan=False))["judges"]["judge"]["items"] >= 1


def test_the_order_of_labels_changes_nothing():
    labels = labels_of(rated({"ann": 0.4, "ben": 0.9, "cho": 0.5, "judge": 0.6}, gaps=0.2), grouped=True)
    assert calibrate_labels(labels, ["judge"], resamples=100) == calibrate_labels(
        labels[::-1], ["judge"], resamples=100
    )


def test_judges_are_ranked_by_agreement_and_by_cost():
    rows = rated({"ann": 0.2, "judge good": 0.3, "judge fair": 0.8, "judge poor": 2, "judge unpriced": 1.3})
    ranking = measured(rows, costs={"judge good": 5, "judge fair": 1, "judge poor": 3}).ranking
    assert ranking.by_agreement == ("judge good", "judge fair", "judge unpriced", "judge poor")
    assert ranking.by_cost == ("judge fair", "judge poor", "judge good", "judge unpriced")
    assert ranking.best_for_cost == ("judge fair", "judge good")


def test_the_worst_item_report_and_rater_are_named():
    rows = rated({"ann": 0.3, "ben": 0.3, "cho": 0.3, "dev": 4, "judge": 0.3})
    for name, values in rows.items():
        values[[13, 17, 21]] = (5, 4, 4) if name == "judge" else 1
    found = measured(rows, grouped=True)
    assert [name for name, rater in found.humans.raters.items() if rater.outlying] == ["dev"]
    worst = found.judges["judge"].worst
    assert (worst.items[0].item, worst.items[0].judge, worst.items[0].gap) == ("00013", 5, 4)
    assert worst.reports[0].name == "s1/q1"


@pytest.mark.parametrize(
    ("extra", "options", "complaint"),
    [
        ([], {"judges": ["gpt"]}, "no label is by 'gpt'"),
        ([], {"judges": ["ann"]}, "every rater is named as a judge"),
        ([], {"epsilon": 2}, "--epsilon"),
        ([], {"costs": {"ann": 1}}, "'ann' is not a judge"),
        ([Label("a", "ann", 2)], {}, "two different values"),
        ([Label("b", "ann", float("nan"))], {}, "off the scale"),
        ([Label("b", "ann", 1, chance=0)], {}, "chance of selection"),
        ([Label("b", "ann", "poor")], {"level": "ordinal"}, "needs ordered values"),
    ],
)
def test_bad_input_is_refused(extra, options, complaint):
    with pytest.raises(InputError, match=complaint):
        calibrate_labels([Label("a", "ann", 1), *extra], **{"judges": [], **options})
