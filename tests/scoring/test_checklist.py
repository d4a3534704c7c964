from datetime import date

import pytest

from deepeval_kit.testing import Response
from tests.project import SENTENCES, answering, verdicts


def weighted(*weights):
    return [{"id": f"c{n}", "text": f"Covers point {n}", "weight": weight} for n, weight in enumerate(weights, 1)]


@pytest.mark.parametrize(
    ("weights", "answers", "expected"),
    [
        ((1, 1, 1, 1), ("met", "met", "met", "unmet"), 75),
        ((3, 1), ("met", "unmet"), 75),
        ((1, 1), ("met", "partial"), 50),
        ((3, 2, -1), ("met", "met", "met"), 80),
        ((3, 2, -1), ("met", "met", "unmet"), 100),
        ((1, -5), ("met", "met"), 0),
        ((-1, -3), ("met", "unmet"), 75),
        ((1, 0), ("met", "unmet"), 100),
    ],
)
def test_the_total_is_credit_earned_over_credit_available(project, weights, answers, expected):
    project.write_queries(weighted(*weights))
    project.server.script = verdicts(*answers)
    assert project.total().value == pytest.approx(expected)


def test_partial_credit_is_an_option_that_costs_no_calls(project):
    rubric = "name: mine\nprotocol: checklist\nprompt: Decide.\npartial_credit: {}\n"
    project.server.script = verdicts("met", "partial", "unmet", "unmet")
    assert project.total([project.write("mine.yaml", rubric.format("false"))]).value == 25
    assert project.total([project.write("mine.yaml", rubric.format("true"))]).value == 37.5
    assert [row.value for row in project.items().values()] == [1, 0.5, 0, 0]
    assert len(project.server.requests) == 1


def test_an_item_row_leads_to_its_reason_and_quote(project):
    project.write_queries(weighted(2))
    project.server.script = answering(verdict="met", reason="It says so.", quotes=["harbour  **B** moved more freight"])
    project.score()
    row = project.items()["c1"]
    assert (row.value, row.detail["reason"], row.detail["weight"]) == (1, "It says so.", 2)
    assert [(quote["found"], quote["line"]) for quote in row.detail["quotes"]] == [(True, 5)]
    [(reply,)] = project.sql(f"SELECT reply FROM calls JOIN judgements ON call = id WHERE key = '{row.judgements[0]}'")
    assert "It says so." in reply


def test_without_a_checklist_coverage_is_skipped_with_a_hint(project):
    project.write_queries([])
    total = project.total()
    assert (total.status, total.value, project.server.requests) == ("skipped", None, [])
    assert "add a `checklist`" in total.detail["reason"]


def test_a_total_with_an_error_item_is_an_error(project):
    def drop_point_2(request):
        kept = {q["id"] for q in request.questions if q["question"] != "Covers point 2"}
        return Response({"verdicts": [entry for entry in request.answers()["verdicts"] if entry["id"] in kept]})

    project.server.script = drop_point_2
    total = project.total()
    assert (total.status, total.value) == ("error", None)
    assert [row.status for row in project.items().values()] == ["ok", "error", "ok", "ok"]


@pytest.mark.parametrize("text", ["", " \n\t\n", "\u200b\u00a0"])
def test_an_empty_report_scores_zero_with_no_call(project, text):
    project.write_report("alpha", 1, text)
    result = project.score(None)
    assert {total.value for total in result.totals} == {0}
    assert result.systems["alpha"].metrics["coverage"].n == 1
    assert project.server.requests == []


def test_rules_decide_six_presentation_checks_and_the_judge_four(project):
    project.write_report(
        "alpha", 1, f"# T\n\n{SENTENCES[0]} [1] Rail fell [2].\n\n## References\n\n[1] https://a.example/x\n"
    )
    project.server.script = answering(verdict="met")
    total = project.total("presentation")
    items = project.items()
    assert [id_ for id_, row in items.items() if row.detail["method"] == "llm"] == ["p1", "p2", "p7", "p8"]
    assert len(project.server.requests[0].questions) == 4
    assert (items["p4"].value, items["p4"].detail["quotes"][0]["line"]) == (0, 3)
    assert total.value == 10 * sum(row.value for row in items.values())


def test_offline_totals_say_how_many_items_they_count(project):
    result = project.score(None, judges="offline")
    totals = {total.metric: total for total in result.totals}
    assert (totals["presentation"].detail["answered"], totals["presentation"].detail["items"]) == (6, 10)
    assert totals["depth"].status == "skipped"
    assert "--judge" in totals["depth"].detail["reason"]
    assert result.systems["alpha"].metrics["consistency"].screen
    assert not result.systems["alpha"].metrics["presentation"].screen


@pytest.mark.parametrize(("rule_weight", "status"), [(1, "skipped"), (1.5, "ok"), (-5, "skipped")])
def test_a_total_needs_most_of_the_weight_answered(project, rule_weight, status):
    rubric = project.write(
        "mine.yaml",
        "name: mine\nprotocol: checklist\nprompt: Decide.\nitems:\n- Is kind\n"
        f"- {{id: b, text: Renders, rule: valid_markdown, weight: {rule_weight}}}\n",
    )
    assert project.total([rubric], judges="offline").status == status


def test_placeholders_follow_the_date_that_the_database_pins(project):
    project.write_queries(["Gives {{current_year}} figures"], query="Ports in {{last_year}}?")
    project.score(as_of="2031-03-04")
    prompt = project.server.requests[0].prompt
    assert all(text in prompt for text in ("Ports in 2030?", "Gives 2031 figures", "2031-03-04"))
    assert project.score().as_of == date(2031, 3, 4)
    assert len(project.server.requests) == 1
    assert "moves from 2031-03-04" in project.score(as_of="2032-01-01").notes[0]
    assert "Gives 2032 figures" in project.server.requests[1].prompt
