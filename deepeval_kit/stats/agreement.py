"""Every agreement statistic for one pairing: humans with each other, or a judge with the humans."""

from dataclasses import dataclass

import numpy as np

from deepeval_kit.stats import correlation
from deepeval_kit.stats.arrays import group_sums
from deepeval_kit.stats.bootstrap import Bootstrap
from deepeval_kit.stats.categorical import CATEGORICAL, categorical_agreement
from deepeval_kit.stats.correlation import Correlations, no_correlations
from deepeval_kit.stats.estimate import Estimate
from deepeval_kit.stats.moments import NUMERIC, numeric_agreement
from deepeval_kit.stats.pairs import Pairing, Pairs
from deepeval_kit.stats.ranks import ordinal_alpha
from deepeval_kit.stats.ratings import Ratings

NO_ORDER = "the labels are categories with no order"
_CONTINUOUS = "the values are continuous, so exact matches mean nothing"
_MOST_CATEGORIES = 1_000
_MOST_IN_A_MATRIX = 30


@dataclass(frozen=True)
class Confusion:
    """`counts[i][j]` pairs have the human's value `values[i]` and the other rater's `values[j]`."""

    values: tuple[float | str, ...]
    counts: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Agreement:
    """Over `items` items of `queries` queries. `confusion` is None with no pairs, or more than 30 values.

    `accuracy` is the share of exact matches, and `leniency` the rater's mean less the humans'.
    """

    items: int
    queries: int
    krippendorff_alpha: Estimate
    accuracy: Estimate
    cohen_kappa: Estimate
    weighted_kappa: Estimate
    gwet_ac1: Estimate
    macro_f1: Estimate
    balanced_accuracy: Estimate
    leniency: Estimate
    rmse: Estimate
    pearson: Estimate
    spearman: Estimate
    kendall: Estimate
    by_report: Correlations
    by_system: Correlations
    confusion: Confusion | None


def measure_agreement(ratings: Ratings, pairing: Pairing, bootstrap: Bootstrap, if_unpaired: str) -> Agreement:
    """`if_unpaired` is the reason to give when there are no pairs."""
    pairs = pairing.singly
    cluster = ratings.cluster[pairs.item]
    values = len(np.union1d(pairs.human, pairs.other))
    reason = NO_ORDER if values else if_unpaired
    found = dict.fromkeys((*CATEGORICAL, *NUMERIC, "ordinal_alpha"), Estimate(reason=reason))
    items = reports = systems = no_correlations(reason)
    if values > _MOST_CATEGORIES and ratings.level != "nominal":
        found |= dict.fromkeys(CATEGORICAL, Estimate(reason=_CONTINUOUS))
    elif values:
        found |= categorical_agreement(pairs, cluster, ratings.declared_values, bootstrap)
    if values and ratings.has_order:
        found |= numeric_agreement(pairs, cluster, bootstrap)
        items = correlation.by_item(ratings, pairing.with_mean, bootstrap)
        reports = correlation.by_report(ratings, pairing.with_mean, bootstrap)
        systems = correlation.by_system(ratings, pairing.with_mean, bootstrap)
    if values and ratings.level == "ordinal":
        found["ordinal_alpha"] = ordinal_alpha(pairs, cluster, bootstrap)
    return Agreement(
        items=len(pairing.with_mean.item),
        queries=len(np.unique(cluster)),
        krippendorff_alpha=found[f"{ratings.level}_alpha"].moved_to(pairing.alpha),
        accuracy=found["accuracy"],
        cohen_kappa=found["cohen_kappa"],
        weighted_kappa=found["weighted_kappa"],
        gwet_ac1=found["gwet_ac1"],
        macro_f1=found["macro_f1"],
        balanced_accuracy=found["balanced_accuracy"],
        leniency=found["leniency"],
        rmse=found["rmse"],
        pearson=items.pearson,
        spearman=items.spearman,
        kendall=items.kendall,
        by_report=reports,
        by_system=systems,
        confusion=_confusion(ratings, pairs) if 0 < values <= _MOST_IN_A_MATRIX else None,
    )


def _confusion(ratings: Ratings, pairs: Pairs) -> Confusion:
    domain = np.union1d(pairs.human, pairs.other)
    cell = np.searchsorted(domain, pairs.human) * len(domain) + np.searchsorted(domain, pairs.other)
    counts = group_sums(cell, pairs.weight, len(domain) ** 2).reshape(len(domain), -1)
    return Confusion(tuple(map(ratings.shown, domain)), tuple(map(tuple, counts.round(6).tolist())))
