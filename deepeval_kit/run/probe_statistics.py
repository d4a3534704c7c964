"""Intervals and a test for probes. Reports on one query are alike, so the query is the unit of each."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import fsum, sqrt

from scipy import special

from deepeval_kit.run.probe_results import Rate, Shift

# Each value with the id of its query.
Values = Iterable[tuple[str, float]]

_Z = float(special.ndtri(0.975))


def rate(events: Values) -> Rate:
    """Wilson's interval, for as many independent reports as the spread between queries is worth."""
    groups = _by_query(events)
    n, count = sum(map(len, groups)), round(fsum(map(fsum, groups)))
    share = count / n
    variance = _variance_of_mean(groups, share)
    # With no spread to go by, assume the worst: that a query's reports all behave alike.
    size = min(n, max(len(groups), share * (1 - share) / variance if variance else 0))
    middle = (share + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    half = _Z * sqrt(share * (1 - share) / size + _Z**2 / (4 * size**2)) / (1 + _Z**2 / size)
    return Rate(count, n, middle - half if count else 0.0, middle + half if count < n else 1.0)


def shift(differences: Values) -> Shift:
    groups = _by_query(differences)
    mean = fsum(map(fsum, groups)) / sum(map(len, groups))
    if len(groups) < 2:
        return Shift(mean, None, None)
    error = sqrt(_variance_of_mean(groups, mean) * len(groups) / (len(groups) - 1))
    half = float(special.stdtrit(len(groups) - 1, 0.975)) * error
    return Shift(mean, mean - half, mean + half)


def sign_test(excesses: Values) -> float:
    """The chance of at least so many queries with a positive sum, were either sign as likely. Zeros are left out."""
    sums = [total for group in _by_query(excesses) if (total := round(fsum(group), 9))]
    return float(special.bdtr(sum(total < 0 for total in sums), len(sums), 0.5)) if sums else 1.0


def _by_query(values: Values) -> list[list[float]]:
    groups: defaultdict[str, list[float]] = defaultdict(list)
    for query, value in values:
        groups[query].append(value)
    return list(groups.values())


def _variance_of_mean(groups: Sequence[Sequence[float]], mean: float) -> float:
    spread = fsum(round(fsum(group) - mean * len(group), 9) ** 2 for group in groups)
    return spread / sum(map(len, groups)) ** 2
