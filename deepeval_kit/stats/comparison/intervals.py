"""95% intervals for a mean over tasks."""

import math
from functools import lru_cache

import numpy as np
from scipy import special

from deepeval_kit.stats.arrays import Floats, group_sums
from deepeval_kit.stats.estimate import CONFIDENCE

FEWEST_TASKS = 5
_MOST_DRAWN = 2_000
_UPPER = (1 + CONFIDENCE) / 2
_Z = float(special.ndtri(_UPPER))

Interval = tuple[float, float] | tuple[None, None]


def mean_interval(values: Floats, resamples: int, seed: int) -> Interval:
    """The bootstrap-t, which keeps its coverage with few tasks where percentiles do not."""
    if len(values) < FEWEST_TASKS:
        return None, None
    mean, errors = float(values.mean()), values - values.mean()
    spread = float(errors.std(ddof=1))
    if spread <= 1e-12 * abs(mean):
        return mean, mean
    below, above = _critical_values(errors / spread, resamples, seed)
    error = spread / math.sqrt(len(values))
    return mean - below * error, mean + above * error


def difference_interval(differences: Floats) -> Interval:
    """Student's. Differences are nearly symmetric, and on them it covers more steadily than a bootstrap."""
    tasks, mean = len(differences), float(differences.mean())
    if tasks < FEWEST_TASKS:
        return None, None
    reach = float(special.stdtrit(tasks - 1, _UPPER) * differences.std(ddof=1)) / math.sqrt(tasks)
    return mean - reach, mean + reach


def rate_interval(rates: Floats) -> Interval:
    """Wilson's interval, on the number of independent runs that the tasks are worth.

    A bootstrap of 0/1 outcomes has no width when few tasks all pass, and covers too seldom when nearly all do.
    """
    tasks = len(rates)
    if tasks < FEWEST_TASKS:
        return None, None
    rate = min(max(float(rates.mean()), 0.0), 1.0)
    # Two more tasks of the greatest spread keep a few like rates from passing for precision.
    most = rate * (1 - rate)
    worth = tasks * most * (tasks + 2) / (tasks * float(rates.var()) + 2 * most) if most > 1e-12 else tasks
    centre = (rate + _Z**2 / (2 * worth)) / (1 + _Z**2 / worth)
    reach = _Z * math.sqrt(most / worth + _Z**2 / (4 * worth**2)) / (1 + _Z**2 / worth)
    return min(rate, max(centre - reach, 0.0)), max(rate, min(centre + reach, 1.0))


def rate_difference_interval(differences: Floats, seeds: float) -> Interval:
    """Agresti and Min's interval for paired rates: half a win and half a loss are added, shared among the seeds."""
    if len(differences) < FEWEST_TASKS:
        return None, None
    tasks = len(differences) + 2
    centre, mean = float(differences.sum()) / tasks, float(differences.mean())
    reach = _Z * math.sqrt((float(differences @ differences) + 1 / seeds - tasks * centre**2) / tasks**2)
    return min(mean, max(centre - reach, -1.0)), max(mean, min(centre + reach, 1.0))


def _critical_values(errors: Floats, resamples: int, seed: int) -> tuple[float, float]:
    """Standard errors below the mean, and above it."""
    if len(errors) > _MOST_DRAWN:
        # Random groups of independent tasks are independent too, so their total varies just as much.
        errors = group_sums(np.random.default_rng(seed).permutation(len(errors)) % _MOST_DRAWN, errors)
    tasks = len(errors)
    shares = _shares(tasks, resamples, seed)
    means = shares @ errors
    variances = (shares @ errors**2 - means**2) / (tasks - 1)
    varied, student = variances > 1e-12, float(special.stdtrit(tasks - 1, _UPPER))
    # Where many resamples draw one value alone, their t is undefined.
    if varied.mean() < 0.99:
        return student, student
    t = means[varied] / np.sqrt(variances[varied])
    # On a coarse scale each tail alone is erratic. On a fine one the tails follow the skew of such things as costs.
    if len(np.unique(errors.round(9))) < 0.9 * tasks:
        both = float(np.quantile(np.abs(t), CONFIDENCE))
        return both, both
    return max(float(np.quantile(t, _UPPER)), student), max(float(np.quantile(-t, _UPPER)), student)


@lru_cache(maxsize=4)
def _shares(tasks: int, resamples: int, seed: int) -> Floats:
    """Each task's share of each resample."""
    picks = np.random.default_rng(seed).integers(tasks, size=(resamples, tasks))
    picks += np.arange(resamples)[:, None] * tasks
    return np.bincount(picks.ravel(), minlength=picks.size).reshape(picks.shape) / tasks
