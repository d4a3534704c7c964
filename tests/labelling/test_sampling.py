import random
from collections import Counter

import pytest

from deepeval_kit.run.labelling.sampling import share_out, stratified_sample

POPULATION = [(stratum, number) for stratum, size in (("a", 2), ("b", 10), ("c", 30)) for number in range(size)]


@pytest.mark.parametrize("size", [1, 2, 11, 100])
def test_each_recorded_chance_is_the_real_one(size):
    trials, times, chances = 3000, Counter(), {}
    for seed in range(trials):
        chosen = dict(stratified_sample(POPULATION, lambda each: each[0], size, random.Random(seed)))
        assert len(chosen) == min(size, len(POPULATION))
        times.update(list(chosen))
        chances |= chosen
    assert [times[each] / trials for each in POPULATION] == pytest.approx(
        [chances[each] for each in POPULATION], abs=0.035
    )


def test_strata_get_even_shares_unless_they_are_too_small():
    chosen = stratified_sample(POPULATION, lambda each: each[0], 12, random.Random(0))
    assert Counter(stratum for (stratum, _), _ in chosen) == {"a": 2, "b": 5, "c": 5}


def test_raters_share_the_overlap_and_split_the_rest():
    shares = share_out(range(10), ["ann", "bo", "cy"], 0.4, random.Random(0))
    assert sorted(Counter(unit for units in shares.values() for unit in units).values()) == [1] * 6 + [3] * 4
    assert [len(units) for units in shares.values()] == [6, 6, 6]
