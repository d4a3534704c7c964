"""The protocols, with a judge whose answers are drawn at random."""

import asyncio
from datetime import date
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deepeval_kit.core.question import Finding, Quote, Verdict
from deepeval_kit.core.task import Attempt, Item, Task
from deepeval_kit.reports.protocols.checklist import score_checklist
from deepeval_kit.reports.protocols.issues import score_issues
from deepeval_kit.reports.protocols.marks import TOTAL, Case, Mark
from deepeval_kit.reports.protocols.pairwise import score_pairwise
from deepeval_kit.reports.protocols.panel import combine
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.reports.rubric_files import read_rubrics

CREDIT = {"unmet": 0, "partial": Fraction(1, 2), "met": 1}
weights = st.sampled_from([0.1, 0.5, 1, 2, 3, 1e9, -0.1, -1, -5])
checklists = st.lists(st.tuples(weights, st.sampled_from(list(CREDIT))), min_size=1, max_size=8)
formulas = st.fixed_dictionaries(
    {"partial_credit": st.booleans(), "scoring": st.sampled_from(["weighted", "pass_rate"])}
)
bundled = cache(lambda name: read_rubrics([name])[0])


class Scripted:
    def __init__(self, script):
        self.script = script

    async def answer(self, document, questions):
        return [self.script(document, at) for at in range(len(questions))]


def total(protocol, rubric, script, weights=(), own="Ports grew.", other="Ports shrank."):
    task = Task("1", "Why?", tuple(Item(f"q{n}", f"Point {n}", weight) for n, weight in enumerate(weights)))
    case = Case(task, Attempt("1", "own", own), date(2026, 1, 1), None, "", Attempt("1", "other", other))
    return asyncio.run(protocol(rubric, case, Scripted(script)))[0]


def checklist_total(items, **formula):
    def script(_, at):
        return Verdict("ok", items[at][1]) if items[at][1] else Verdict("error", reason="No reply.")

    rubric = Rubric(name="mine", protocol="checklist", prompt="Decide.", **formula)
    return total(score_checklist, rubric, script, [weight for weight, _ in items])


@given(checklists, st.booleans())
def test_a_checklist_agrees_with_exact_arithmetic(items, partial_credit):
    earned = sum(Fraction(weight) * (CREDIT[said] if partial_credit else said == "met") for weight, said in items)
    gains, faults = (sum(Fraction(abs(weight)) for weight, _ in items if sign * weight > 0) for sign in (1, -1))
    expected = 100 * (max(0, earned / gains) if gains else 1 + earned / faults)
    assert checklist_total(items, partial_credit=partial_credit).value == pytest.approx(float(expected), abs=1e-9)


@given(checklists, formulas)
def test_meeting_an_item_never_lowers_a_score_nor_a_fault_raises_it(items, formula):
    (weight, _), *rest = items
    scores = [checklist_total([(weight, said), *rest], **formula).value for said in CREDIT]
    assert scores == sorted(scores, reverse=weight < 0)
    assert all(0 <= score <= 100 for score in scores)


@given(checklists, formulas, st.sampled_from([0.25, 8]), st.data())
def test_neither_the_order_of_items_nor_the_unit_of_weight_matters(items, formula, unit, data):
    changed = [(weight * unit, said) for weight, said in data.draw(st.permutations(items))]
    assert checklist_total(changed, **formula).value == checklist_total(items, **formula).value


@given(checklists, formulas, weights)
def test_one_failed_item_leaves_no_score(items, formula, weight):
    mark = checklist_total([*items, (weight, None)], **formula)
    assert (mark.status, mark.value) == ("error", None)


@given(st.sets(st.integers(1, 12), max_size=5), st.lists(st.integers(0, 12), max_size=20))
def test_the_band_is_that_of_the_number_of_distinct_findings(edges, passages):
    bands = [{"at_least": edge, "score": 100 - 10 * step} for step, edge in enumerate([0, *sorted(edges)])]
    rubric = Rubric(name="mine", protocol="issues", prompt="List.", bands=bands)
    findings = tuple(Finding("Wrong.", (Quote("words", 10 * at, 10 * at + 9, 1),)) for at in passages)
    mark = total(score_issues, rubric, lambda *_: Verdict("ok", findings=findings))
    assert mark.value == 100 - 10 * sum(edge <= len(set(passages)) for edge in edges)


@given(st.lists(st.floats(0, 100) | st.none(), min_size=1, max_size=5), st.booleans())
def test_a_panel_is_the_mean_of_those_who_answered_unless_one_failed(values, one_fails):
    members = {
        f"judge {n}": [Mark(TOTAL, value, "skipped" if value is None else "ok", {"reason": "So."})]
        for n, value in enumerate(values)
    }
    failed = {"last": [Mark(TOTAL, None, "error", {"reason": "No reply."})]} if one_fails else {}
    [mark], given = combine(members | failed), [value for value in values if value is not None]
    if one_fails or not given:
        assert (mark.status, mark.value) == ("error" if one_fails else "skipped", None)
    else:
        assert mark.value == pytest.approx(sum(given) / len(given))
        assert mark.detail["disagree"] == (min(given) < max(given))


ratings = st.lists(st.integers(1, 5), min_size=10, max_size=10)
pairwise_rubrics = st.sampled_from([("depth_win_rate", "outcome"), ("depth_win_rate", "games"), ("race", "relative")])


def pairwise_total(form, by_first_report, own, other):
    rubric = bundled(form[0]).model_copy(update={"scoring": form[1]})

    def script(document, at):
        return Verdict("ok", by_first_report[document.text.strip()][at])

    return total(score_pairwise, rubric, script, [0.1, 0.2, 0.3, 1, 2], own, other)


@given(pairwise_rubrics, ratings, ratings)
def test_swapping_report_and_baseline_mirrors_the_score(form, first, second):
    said = {"Grew.": first, "Shrank.": second}
    one, other = pairwise_total(form, said, "Grew.", "Shrank."), pairwise_total(form, said, "Shrank.", "Grew.")
    assert (one.status, one.detail["lead"]) == (other.status, -other.detail["lead"])
    if one.status == "ok":
        assert one.value + other.value == pytest.approx(100)


@given(pairwise_rubrics, ratings)
def test_a_judge_that_rates_by_position_alone_favours_neither(form, by_position):
    mark = pairwise_total(form, {"Grew.": by_position, "Shrank.": by_position}, "Grew.", "Shrank.")
    assert mark.detail["outcome"] == "tie"
    assert mark.status == "skipped" or mark.value == pytest.approx(50)
