"""One system on one metric."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from deepeval_kit.stats.arrays import Floats, Indexes, group_sums, renumbered
from deepeval_kit.stats.comparison.intervals import mean_interval, rate_interval
from deepeval_kit.stats.comparison.results import Metric, Pair, Standing
from deepeval_kit.stats.comparison.rules import Rules
from deepeval_kit.stats.comparison.runs import Runs
from deepeval_kit.stats.correction import Bounds


def standing(runs: Runs, metric: Metric, bounds: Bounds, seeds: Sequence[str], rules: Rules) -> Standing:
    if (mean := runs.mean()) is None:
        return Standing(None, None, None, 0, 0, {}, None, metric.screen)
    means = runs.seed_means()
    per_seed = {seeds[seed]: float(means[seed]) for seed in np.flatnonzero(~np.isnan(means)).tolist()}
    tasks = mean + _influence(runs, means, len(per_seed))
    low, high = rate_interval(tasks) if metric.binary else mean_interval(tasks, rules.resamples, rules.seed)
    if low is not None and high is not None:
        low, high = max(low, bounds[0]), min(high, bounds[1])
    sd = float(np.nanstd(means, ddof=1)) if len(per_seed) > 1 else None
    return Standing(mean, low, high, len(tasks), len(runs.value), per_seed, sd, metric.screen)


def with_failures(runs: Runs, failed_tasks: Indexes, seeds: Indexes) -> float | None:
    """The mean if each of these tasks had scored 0 in each of these seeds."""
    added = len(failed_tasks) * len(seeds)
    weight = float(runs.weight.mean()) if len(runs.weight) else 1.0
    return Runs(
        np.concatenate([runs.task, np.repeat(failed_tasks, len(seeds))]),
        np.concatenate([runs.seed, np.tile(seeds, len(failed_tasks))]),
        np.concatenate([runs.value, np.zeros(added)]),
        np.concatenate([runs.weight, np.full(added, weight)]),
    ).mean()


def with_ranks(standings: dict[str, Standing], pairs: Sequence[Pair]) -> dict[str, Standing]:
    """A system could hold any rank that the separated pairs do not rule out."""
    ranked = sum(own.mean is not None for own in standings.values())
    winners = [pair.a if pair.verdict == "better" else pair.b for pair in pairs if pair.verdict != "not separated"]
    losers = [pair.b if pair.verdict == "better" else pair.a for pair in pairs if pair.verdict != "not separated"]
    return {
        name: replace(own, rank_low=1 + losers.count(name), rank_high=ranked - winners.count(name)) if own.n else own
        for name, own in standings.items()
    }


def _influence(runs: Runs, seed_means: Floats, seeds: int) -> Floats:
    """Each task's pull on the mean of seed means. With no gaps it is the task's own mean less the whole mean."""
    share = runs.weight / group_sums(runs.seed, runs.weight)[runs.seed] / seeds
    pulls = group_sums(renumbered(runs.task), share * (runs.value - seed_means[runs.seed]))
    return pulls * len(pulls)
