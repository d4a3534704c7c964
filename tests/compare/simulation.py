"""Two equal systems, whose true means are known, on tasks drawn afresh in each trial."""

from typing import NamedTuple

import numpy as np
from scipy import special

from deepeval_kit.stats.comparison.pairs import conclude, measure_pair
from deepeval_kit.stats.comparison.results import Metric
from deepeval_kit.stats.comparison.rules import Rules
from deepeval_kit.stats.comparison.runs import Runs
from deepeval_kit.stats.comparison.standings import standing

TRIALS = 2_000
# Each turns a standard normal into an outcome, and has its true mean beside it.
OUTCOMES = {
    "score": (lambda z: 60 + 10 * z, 60),
    "rating": (lambda z: np.ceil(5 * special.ndtr(z)), 3),
    "cost": (lambda z: np.exp(0.75 * z), np.exp(0.75**2 / 2)),
    "half solved": (lambda z: 1.0 * (z > 0), 0.5),
    "most solved": (lambda z: 1.0 * (z < special.ndtri(0.85)), 0.85),
}
SCENARIOS = [(outcome, *size) for outcome in OUTCOMES for size in ((10, 1), (10, 3), (30, 1), (80, 3))]


class Rates(NamedTuple):
    called_different: float
    p_below_level: float
    mean_covered: float
    difference_covered: float


def simulate(outcome, tasks, seeds):
    shape, truth = OUTCOMES[outcome]
    random, rules, metric = np.random.default_rng(0), Rules(), Metric(False, "solved" in outcome, False)
    task, seed = np.indices((tasks, seeds)).reshape(2, -1)
    trials = []
    for _ in range(TRIALS):
        difficulty = random.normal(size=tasks)
        runs = {}
        for system in "ab":
            z = (
                0.7 * difficulty[task]
                + 0.5 * random.normal(size=tasks)[task]
                + 0.26**0.5 * random.normal(size=len(task))
            )
            runs[system] = Runs(task, seed, shape(z), np.ones(len(task)))
        own = standing(runs["a"], metric, (-np.inf, np.inf), "012", rules)
        means = {system: each.task_means() for system, each in runs.items()}
        [pair] = conclude([measure_pair("a", "b", "m", metric, means, rules)], {"m": metric}, rules)
        is_called = pair.verdict != "not separated"
        trials.append((is_called, pair.p < 0.05, own.low <= truth <= own.high, pair.low <= 0 <= pair.high))
    return Rates(*np.mean(trials, axis=0))
