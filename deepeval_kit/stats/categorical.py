"""Agreement on categories, from how often each side chose each one and how often both did."""

from functools import partial

import numpy as np

from deepeval_kit.stats.arrays import Floats, Indexes, ratio, without_noise
from deepeval_kit.stats.bootstrap import Bootstrap, tally
from deepeval_kit.stats.estimate import Estimate
from deepeval_kit.stats.pairs import Pairs

CATEGORICAL = ("accuracy", "cohen_kappa", "gwet_ac1", "macro_f1", "balanced_accuracy", "nominal_alpha")
NO_VARIATION = "every paired label has the same value, so chance alone would agree fully"


def categorical_agreement(pairs: Pairs, cluster: Indexes, declared: int, bootstrap: Bootstrap) -> dict[str, Estimate]:
    """`declared` is the number of categories that raters could choose from, or 0 to count those that they used."""
    domain, code = np.unique(np.concatenate([pairs.human, pairs.other]), return_inverse=True)
    human, other = np.split(code, 2)
    size = len(domain)
    entries = (human, pairs.weight), (size + other, pairs.weight), (2 * size + human, pairs.weight * (human == other))
    statistics = partial(_statistics, categories=max(size, declared))
    return bootstrap.estimates(tally(cluster, 3 * size, *entries), statistics, NO_VARIATION)


def _statistics(totals: Floats, categories: int) -> dict[str, Floats]:
    pairs = np.split(totals, 3, axis=1)[0].sum(axis=1)
    human, other, both = np.split(totals / pairs[:, None], 3, axis=1)
    accuracy = np.minimum(both.sum(axis=1), 1)
    pooled = (human + other) / 2
    differ_by_chance = without_noise(1 - (pooled**2).sum(axis=1))
    gwet_chance = ratio(differ_by_chance, np.full(len(totals), categories - 1.0))
    return {
        "accuracy": accuracy,
        "cohen_kappa": 1 - ratio(1 - accuracy, without_noise(1 - (human * other).sum(axis=1))),
        "gwet_ac1": (accuracy - gwet_chance) / (1 - gwet_chance),
        "macro_f1": np.nanmean(ratio(both, pooled), axis=1),
        "balanced_accuracy": np.nanmean(ratio(both, human), axis=1),
        "nominal_alpha": 1 - ratio((1 - accuracy) * (2 * pairs - 1), differ_by_chance * 2 * pairs),
    }
