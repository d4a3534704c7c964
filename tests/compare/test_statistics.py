"""The arithmetic, against SciPy and against sums done on paper."""

import json

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from deepeval_kit.run.compare import compare
from deepeval_kit.stats.comparison import significance
from deepeval_kit.stats.comparison.intervals import mean_interval
from tests.compare.tables import ahead, scores, write_csv


def test_seeds_weigh_alike_and_pairs_use_shared_tasks():
    found = compare(write_csv(scores("a", [10, 20, 60]) + scores("a", [50], 1) + scores("b", [5, 5])))
    own, [pair] = found.systems["a"]["score"], found.pairs
    assert (own.mean, own.per_seed, own.n, own.runs, own.low) == (40, {"0": 30, "1": 50}, 3, 4, None)
    assert (pair.n, pair.delta, found.common_tasks) == (2, 20, 2)
    assert pair.sentence.endswith("So few tasks cannot show any difference.")


@pytest.mark.parametrize("scale", [1e-12, 1, 1e9])
def test_ties_survive_noise_at_any_scale(scale):
    a, b = np.array([1, 1 / 3, 0, 1, 2 / 3, 0.1 + 0.2]), np.array([2 / 3, 0, 1 / 3, 0, 1 / 3, 0.3])
    [pair] = compare(write_csv(scores("a", a * scale) + scores("b", b * scale))).pairs
    assert (pair.wins, pair.ties, pair.losses) == (4, 1, 1)
    assert pair.p == approx(stats.wilcoxon([1, 1, -1, 3, 1], method="approx").pvalue)
    if scale == 1:
        [raw] = compare("results.csv", raw_floats=True).pairs
        assert raw.p == approx(stats.wilcoxon(a - b, method="approx").pvalue) != pair.p


@pytest.mark.parametrize("differences", [[1, 2, -1, 3, 1 / 3, 2, -2], [0.123, 1.7, -0.41, 0.9, 2.2, -0.05, 0.77]])
def test_the_permutation_test_is_exact(differences):
    exact = stats.permutation_test((differences,), np.mean, permutation_type="samples").pvalue
    assert significance.permutation(np.array(differences), 0) == approx(exact)


@pytest.mark.parametrize("tasks", [300, 5_000])
def test_large_samples_approach_the_t_test(tasks):
    values = np.random.default_rng(1).normal(size=tasks)
    values += 1.5 / tasks**0.5 - values.mean()
    test = stats.ttest_1samp(values, 0)
    assert significance.permutation(values, 0) == approx(test.pvalue, abs=0.01)
    assert np.ptp(mean_interval(values, 2_000, 0)) == approx(np.ptp(test.confidence_interval()), rel=0.08)


def test_holm_and_power():
    assert significance.holm([0.04, 0.01, 0.03, 0.6]) == approx([0.09, 0.04, 0.09, 0.6])
    # Half a standard deviation takes 34 pairs in any table of power.
    assert significance.tasks_needed(1, 0.5, 0.05) == 34
    assert significance.detectable(1, 34, 0.05) == approx(0.5, abs=0.01)


def test_verdicts_and_ranks_follow_the_direction():
    rows = ahead(5) + [(task, "twin", seed, value) for task, system, seed, value in ahead(5) if system == "old"]
    found = compare(write_csv(rows))
    assert [pair.verdict for pair in found.pairs] == ["better", "better", "not separated"]
    assert [(own["score"].rank_low, own["score"].rank_high) for own in found.systems.values()] == [
        (1, 1),
        (2, 3),
        (2, 3),
    ]
    assert (found.pairs[2].p, found.pairs[2].sentence[-33:]) == (1, "they tie throughout, on 20 tasks.")
    costly = compare(write_csv(ahead(5), ("task", "system", "seed", "cost_usd"))).pairs[0]
    assert costly.sentence.startswith("new is worse than old on cost_usd (lower is better): +5.00 over 20 tasks")


def test_cost_per_solved_pass_at_k_and_the_frontier():
    outcomes = {"good": ([1, 1], [1, 0], 2), "cheap": ([0, 0], [1, 0], 1), "poor": ([0, 0], [0, 0], 3)}
    rows = [
        (*row, cost)
        for system, (*seeds, cost) in outcomes.items()
        for seed, values in enumerate(seeds)
        for row in scores(system, values, seed)
    ]
    good, cheap, poor = compare(write_csv(rows, ("task", "system", "seed", "solved", "cost"))).efficiency.values()
    assert (good.cost_per_solved_pooled, good.cost_per_solved_mean_of_seeds) == (approx(8 / 3), 3)
    assert (cheap.cost_per_solved_pooled, cheap.cost_per_solved_mean_of_seeds) == (4, None)
    assert (good.pass_at_k, poor.cost_per_solved_pooled) == ({1: 0.75, 2: 1}, None)
    assert [own.on_frontier for own in (good, cheap, poor)] == [True, True, False]


def test_systems_with_nothing_in_common_give_nulls():
    found = compare(write_csv(scores("a", [1, 2, ""]) + scores("b", ["", "inf", 3]) + scores("c", [""])))
    assert [(pair.n, pair.p) for pair in found.pairs] == [(0, None)] * 3
    assert json.loads(json.dumps(found.as_json(), allow_nan=False))["systems"]["c"]["score"]["mean"] is None
