"""Equal systems are seldom called different, and intervals cover what they claim to."""

import pytest

from tests.compare.simulation import simulate


@pytest.mark.parametrize(
    "scenario", [("score", 10, 1), ("cost", 30, 1), ("half solved", 10, 3), ("most solved", 80, 3)]
)
def test_error_rates_in_2000_trials(scenario):
    rates = simulate(*scenario)
    assert rates.called_different <= rates.p_below_level <= 0.065
    assert 0.93 <= rates.mean_covered <= 0.97
    assert 0.93 <= rates.difference_covered <= 0.97
