"""How far a value lies from an item's labels, without listing the pairs."""

import numpy as np
from scipy import stats

from deepeval_kit.stats.arrays import Floats, Indexes, group_sums, ratio
from deepeval_kit.stats.ratings import Level


def distance_sums(item: Indexes, value: Floats, probe: Floats, nominal: bool) -> Floats:
    """For each label, the distances from its `probe` to all labels of its item, summed.

    A distance is 1 between different nominal values, and otherwise the squared difference.
    """
    size = np.bincount(item).astype(np.float64)
    if nominal:
        distinct, code = np.unique(np.concatenate([value, probe]), return_inverse=True)
        keys, cell = np.unique(np.tile(item, 2) * len(distinct) + code, return_inverse=True)
        return size[item] - np.bincount(cell[: len(value)], minlength=len(keys))[cell[len(value) :]]
    mean: Floats = ratio(group_sums(item, value), size)[item]
    return size[item] * (probe - mean) ** 2 + group_sums(item, (value - mean) ** 2)[item]


def disagreements(item: Indexes, value: Floats, level: Level) -> tuple[Floats, float]:
    """Each label's mean distance from the others of its item, and the mean distance between any two labels.

    Every item must have two or more labels. Krippendorff's ordinal distance is the squared difference of mid-ranks.
    """
    if level == "ordinal":
        value = stats.rankdata(value).astype(float)
    within = distance_sums(item, value, value, level == "nominal") / (np.bincount(item)[item] - 1)
    overall = distance_sums(np.zeros_like(item), value, value, level == "nominal") / (len(value) - 1)
    return within, float(overall.mean())
