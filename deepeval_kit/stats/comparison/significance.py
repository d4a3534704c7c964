"""Tests on paired differences, their adjustment, and their power."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from scipy import special, stats

from deepeval_kit.stats.arrays import Floats
from deepeval_kit.stats.comparison.rules import POWER

PERMUTATIONS = 9_999
_MOST_ENUMERATED = 16
_MOST_EXACT = 200
_MOST_PERMUTED = 500
# Rates over up to six seeds differ by multiples of a sixtieth.
_LATTICE = 60
_MOST_STEPS = 100_000


def wilcoxon(nonzero: Floats) -> float:
    """Two-sided, by the normal approximation with the correction for ties and none for continuity."""
    return float(stats.wilcoxon(nonzero, correction=False, method="approx").pvalue) if len(nonzero) else 1.0


def exact_wilcoxon(nonzero: Floats) -> float | None:
    """Over every assignment of signs to the ranks, ties included. None where the approximation is as good."""
    return _exact(2 * stats.rankdata(np.abs(nonzero)) * np.sign(nonzero)) if len(nonzero) <= _MOST_EXACT else None


def permutation(nonzero: Floats, seed: int) -> float:
    """The sign-flip test of the mean: exact where it can be, then sampled, then by its normal limit."""
    count, observed = len(nonzero), abs(float(nonzero.sum()))
    if count > _MOST_PERMUTED:
        return float(2 * special.ndtr(-observed / math.sqrt(nonzero @ nonzero)))
    steps = nonzero * _LATTICE
    if np.abs(steps).sum() <= _MOST_STEPS and np.allclose(steps, steps.round(), rtol=0, atol=1e-7):
        return _exact(steps.round())
    least = observed - 1e-9 * float(np.abs(nonzero).sum())
    if count <= _MOST_ENUMERATED:
        sums = np.zeros(1)
        for difference in nonzero:
            sums = np.concatenate([sums + difference, sums - difference])
        return float((np.abs(sums) >= least).mean())
    return (1 + int((np.abs(nonzero @ _signs(seed)[:count]) >= least).sum())) / (PERMUTATIONS + 1)


def holm(p_values: Sequence[float]) -> list[float]:
    order = np.argsort(p_values, kind="stable")
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(np.array(p_values)[order] * np.arange(len(order), 0, -1))
    return [min(float(p), 1.0) for p in adjusted]


def detectable(sd: float, tasks: int, alpha: float) -> float:
    """The least true difference that a paired t-test on this many tasks finds with the usual power."""
    return float(special.stdtrit(tasks - 1, 1 - alpha / 2) + special.stdtrit(tasks - 1, POWER)) * sd / math.sqrt(tasks)


def tasks_needed(sd: float, difference: float, alpha: float) -> int:
    z = float(special.ndtri(1 - alpha / 2))
    # The last term is Guenther's allowance for estimating the spread.
    estimate = math.ceil(((z + float(special.ndtri(POWER))) * sd / difference) ** 2 + z**2 / 2)
    return max(estimate, math.ceil(math.log2(2 / alpha)))


def _exact(steps: Floats) -> float:
    """For whole numbers: the distribution of the positive ones' sum, built a number at a time."""
    sizes = np.abs(steps).astype(int)
    chances = np.zeros(int(min(sizes[steps > 0].sum(), sizes[steps < 0].sum())) + 1)
    chances[0] = 1
    for size in sizes:
        if size < len(chances):
            chances[size:] = chances[size:] + chances[: len(chances) - size]
        chances /= 2
    return min(1.0, 2 * float(chances.sum()))


@lru_cache(maxsize=1)
def _signs(seed: int) -> Floats:
    return np.random.default_rng(seed).choice([-1.0, 1.0], size=(_MOST_PERMUTED, PERMUTATIONS))
