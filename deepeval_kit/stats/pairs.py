"""Which values are compared with which."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from deepeval_kit.stats.alpha import krippendorff_alpha
from deepeval_kit.stats.arrays import Floats, Indexes, group_means
from deepeval_kit.stats.ratings import Ratings


@dataclass(frozen=True)
class Pairs:
    """A human's value and another rater's for the same item. A pair of weight 1 stands for two labels."""

    item: Indexes
    human: Floats
    other: Floats
    weight: Floats


@dataclass(frozen=True)
class Pairing:
    """`singly` pairs single labels, and `alpha` is theirs. `with_mean` has one pair an item, with the humans' mean."""

    singly: Pairs
    with_mean: Pairs
    alpha: float


def pair_judge(ratings: Ratings, judged: Floats) -> Pairing:
    """The judge against each human label in turn, so that it faces what a human faces in the ceiling."""
    answered = ~np.isnan(judged[ratings.item])
    item, human = ratings.item[answered], ratings.value[answered]
    units = np.tile(np.arange(len(item)), 2)
    alpha = krippendorff_alpha(units, np.concatenate([human, judged[item]]), ratings.level)
    items = np.unique(item)
    with_mean = Pairs(items, group_means(item, human)[items], judged[items], np.ones(len(items)))
    return Pairing(Pairs(item, human, judged[item], np.ones(len(item))), with_mean, alpha)


def pair_humans(ratings: Ratings) -> Pairing:
    """Every two labels of an item, weighted as in alpha so that each label counts once."""
    sizes = ratings.humans_of_item
    shared = sizes[ratings.item] > 1
    item, value = ratings.item[shared], ratings.value[shared]
    items, first = np.unique(item, return_index=True)
    are_two = len(np.unique(ratings.rater[shared])) <= 2
    # Two raters keep their sides, which gives Cohen's kappa proper. More take turns to stand against the rest.
    apart = first + (1 if are_two else np.arange(len(items)) % sizes[items])
    rest = group_means(np.delete(item, apart), np.delete(value, apart))[items]
    with_mean = Pairs(items, rest, value[apart], np.ones(len(items)))
    singly = Pairs(items, value[first], value[apart], with_mean.weight) if are_two else _both_ways(item, value, sizes)
    return Pairing(singly, with_mean, krippendorff_alpha(item, value, ratings.level))


def _both_ways(item: Indexes, value: Floats, sizes: Indexes) -> Pairs:
    # Equal labels are counted, not listed: a crowd of a thousand on one item would make a million pairs.
    domain, code = np.unique(value, return_inverse=True)
    cells, count = np.unique(item * len(domain) + code, return_counts=True)
    item, code = np.divmod(cells, len(domain))
    belongs = sparse.csr_array((count, (np.arange(len(cells)), item)))
    first, second = (belongs @ belongs.T).nonzero()
    weight = count[first] * (count[second] - (first == second)) / (2 * (sizes[item[first]] - 1))
    first, second = first[weight > 0], second[weight > 0]
    return Pairs(item[first], domain[code[first]], domain[code[second]], weight[weight > 0])
