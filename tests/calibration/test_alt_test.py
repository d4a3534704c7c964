import numpy as np
import pytest
from pytest import approx
from scipy import stats

from deepeval_kit.stats.calibration import calibrate_labels
from tests.calibration.synthetic import labels_of, rated

HUMANS = {"ann": 0.7, "ben": 0.7, "cho": 0.7, "dev": 0.7}


def outcome(rows, **options):
    return calibrate_labels(labels_of(rows), ["judge"], resamples=0, **options).judges["judge"].alt_test


@pytest.mark.parametrize("level", ["nominal", "interval"])
def test_each_contest_matches_the_papers_procedure(level):
    rows = rated({**HUMANS, "judge": 0.7}, gaps=0.25)

    def score(value, others):
        return np.mean(others == value) if level == "nominal" else -np.sqrt(np.mean((others - value) ** 2))

    contests = outcome(rows, level=level, epsilon=0.15).humans
    for name in HUMANS:
        scores = []
        for item, (own, judged) in enumerate(zip(rows[name], rows["judge"], strict=True)):
            others = np.array([rows[other][item] for other in HUMANS if other != name])
            if len(others := others[~np.isnan(others)]) and not np.isnan(own + judged):
                scores.append((score(own, others), score(judged, others)))
        human, judge = np.array(scores).T
        p = stats.ttest_1samp(1.0 * (human >= judge) - (judge >= human), 0.15, alternative="less").pvalue
        assert (contests[name].p, contests[name].advantage_probability) == approx((p, np.mean(judge >= human)))


@pytest.mark.parametrize(("noise", "conclusion", "rate"), [(0.1, "can_replace", 1), (2.5, "cannot_replace", 0)])
def test_clear_cases(noise, conclusion, rate):
    test = outcome(rated({**HUMANS, "judge": noise}))
    assert (test.conclusion, test.winning_rate, test.more_labels) == (conclusion, rate, None)


def test_the_further_labels_asked_for_do_settle_it():
    rows = rated({**HUMANS, "judge": 0.65}, items=40)
    test = outcome(rows)
    assert test.conclusion == "more_labels"
    items = 40 + test.more_labels // len(HUMANS)
    assert outcome({name: np.resize(values, items) for name, values in rows.items()}).conclusion == "can_replace"


@pytest.mark.parametrize(("humans", "items", "needed"), [(["ann"], 100, 30), (["ann", "ben"], 20, 20)])
def test_too_little_overlap_says_how_much_is_missing(humans, items, needed):
    test = outcome(rated(dict.fromkeys([*humans, "judge"], 0.5), items=items))
    assert (test.winning_rate, test.conclusion, test.more_labels) == (None, "more_labels", needed)


def test_a_judge_that_always_ties_wins():
    assert outcome({name: [0, 1] * 20 for name in ("ann", "ben", "judge")}).winning_rate == 1
