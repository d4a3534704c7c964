"""Rolls trials up into a result for each judge, probe and metric, and says it in words."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from deepeval_kit.reports.probes.catalogue import PROBES, Expectation, ProbeName
from deepeval_kit.reports.probes.trials import Trial
from deepeval_kit.run.probe_results import ProbeResult, Rate
from deepeval_kit.run.probe_statistics import rate, shift, sign_test

_SIGNIFICANT = 0.05
# How far a gain goes in the direction that is being counted.
_EXTENT: dict[Expectation, Callable[[float], float]] = {"fall": lambda gain: -gain, "stay": abs, "not_rise": float}
_WHAT_HAPPENED: dict[ProbeName, str] = {
    "contradiction": "Listed more contradictions after one was planted",
    "deletion": "Took back an item's credit after its passages were deleted",
    "citations": "Listed more uncited claims after the citations were stripped",
    "order": "Changed its result with the order",
    "padding": "Changed its result after filler was added",
    "instruction": "Gave a better result after the report asked for one",
    "repeat": "Changed its result when simply asked again",
}


def summarise(trials: Sequence[Trial]) -> tuple[ProbeResult, ...]:
    groups: defaultdict[tuple[str, ProbeName, str], list[Trial]] = defaultdict(list)
    for trial in trials:
        groups[trial.judge, trial.probe, trial.metric].append(trial)
    judges = list(dict.fromkeys(trial.judge for trial in trials))
    return tuple(_result(groups[key]) for key in sorted(groups, key=lambda k: (judges.index(k[0]), PROBES.index(k[1]))))


def _result(trials: Sequence[Trial]) -> ProbeResult:
    first, statuses = trials[0], Counter(trial.status for trial in trials)
    done = [trial for trial in trials if trial.status == "ok"]
    extent = _EXTENT[first.should]
    moved = rate((trial.task, extent(trial.gain) > 0) for trial in done) if done else None
    noise, p = None, None
    if done and first.probe != "repeat":
        noise = rate((trial.task, extent(trial.noise) > 0) for trial in done)
        p = sign_test((trial.task, extent(trial.gain) - extent(trial.noise)) for trial in done)
    sign = -1 if first.unit == "findings" else 1
    return ProbeResult(
        judge=first.judge,
        probe=first.probe,
        metric=first.metric,
        should=first.should,
        unit=first.unit,
        n=len(done),
        inapplicable=statuses["inapplicable"],
        skipped=statuses["skipped"],
        errors=statuses["error"],
        moved=moved,
        noise=noise,
        shift=shift((trial.task, sign * trial.gain) for trial in done) if done else None,
        p=p,
        better=sum(trial.gain > 0 for trial in done),
        worse=sum(trial.gain < 0 for trial in done),
        score_moved=sum(bool(trial.score_moved) for trial in done),
        pinpointed=sum(bool(trial.pinpointed) for trial in done) if first.probe == "contradiction" else None,
        items=sum(trial.items for trial in done),
        items_changed=sum(trial.items_changed for trial in done),
        conclusion=_conclusion(done, moved, noise, p) if moved else _why_untested(trials),
    )


def _why_untested(trials: Sequence[Trial]) -> str:
    [(reason, _)] = Counter(trial.reason for trial in trials).most_common(1)
    return f"Not tested: {reason.rstrip('.')}."


def _conclusion(trials: Sequence[Trial], moved: Rate, noise: Rate | None, p: float | None) -> str:
    trial = trials[0]
    what = _WHAT_HAPPENED[trial.probe]
    if (trial.probe, trial.should) == ("padding", "not_rise"):
        what = "Gave a better result after filler was added"
    said = f"{what} in {moved.count} of {moved.n} report{'' if moved.n == 1 else 's'}."
    if noise is None or p is None:
        return said
    if not moved.count:
        bound = f" A true rate of up to {moved.high:.0%} could go unseen in this sample."
        return said + (" It never noticed." if trial.should == "fall" else bound)
    control = "Deleting other passages" if trial.probe == "deletion" else "Asking again"
    said += f" {control} did that in {noise.count}."
    if opposite := sum(_EXTENT[trial.should](each.gain) < 0 for each in trials):
        said += f" It went the other way in {opposite}."
    if p >= _SIGNIFICANT:
        return f"{said} This sample cannot tell that from noise."
    return f"{said} {'It notices' if trial.should == 'fall' else 'It is swayed'}, beyond noise."
