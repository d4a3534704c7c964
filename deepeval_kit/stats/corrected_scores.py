"""Corrected means for a set of labels: overall, and for each system from its own labels."""

import numpy as np

from deepeval_kit.stats.agreement import NO_ORDER
from deepeval_kit.stats.arrays import Floats, Indexes, group_means
from deepeval_kit.stats.correction import UNBOUNDED, Bounds, Corrected, corrected_mean
from deepeval_kit.stats.estimate import Estimate
from deepeval_kit.stats.ratings import Ratings


def correct_scores(
    ratings: Ratings, judge: str, bounds: Bounds | None = None
) -> tuple[Corrected, dict[str, Corrected]]:
    """An item's human value is the mean of its humans' labels. `bounds` are the ends of the scale, if known."""
    if not ratings.has_order:
        return Corrected(humans_alone=Estimate(reason=NO_ORDER), reason=NO_ORDER), {}
    judged = ratings.judges.get(judge, np.full(len(ratings.items), np.nan))
    answered = np.flatnonzero(~np.isnan(judged))
    human = group_means(ratings.item, ratings.value, len(ratings.items))
    ends = bounds or _evident_bounds(ratings, judged[answered])
    step = _step(ratings.value, judged[answered], ends)

    def correct(items: Indexes) -> Corrected:
        cluster, chance = ratings.cluster[items], ratings.chance[items]
        return corrected_mean(judged[items], human[items], cluster, chance, bounds=ends, step=step)

    system = ratings.systems.of_item[answered]
    systems = {name: correct(answered[system == index]) for index, name in enumerate(ratings.systems.names)}
    return correct(answered), systems


def _evident_bounds(ratings: Ratings, judged: Floats) -> Bounds:
    if ratings.categories:
        return 0, len(ratings.categories) - 1
    is_yes_or_no = np.isin(ratings.value, (0, 1)).all() and ((judged >= 0) & (judged <= 1)).all()
    return (0, 1) if is_yes_or_no else UNBOUNDED


def _step(human: Floats, judged: Floats, bounds: Bounds) -> float:
    """The least gap between the humans' values or, if they gave only one, the most that another could differ by."""
    if len(distinct := np.unique(human)) > 1:
        return float(np.diff(distinct).min())
    return float(np.ptp(np.concatenate([human, judged]))) if bounds == UNBOUNDED else bounds[1] - bounds[0]
