"""Krippendorff's alpha. Only this module imports the krippendorff package, whose licence is GPL-3.0-or-later."""

import math

import krippendorff
import numpy as np

from deepeval_kit.stats.arrays import Floats, Indexes, renumbered
from deepeval_kit.stats.distances import disagreements
from deepeval_kit.stats.ratings import Level

# The package takes about 24 bytes for each unit and pair of values, so this is some 60 MB.
_MOST_CELLS = 2_500_000


def krippendorff_alpha(unit: Indexes, value: Floats, level: Level) -> float:
    """Alpha of the labels `value`, each given to a `unit`. NaN if the labels that can be paired do not vary."""
    can_be_paired = np.bincount(unit)[unit] > 1
    unit, value = renumbered(unit[can_be_paired]), value[can_be_paired]
    domain, code = np.unique(value, return_inverse=True)
    if len(domain) < 2:
        return math.nan
    units = int(unit.max()) + 1
    if units * len(domain) ** 2 > _MOST_CELLS:
        return closed_form_alpha(unit, value, level)
    counts = np.bincount(unit * len(domain) + code, minlength=units * len(domain)).reshape(units, -1)
    return float(krippendorff.alpha(value_counts=counts, value_domain=domain, level_of_measurement=level))


def closed_form_alpha(unit: Indexes, value: Floats, level: Level) -> float:
    """The same number in memory proportional to the labels. Every unit must have two or more."""
    observed, expected = disagreements(unit, value, level)
    return 1 - float(observed.mean()) / expected
