"""Two systems on the tasks that they share."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from deepeval_kit.stats.arrays import Floats, without_noise
from deepeval_kit.stats.comparison import significance
from deepeval_kit.stats.comparison.intervals import difference_interval, rate_difference_interval
from deepeval_kit.stats.comparison.results import Metric, Pair, Verdict
from deepeval_kit.stats.comparison.rules import Rules
from deepeval_kit.stats.comparison.runs import TaskMeans
from deepeval_kit.stats.comparison.wording import sentence


def measure_pair(a: str, b: str, name: str, metric: Metric, means: Mapping[str, TaskMeans], rules: Rules) -> Pair:
    first, second = means[a], means[b]
    _, in_a, in_b = np.intersect1d(first.tasks, second.tasks, assume_unique=True, return_indices=True)
    if not len(in_a):
        return Pair(a, b, name, 0)
    raw = first.means[in_a] - second.means[in_b]
    clean = _without_noise(raw, float(max(np.abs(first.means).max(), np.abs(second.means).max())))
    ranked = raw if rules.raw_floats else clean
    seeds = float(min(first.seeds[in_a].mean(), second.seeds[in_b].mean()))
    low, high = rate_difference_interval(raw, seeds) if metric.binary else difference_interval(clean)
    gains = -clean if metric.lower_is_better else clean
    return Pair(
        a,
        b,
        name,
        n=len(raw),
        delta=float(clean.mean()),
        low=low,
        high=high,
        wins=int((gains > 0).sum()),
        losses=int((gains < 0).sum()),
        ties=int((gains == 0).sum()),
        p=significance.wilcoxon(ranked[ranked != 0]),
        p_exact=significance.exact_wilcoxon(ranked[ranked != 0]),
        p_permutation=significance.permutation(clean[clean != 0], rules.seed),
        sd=float(clean.std(ddof=1)) if np.ptp(clean) else None,
    )


def conclude(pairs: Sequence[Pair], metrics: Mapping[str, Metric], rules: Rules) -> tuple[Pair, ...]:
    """Adjusts each family of tests, and says what follows."""
    families: defaultdict[str, dict[int, float]] = defaultdict(dict)
    for at, pair in enumerate(pairs):
        if pair.p is not None:
            families[pair.metric if rules.family == "metric" else ""][at] = pair.p
    done = list(pairs)
    for family in families.values():
        for at, adjusted in zip(family, significance.holm(list(family.values())), strict=True):
            pair = _with_power(replace(pairs[at], p_adjusted=adjusted), rules, rules.alpha / len(family))
            done[at] = replace(pair, verdict=_verdict(pair, metrics[pair.metric], rules.alpha))
    return tuple(replace(pair, sentence=sentence(pair, metrics[pair.metric], rules.alpha)) for pair in done)


def _without_noise(differences: Floats, largest: float) -> Floats:
    """Ten decimals suit everyday scales. Noise grows with the values, so other scales are brought to one."""
    unit = 1.0 if not largest or 1e-3 <= largest <= 1e3 else 10.0 ** np.ceil(np.log10(largest))
    return without_noise(differences / unit) * unit


def _with_power(pair: Pair, rules: Rules, alpha: float) -> Pair:
    if pair.sd is None:
        return pair
    target = rules.detect.get(pair.metric, abs(pair.delta or 0))
    is_reachable = target > 1e-6 * pair.sd
    return replace(
        pair,
        detectable=significance.detectable(pair.sd, pair.n, alpha),
        to_detect=target if is_reachable else None,
        tasks_needed=significance.tasks_needed(pair.sd, target, alpha) if is_reachable else None,
    )


def _verdict(pair: Pair, metric: Metric, alpha: float) -> Verdict:
    """The permutation test must agree: the approximation calls four wins in four significant, and ranks ignore size."""
    if pair.p_adjusted is None or pair.p_permutation is None or max(pair.p_adjusted, pair.p_permutation) >= alpha:
        return "not separated"
    return "better" if ((pair.delta or 0) < 0) == metric.lower_is_better else "worse"
