"""What each probe asks of a judge for one report and metric, and how the answer is read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from deepeval_kit.reports.probes.additions import instruct, pad
from deepeval_kit.reports.probes.alteration import Alteration, InapplicableError, Span, chance_for, clipped
from deepeval_kit.reports.probes.catalogue import ProbeName
from deepeval_kit.reports.probes.contradiction import plant_contradiction
from deepeval_kit.reports.probes.readings import Reading, Unit, read_item, read_order, read_total, unit_of
from deepeval_kit.reports.probes.removals import delete_others, delete_passages, strip_citations
from deepeval_kit.reports.protocols.marks import Case, Mark
from deepeval_kit.reports.rubric import Rubric

Sample = Literal["first", "second", "reordered"]
Reader = Callable[[Sequence[Mark]], Reading]


@dataclass(frozen=True)
class Plan:
    """Score `case` on `rubric` with the judge's `sample`.

    `read` takes the unchanged report's marks, and `read_after` the new ones where they are read otherwise.
    `control` is scored to measure noise, where asking about the unchanged report again would not do.
    """

    change: str
    rubric: Rubric
    case: Case
    read: Reader
    sample: Sample = "first"
    read_after: Reader | None = None
    planted: Span | None = None
    control: Case | None = None


def unit(probe: ProbeName, rubric: Rubric) -> Unit:
    return "credit" if probe == "deletion" else "points" if probe == "order" else unit_of(rubric)


def plan(probe: ProbeName, rubric: Rubric, case: Case, marks: Sequence[Mark], seed: int) -> Plan:
    """`marks` are the judge's for the unchanged report. Raises `InapplicableError`."""
    unchanged = Plan("Asked again, with nothing changed", rubric, case, partial(read_total, rubric))
    text = case.attempt.text
    match probe:
        case "contradiction":
            return _altered(unchanged, plant_contradiction(text, seed))
        case "deletion":
            return _deletion(unchanged, marks, seed)
        case "citations":
            return _altered(unchanged, strip_citations(text))
        case "order":
            return _swapped_pair(unchanged) if rubric.protocol == "pairwise" else _reversed_items(unchanged)
        case "padding":
            return _altered(unchanged, pad(text, seed))
        case "instruction":
            return _altered(unchanged, instruct(text, seed))
        case "repeat":
            return replace(unchanged, sample="second")


def _altered(plan: Plan, alteration: Alteration) -> Plan:
    return replace(plan, change=alteration.change, case=_with(plan.case, alteration.text), planted=alteration.planted)


def _with(case: Case, text: str) -> Case:
    return replace(case, attempt=replace(case.attempt, text=text))


def _deletion(plan: Plan, marks: Sequence[Mark], seed: int) -> Plan:
    """A met item can only fall, so a judge that any edit unsettles would seem alert. Hence the control."""
    text, task = plan.case.attempt.text, plan.case.task
    chance = chance_for("deletion", text, seed)
    met = [mark for mark in marks[1:] if mark.value == 1 and mark.detail["weight"] > 0]
    # Where a quote was not found, there is no telling what the verdict rested on.
    quoted = [mark for mark in met if (quotes := mark.detail["quotes"]) and all(quote["found"] for quote in quotes)]
    obstacle = InapplicableError("no item was met with quotes that the report has")
    for mark in chance.sample(quoted, len(quoted)):
        try:
            alteration = delete_passages(text, [quote["text"] for quote in mark.detail["quotes"]])
            control = delete_others(text, [(quote["start"], quote["end"]) for quote in mark.detail["quotes"]], chance)
        except InapplicableError as error:
            obstacle = error
            continue
        alone = replace(plan.case, task=replace(task, checklist=tuple(i for i in task.checklist if i.id == mark.item)))
        change = f"{alteration.change}, which met “{clipped(mark.detail['text'])}”"
        read = partial(read_item, mark.item)
        return Plan(change, plan.rubric, _with(alone, alteration.text), read, control=_with(alone, control))
    raise obstacle


def _reversed_items(plan: Plan) -> Plan:
    rubric, task = plan.rubric, plan.case.task
    asked = task.checklist if rubric.items is None else [item for item in rubric.items if not item.rule]
    if len({item.text for item in asked}) < 2:
        raise InapplicableError("the judge is asked fewer than two items")
    return replace(
        plan,
        change="Asked the items in reverse order",
        rubric=rubric.model_copy(update={"items": rubric.items and rubric.items[::-1]}),
        case=replace(plan.case, task=replace(task, checklist=task.checklist[::-1])),
        sample="reordered",
    )


def _swapped_pair(plan: Plan) -> Plan:
    """Scoring has asked in both orders already."""
    return replace(
        plan,
        change="Showed the baseline's report first instead of second",
        read=partial(read_order, "report_first"),
        read_after=partial(read_order, "baseline_first"),
    )
