from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from deepeval_kit.stats.comparison.pairs import measure_pair
from deepeval_kit.stats.comparison.results import Metric
from deepeval_kit.stats.comparison.rules import Rules
from deepeval_kit.stats.comparison.runs import TaskMeans
from deepeval_kit.stats.comparison.significance import holm, permutation

scores = st.dictionaries(st.integers(0, 9), st.integers(0, 30).map(lambda tenths: tenths / 10), min_size=6)


def pair(a, b):
    means = {
        name: TaskMeans(np.array(sorted(own)), np.array([own[task] for task in sorted(own)]), np.ones(len(own), int))
        for name, own in (("a", a), ("b", b))
    }
    return measure_pair("a", "b", "score", Metric(False, False, False), means, Rules())


@given(st.lists(st.integers(0, 64).map(lambda n: n / 256), min_size=1, max_size=8), st.sampled_from([0.05, 0.125, 0.5]))
def test_holm_rejects_what_the_step_down_procedure_does(p_values, alpha):
    waiting = sorted(range(len(p_values)), key=p_values.__getitem__)
    while waiting and p_values[waiting[0]] * len(waiting) <= alpha:
        waiting.pop(0)
    adjusted = holm(p_values)
    assert {at for at, p in enumerate(adjusted) if p > alpha} == set(waiting)
    assert all(raw <= p <= min(1, raw * len(p_values)) for raw, p in zip(p_values, adjusted, strict=True))


@given(scores, scores)
def test_a_delta_is_over_shared_tasks_and_mirrors_when_the_systems_swap(a, b):
    one, other, differences = pair(a, b), pair(b, a), [a[task] - b[task] for task in a.keys() & b.keys()]
    assert (one.n, one.wins) == (len(differences), sum(difference > 0 for difference in differences))
    assert one.delta == pytest.approx(np.mean(differences), abs=1e-9)
    assert (one.delta, one.wins, one.ties) == (-other.delta, other.losses, other.ties)
    assert (one.p, one.p_exact, one.p_permutation) == pytest.approx((other.p, other.p_exact, other.p_permutation))
    if one.low is not None:
        assert one.low <= one.delta <= one.high
        assert one.low == pytest.approx(-other.high)


@given(scores, scores, st.sampled_from([0.01, 100, 1e6]))
def test_neither_the_unit_nor_a_tasks_difficulty_changes_a_p_value(a, b, unit):
    moved = pair(*({task: (score + task / 7) * unit for task, score in own.items()} for own in (a, b)))
    assert (moved.p, moved.p_permutation) == pytest.approx((pair(a, b).p, pair(a, b).p_permutation))


@given(st.lists(st.integers(-9, 9).filter(bool), min_size=1, max_size=7), st.sampled_from([1, 3, 7]))
def test_the_permutation_test_counts_every_flip_of_signs(steps, denominator):
    sums = [abs(sum(flipped)) for flipped in product(*((step, -step) for step in steps))]
    expected = sum(total >= abs(sum(steps)) for total in sums) / len(sums)
    assert permutation(np.array(steps) / denominator, 0) == pytest.approx(expected)
