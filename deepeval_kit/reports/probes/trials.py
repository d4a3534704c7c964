"""Runs the probes on one report, metric and judge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from deepeval_kit.core.together import together
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.probes.alteration import InapplicableError, Span
from deepeval_kit.reports.probes.catalogue import Expectation, ProbeName, expectation
from deepeval_kit.reports.probes.plans import Plan, Sample, plan, unit
from deepeval_kit.reports.probes.readings import Reading, Unit, read_total
from deepeval_kit.reports.protocols import PROTOCOLS
from deepeval_kit.reports.protocols.marks import Case, Mark
from deepeval_kit.reports.rubric import Rubric

TrialStatus = Literal["ok", "inapplicable", "skipped", "error"]
# One judge three times over. The samples share no stored judgements, so each makes calls of its own.
Samples = Mapping[Sample, Judge]

AT_THE_CEILING = "the report has the best score already, so a rise could not show"


@dataclass(frozen=True)
class Trial:
    """One probe on one report. The numbers are None unless `status` is `ok`, and then `reason` may be the judge's.

    `before`, `after` and `again` are in `unit`, for the report as it is, as changed, and as it is when asked again.
    For a deletion, `again` is for the report with other passages deleted instead.
    `score_moved` is about the total that users see. `pinpointed` says whether a finding quotes a planted fault.
    """

    judge: str
    probe: ProbeName
    metric: str
    task: str
    system: str
    seed: int
    should: Expectation
    unit: Unit
    status: TrialStatus = "ok"
    reason: str = ""
    change: str = ""
    before: float | None = None
    after: float | None = None
    again: float | None = None
    score_moved: bool | None = None
    pinpointed: bool | None = None
    items: int = 0
    items_changed: int = 0

    @property
    def gain(self) -> float:
        """How much better the changed report did. It is 0 unless `status` is `ok`, so check that first."""
        return self._gain(self.after)

    @property
    def noise(self) -> float:
        """How much better the unchanged report did when asked again."""
        return self._gain(self.again)

    @property
    def is_miss(self) -> bool:
        as_it_should = {"fall": self.gain < 0, "stay": self.gain == 0, "not_rise": self.gain <= 0}
        return self.status == "ok" and not as_it_should[self.should]

    def _gain(self, value: float | None) -> float:
        if value is None or self.before is None:
            return 0.0
        # Sums of fractional weights differ in their last digits.
        return round(self.before - value if self.unit == "findings" else value - self.before, 9)


async def run_trials(
    probes: Sequence[ProbeName], rubric: Rubric, case: Case, samples: Samples, seed: int
) -> list[Trial]:
    """One trial for each of the probes that bears on the metric. Nothing is asked for a trial that cannot count."""
    report = (case.attempt.task, case.attempt.system, case.attempt.seed)
    trials = [
        Trial(samples["first"].name, probe, rubric.name, *report, should, unit(probe, rubric))
        for probe in probes
        if (should := expectation(probe, rubric))
    ]
    if not trials:
        return []
    score = PROTOCOLS[rubric.protocol]
    marks = await score(rubric, case, samples["first"])
    prepared = [(trial, _prepare(trial, rubric, case, marks, seed)) for trial in trials]
    needs_repeat = any(isinstance(each, Plan) and each.control is None for _, each in prepared)
    repeated = await score(rubric, case, samples["second"]) if needs_repeat else []

    async def carry_out(trial: Trial, plan: Plan | Trial) -> Trial:
        if isinstance(plan, Trial):
            return plan
        changed = repeated if plan.sample == "second" else await score(plan.rubric, plan.case, samples[plan.sample])
        control = repeated if plan.control is None else await score(plan.rubric, plan.control, samples["first"])
        return _finish(trial, plan, marks, changed, control)

    return await together(carry_out(trial, each) for trial, each in prepared)


def _prepare(trial: Trial, rubric: Rubric, case: Case, marks: Sequence[Mark], seed: int) -> Plan | Trial:
    """The plan, or else the trial with the reason why it ends here."""
    before = read_total(rubric, marks)
    # A judge that answers too few items for a total can still be tested on one of them.
    if before.status == "error" or (before.status == "skipped" and trial.probe != "deletion"):
        return replace(trial, status=before.status, reason=before.reason)
    try:
        if trial.should == "not_rise" and before.is_best:
            raise InapplicableError(AT_THE_CEILING)
        return plan(trial.probe, rubric, case, marks, seed)
    except InapplicableError as obstacle:
        return replace(trial, status="inapplicable", reason=str(obstacle))


def _finish(trial: Trial, plan: Plan, first: Sequence[Mark], changed: Sequence[Mark], second: Sequence[Mark]) -> Trial:
    before, after, again = plan.read(first), (plan.read_after or plan.read)(changed), plan.read(second)
    trial = replace(trial, change=plan.change)
    for status in ("error", "skipped"):
        for reading in (after, again):
            if reading.status == status:
                return replace(trial, status=reading.status, reason=reading.reason)
    return replace(
        trial,
        reason=after.reason,
        before=before.value,
        after=after.value,
        again=again.value,
        score_moved=round(after.score - before.score, 9) != 0,
        pinpointed=None if plan.planted is None else _is_quoted(plan.planted, changed[0]),
        items=len(before.items),
        items_changed=_items_changed(before, after),
    )


def _items_changed(before: Reading, after: Reading) -> int:
    return sum(after.items.get(item) != value for item, value in before.items.items())


def _is_quoted(span: Span, total: Mark) -> bool:
    quotes = [quote for finding in total.detail["findings"] for quote in finding["quotes"] if quote["found"]]
    return any(quote["start"] < span[1] and span[0] < quote["end"] for quote in quotes)
