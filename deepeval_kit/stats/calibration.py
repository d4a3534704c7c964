"""Measures judges against humans, from labels alone."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from deepeval_kit.core.errors import Problems
from deepeval_kit.core.label import Label
from deepeval_kit.stats.agreement import measure_agreement
from deepeval_kit.stats.alt_test import DEFAULT_EPSILON, alt_test
from deepeval_kit.stats.bootstrap import Bootstrap
from deepeval_kit.stats.corrected_scores import correct_scores
from deepeval_kit.stats.correction import Bounds
from deepeval_kit.stats.disputes import describe_raters, find_disputes
from deepeval_kit.stats.estimate import Estimate
from deepeval_kit.stats.pairs import pair_humans, pair_judge
from deepeval_kit.stats.ratings import Level, Ratings, arrange
from deepeval_kit.stats.results import Calibration, Humans, JudgeCalibration, Ranking

_RESAMPLES = range(100, 100_001)


def calibrate_labels(
    labels: Sequence[Label],
    judges: Sequence[str],
    *,
    level: Level | None = None,
    epsilon: float = DEFAULT_EPSILON,
    order: Sequence[float | str] = (),
    bounds: Bounds | None = None,
    costs: Mapping[str, float | None] | None = None,
    texts: Mapping[str, str] | None = None,
    resamples: int = Bootstrap.resamples,
    seed: int = Bootstrap.seed,
) -> Calibration:
    """Every rater who is not among `judges` is human.

    `order` lists the possible values from lowest to highest, and `bounds` are the ends of a numeric scale. `texts`
    says what each item asks. With 0 `resamples`, agreement has no intervals.
    """
    judges = [judges] if isinstance(judges, str) else list(dict.fromkeys(judges))
    costs, texts = costs or {}, texts or {}
    _check_options(judges, epsilon, costs, resamples, seed)
    ratings = arrange(labels, judges, level, order)
    bootstrap = Bootstrap(resamples, seed)

    def calibrate_judge(name: str) -> JudgeCalibration:
        judged = ratings.judges[name]
        pairing = pair_judge(ratings, judged)
        agreement = measure_agreement(ratings, pairing, bootstrap, "the judge shares no item with a human")
        corrected, systems = correct_scores(ratings, name, bounds)
        return JudgeCalibration(
            **vars(agreement),
            alt_test=alt_test(ratings, judged, epsilon),
            corrected=corrected,
            systems=systems,
            worst=find_disputes(ratings, pairing.singly, texts, judged),
            cost=costs.get(name),
        )

    results = {name: calibrate_judge(name) for name in judges}
    humans = _humans(ratings, bootstrap, texts)
    counts = len(ratings.items), len(ratings.item)
    notes = _gaps(ratings, results) + _hollow_passes(humans, results)
    return Calibration(ratings.level, *counts, humans, results, _ranking(results), notes)


def _hollow_passes(humans: Humans, judges: Mapping[str, JudgeCalibration]) -> tuple[str, ...]:
    """The alternative annotator test asks only whether a judge is as good as the humans, however poor they are."""
    if not humans.may_be_guessing or all(judge.alt_test.conclusion != "can_replace" for judge in judges.values()):
        return ()
    return (
        "Chance could explain the humans' agreement with each other, so a judge that guesses can pass the test of "
        "replacing one. Clarify the question, or label more, before you rely on it.",
    )


def _gaps(ratings: Ratings, judges: Mapping[str, JudgeCalibration]) -> tuple[str, ...]:
    """Ids that do not match, or a judge that fails on the hard items, would otherwise pass unseen."""
    labelled = int((ratings.humans_of_item > 0).sum())
    return tuple(
        f"{name} has no label for {labelled - judge.items:,} of the {labelled:,} items that humans labelled."
        for name, judge in judges.items()
        if judge.items < labelled
    )


def _humans(ratings: Ratings, bootstrap: Bootstrap, texts: Mapping[str, str]) -> Humans:
    pairing = pair_humans(ratings)
    agreement = measure_agreement(ratings, pairing, bootstrap, "no item was labelled by two humans")
    if agreement.leniency.value is not None:
        agreement = replace(agreement, leniency=Estimate(reason="each human has their own, under raters"))
    worst = find_disputes(ratings, pairing.singly, texts)
    return Humans(**vars(agreement), raters=describe_raters(ratings), worst=worst)


def _ranking(judges: Mapping[str, JudgeCalibration]) -> Ranking:
    """A judge whose alpha or cost is unknown comes last in that order, and is never best for its cost."""
    alphas = {name: value for name, judge in judges.items() if (value := judge.krippendorff_alpha.value) is not None}
    costs = {name: judge.cost for name, judge in judges.items() if judge.cost is not None}
    by_agreement = sorted(judges, key=lambda name: -alphas.get(name, -math.inf))
    by_cost = sorted(by_agreement, key=lambda name: costs.get(name, math.inf))
    best: list[str] = []
    for name in by_cost:
        if name in alphas and name in costs and (not best or alphas[name] > alphas[best[-1]]):
            best.append(name)
    return Ranking(tuple(by_agreement), tuple(by_cost), tuple(best))


def _check_options(
    judges: Sequence[str], epsilon: float, costs: Mapping[str, float | None], resamples: int, seed: int
) -> None:
    problems = Problems()
    if not 0 <= epsilon < 1:
        problems.add(
            "--epsilon", f"{epsilon:g} is not from 0 to below 1", "Use 0.1 for a crowd, up to 0.2 for experts."
        )
    if resamples and resamples not in _RESAMPLES:
        problems.add("--resamples", f"{resamples} is out of range", "Use 100 to 100000, or 0 for no intervals.")
    if seed < 0:
        problems.add("--seed", f"{seed} is negative", "Use 0 or more.")
    for name, cost in costs.items():
        if name not in judges:
            problems.add("--cost", f"{name!r} is not a judge", "Name it with --judge too.")
        elif cost is not None and not 0 <= cost < math.inf:
            problems.add("--cost", f"the cost of {name!r} is {cost:g}", "Give an amount of 0 or more.")
    problems.raise_any()
