"""Array types, and sums by group."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

# Means that are equal on paper must tie, whatever the order in which they were added up.
_DECIMALS = 10


def group_sums(group: Indexes, values: Floats, groups: int = 0) -> Floats:
    return np.bincount(group, values, groups).astype(np.float64)


def group_means(group: Indexes, values: Floats, groups: int = 0) -> Floats:
    """NaN for a group with no values."""
    return without_noise(ratio(group_sums(group, values, groups), np.bincount(group, minlength=groups).astype(float)))


def without_noise(values: Floats) -> Floats:
    return np.round(values, _DECIMALS)


def ratio(above: Floats, below: Floats) -> Floats:
    """NaN where `below` is zero."""
    quotient: Floats = above / np.where(below == 0, np.nan, below)
    return quotient


def renumbered(group: Indexes) -> Indexes:
    """The same groups, numbered from 0 with no gaps."""
    return np.unique(group, return_inverse=True)[1]
