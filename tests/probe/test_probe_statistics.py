import pytest
from scipy import stats

from deepeval_kit.run.probe_statistics import rate, shift, sign_test


def own_queries(values):
    return [(str(query), value) for query, value in enumerate(values)]


@pytest.mark.parametrize(("count", "n"), [(0, 5), (3, 20), (20, 20), (1, 1)])
def test_independent_reports_get_wilsons_interval(count, n):
    found = rate(own_queries([1] * count + [0] * (n - count)))
    assert (found.low, found.high) == pytest.approx(stats.binomtest(count, n).proportion_ci(method="wilson"))


def test_copies_within_a_query_do_not_narrow_an_interval():
    for values in ([1, 0, 0, 1, 1], [0, 0, 0]):
        once, tenfold = rate(own_queries(values)), rate(own_queries(values) * 10)
        assert (tenfold.low, tenfold.high) == pytest.approx((once.low, once.high))
    assert shift(own_queries([1, 5, -2]) * 10).high == pytest.approx(shift(own_queries([1, 5, -2])).high)


def test_a_shift_has_students_interval():
    values = [1, 5, -2, 0, 3]
    found = shift(own_queries(values))
    assert (found.low, found.high) == pytest.approx(stats.ttest_1samp(values, 0).confidence_interval())
    assert shift([("1", 2), ("1", 4)]).low is None


def test_the_sign_test_counts_queries_and_leaves_out_ties():
    values = [*own_queries([1, 2, 3, 1, -1, 0, 0]), ("0", 1), ("0", 1)]
    assert sign_test(values) == pytest.approx(stats.binomtest(4, 5, alternative="greater").pvalue)
    assert sign_test(own_queries([0, 0])) == 1
