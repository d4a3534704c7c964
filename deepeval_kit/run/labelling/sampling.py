"""Chooses what people label, so that every candidate's chance is known."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

T = TypeVar("T")


def stratified_sample(
    candidates: Sequence[T], stratum_of: Callable[[T], Hashable], size: int, chance: random.Random
) -> list[tuple[T, float]]:
    """`size` candidates, spread evenly over the strata, each with its probability of being chosen."""
    strata: defaultdict[Hashable, list[T]] = defaultdict(list)
    for candidate in candidates:
        strata[stratum_of(candidate)].append(candidate)
    groups = list(strata.values())
    shares = _even_shares([len(group) for group in groups], size)
    chosen: list[tuple[T, float]] = []
    # One random start rounds all the shares, so each is met on average and together they are met exactly.
    position = chance.random()
    for group, share in zip(groups, shares, strict=True):
        count = math.floor(round(position + share, 9)) - math.floor(round(position, 9))
        position += share
        chosen += [(candidate, share / len(group)) for candidate in chance.sample(group, count)]
    return chosen


def share_out(units: Sequence[T], raters: Sequence[str], overlap: float, chance: random.Random) -> dict[str, list[T]]:
    """Every rater gets the overlapping share of the units; the rest are dealt out."""
    shuffled = chance.sample(units, len(units))
    common = math.ceil(round(overlap * len(units), 9))
    return {rater: shuffled[:common] + shuffled[common + turn :: len(raters)] for turn, rater in enumerate(raters)}


def _even_shares(sizes: Sequence[int], total: int) -> list[float]:
    """Equal shares of `total`, except that a stratum too small for its share passes the rest on."""
    shares = [0.0] * len(sizes)
    left = float(total)
    for done, index in enumerate(sorted(range(len(sizes)), key=sizes.__getitem__)):
        shares[index] = min(sizes[index], left / (len(sizes) - done))
        left -= shares[index]
    return shares
