"""Agreement on numbers, from their sums, squares and products."""

from functools import partial

import numpy as np

from deepeval_kit.stats.arrays import Floats, Indexes, ratio, without_noise
from deepeval_kit.stats.bootstrap import Bootstrap, tally
from deepeval_kit.stats.categorical import NO_VARIATION
from deepeval_kit.stats.estimate import Estimate
from deepeval_kit.stats.pairs import Pairs

NUMERIC = ("leniency", "rmse", "weighted_kappa", "pearson", "interval_alpha")


def numeric_agreement(pairs: Pairs, cluster: Indexes, bootstrap: Bootstrap) -> dict[str, Estimate]:
    # Standard units keep the sums of squares accurate, whatever the scale.
    both = np.concatenate([pairs.human, pairs.other])
    unit = float(np.ptp(both)) or 1.0
    x, y = np.split((both - np.median(both)) / unit, 2)
    terms = (np.ones(len(x)), x, y, x * x, y * y, x * y, (y - x) ** 2)
    sums = tally(cluster, len(terms), *((column, pairs.weight * term) for column, term in enumerate(terms)))
    return bootstrap.estimates(sums, partial(_statistics, unit=unit), NO_VARIATION)


def _statistics(totals: Floats, unit: float) -> dict[str, Floats]:
    labels = 2 * totals[:, 0]
    _, x, y, xx, yy, xy, squared_error = (totals / totals[:, :1]).T
    variance_x, variance_y = _variance(xx, x), _variance(yy, y)
    pooled_variance = (variance_x + variance_y) / 2 + (y - x) ** 2 / 4
    return {
        "leniency": without_noise(y - x) * unit,
        "rmse": np.sqrt(squared_error) * unit,
        "weighted_kappa": 1 - ratio(squared_error, variance_x + variance_y + (y - x) ** 2),
        "pearson": np.clip(ratio(xy - x * y, np.sqrt(variance_x * variance_y)), -1, 1),
        "interval_alpha": 1 - ratio(squared_error * (labels - 1), 2 * pooled_variance * labels),
    }


def _variance(mean_square: Floats, mean: Floats) -> Floats:
    variance = mean_square - mean**2
    return np.where(variance > 1e-12 * mean_square, variance, 0.0)
