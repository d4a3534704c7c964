from pathlib import Path

import pytest
import yaml

from benchmarks.lint import kinds_found
from deepeval_kit.core.task import Item, Task
from deepeval_kit.reports.checklists.lint import lint_task
from deepeval_kit.run.lint import lint_checklists
from tests.real_data import real_data

PLANTED = yaml.safe_load(Path(__file__).with_name("planted.yaml").read_text(encoding="utf-8"))
MENDED = [
    (kind, case) for batch in ("development", "fresh") for kind, cases in PLANTED[batch].items() for case in cases
]


@pytest.mark.parametrize(("kind", "case"), MENDED)
def test_planted_faults_are_found_and_their_look_alikes_left_alone(kind, case):
    assert kinds_found(case) == set() if kind == "sound" else kind in kinds_found(case)


def test_a_complaint_names_its_place_its_evidence_and_a_remedy():
    task = Task("bees", "Why do bees swarm?", (Item("why", "Explains why bees swarm and recommends a hive"),))
    assert [str(complaint) for complaint in lint_task(task)] == [
        'query bees, item why: compound: It makes a second demand: "recommends a hive". '
        "Split it, so that each item has one verdict."
    ]


def test_only_the_missing_entry_is_uncovered():
    items = (Item("a", "Gives rents in Lisbon"), Item("b", "Gives rents in Porto"))
    [complaint] = lint_task(Task("1", "Compare rents in Lisbon, Porto and Braga.", items))
    assert (complaint.kind, complaint.item) == ("uncovered", "")
    assert '"Braga"' in complaint.message


def test_the_later_item_is_the_duplicate():
    items = (
        Item("a", "Names two swarming causes"),
        Item("b", "Gives the season"),
        Item("c", "Lists 2 causes of swarming"),
    )
    [complaint] = lint_task(Task("1", "Why do bees swarm?", items))
    assert (complaint.kind, complaint.item) == ("duplicate", "c")
    assert "item a" in complaint.message


@pytest.mark.parametrize(
    ("kind", "quote", "kinds"),
    [("explicit", "why do  BEES swarm", []), ("explicit", "wasps swarm", ["misquoted"]), ("fact", "wasps swarm", [])],
)
def test_an_explicit_item_must_quote_the_query(kind, quote, kinds):
    task = Task("1", "Why do bees swarm?", (Item("a", "Explains why bees swarm", kind=kind, quote=quote),))
    assert [complaint.kind for complaint in lint_task(task)] == kinds


def test_a_query_with_no_checklist_gets_one_complaint():
    [complaint] = lint_task(Task("1", "Compare Lisbon, Porto and Braga."))
    assert complaint.message == "It has no checklist."


@pytest.mark.parametrize("piece", ["a, ", "and explains ", "the data ", "(", "是否", "数据", "、", "really ", " "])
def test_a_huge_item_is_linted(piece):
    items = (Item("a", f"Explains {piece * 20_000}"), Item("b", f"Explains {piece * 20_000}"))
    assert "duplicate" in {complaint.kind for complaint in lint_task(Task("1", "Why?", items))}


def test_expert_rubrics_draw_few_complaints():
    found = lint_checklists(real_data("researcherbench", "rubric.json"))
    assert (found.queries, found.items) == (65, 931)
    assert 0 < len(found.complaints) < 0.05 * found.items
