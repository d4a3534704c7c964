import numpy as np
import pytest
from pytest import approx
from scipy import stats

from deepeval_kit.core.label import Label
from deepeval_kit.stats.calibration import calibrate_labels
from deepeval_kit.stats.correction import corrected_mean
from tests.calibration.simulation import DESIGNS, simulate


@pytest.mark.parametrize("name", DESIGNS)
def test_the_interval_covers_the_truth_and_beats_the_humans_alone(name):
    coverage, relative_width = simulate(DESIGNS[name])
    assert 0.93 <= coverage <= 0.97
    assert relative_width < 0.95


def study(labelled, items=5000):
    random = np.random.default_rng(0)
    human = random.normal(50, 10, items)
    judge = human + random.normal(8, 7, items)
    human[labelled:] = np.nan
    return judge, human, np.arange(items), np.ones(items)


def test_it_matches_the_textbook_formula_for_independent_items():
    judge, human, *rest = study(500)
    found = corrected_mean(judge, human, *rest)
    y, f, unlabelled = human[:500], judge[:500], judge[500:]
    tuned = np.cov(y, f)[0, 1] / ((1 + 500 / 4500) * judge.var())
    error = np.sqrt((y - tuned * f).var() / 500 + tuned**2 * unlabelled.var() / 4500)
    assert found.mean == approx((y - tuned * f).mean() + tuned * unlabelled.mean(), abs=0.02)
    assert found.high - found.mean == approx(1.96 * error, rel=0.03)


def test_with_everything_labelled_it_is_the_humans_t_interval():
    judge, human, *rest = study(20, items=20)
    found = corrected_mean(judge, human, *rest)
    assert (found.low, found.high) == approx(stats.ttest_1samp(human, 0).confidence_interval())
    assert found.judge_weight == 0


def test_each_system_is_corrected_by_its_own_weighted_labels():
    labels = []
    for item in range(100):
        for system, favour in (("plain", 0), ("flattering", 20)):
            name, chance = f"{system} {item}", 0.5 if item < 50 else 0.1
            labels.append(Label(name, "judge", item + favour, str(item), system=system))
            if item % round(1 / chance) == 0:
                labels.append(Label(name, "ann", item, str(item), system=system, chance=chance))
    systems = calibrate_labels(labels, ["judge"], resamples=0).judges["judge"].systems
    assert [score.judge_mean for score in systems.values()] == [69.5, 49.5]
    assert [score.mean for score in systems.values()] == approx([49.5, 49.5], abs=0.1)
    assert systems["plain"].humans_alone.value == approx(47)


def test_a_few_labels_that_all_agree_prove_no_certainty():
    labels = [Label(str(item), rater, 1) for rater, items in (("judge", 99), ("ann", 8)) for item in range(items)]
    corrected = calibrate_labels(labels, ["judge"], resamples=0).judges["judge"].corrected
    assert corrected.low < 0.8
    assert corrected.mean == corrected.high == 1
