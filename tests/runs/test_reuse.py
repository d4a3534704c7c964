"""Never pay twice, never go stale."""

import os

from deepeval_kit import export
from deepeval_kit.testing import StandIn
from tests.project import answering, report_text


def test_two_systems_keep_their_own_scores_when_the_command_is_repeated(project):
    project.populate(systems=("alpha", "poor"), items=10)
    project.server.script = answering(
        verdict=lambda q, r: "met" if "by alpha" in r.prompt or q["id"] == "q1" else "unmet"
    )
    for calls in (2, 0):
        result = project.score()
        assert [system.metrics["coverage"].mean for system in result.systems.values()] == [100, 10]
        assert result.usage.calls == calls


def test_a_repeat_makes_no_calls_and_does_not_import_litellm(project):
    project.populate(tasks=3)
    project.score(None)
    rows, calls = export(project.db), len(project.server.requests)
    for forget in ("SELECT 1", "DELETE FROM scores"):
        project.sql(forget)
        repeat = project.run(*project.arguments("--max-cost", "1"), env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
        assert (repeat.returncode, len(project.server.requests), export(project.db)) == (0, calls, rows)
        assert "pydantic" in repeat.stderr
        assert "litellm" not in repeat.stderr


def test_editing_one_report_judges_only_that_report_again(project):
    project.populate(systems=("alpha", "beta"), tasks=3)
    project.score("coverage,depth")
    project.server.requests.clear()
    project.write_report("beta", 2, report_text("an editor"))
    project.score("coverage,depth")
    assert ["by an editor" in request.prompt for request in project.server.requests] == [True, True]


def test_scores_of_an_earlier_text_are_not_exported(project):
    project.score("coverage,depth")
    project.write_report("alpha", 1, report_text("an editor"))
    project.score("coverage")
    assert {row.metric for row in export(project.db)} == {"coverage"}


def test_changing_weights_ids_or_order_costs_no_calls(project):
    project.write_queries([{"id": "a", "text": "Covers point 1"}, {"id": "b", "text": "Covers point 2"}])
    project.server.script = answering(verdict="met")
    before = project.total()
    project.write_queries(
        [{"id": "x", "text": "Covers point 2", "weight": -1}, {"id": "y", "text": "Covers point 1", "weight": 4}]
    )
    after = project.total()
    assert (before.value, after.value, len(project.server.requests)) == (100, 75, 1)
    assert before.signature != after.signature
    assert list(project.items()) == ["x", "y"]


def test_a_new_item_is_asked_alone(project):
    project.score()
    project.populate(items=5)
    project.score()
    assert [question["question"] for question in project.server.requests[1].questions] == ["Covers point 5"]


def test_another_prompt_query_model_parameter_or_server_is_judged_afresh(project):
    def calls(prompt="Decide.", **judge):
        rubric = project.write("mine.yaml", f"name: mine\nprotocol: checklist\nprompt: {prompt}\n")
        return project.score([rubric], judges=project.judge(**judge)).usage.calls

    assert [calls(), calls(timeout=9, retries=1), calls("Choose."), calls(parameters={"seed": 1})] == [1, 0, 1, 1]
    assert calls(model="openai/other", name="openai/stand-in") == 1
    with StandIn() as elsewhere:
        assert calls(api_base=elsewhere.api_base) == 1
    assert calls() == 0
    project.write_queries([f"Covers point {number}" for number in range(1, 5)], query="Reworded?")
    assert calls() == 1


def test_identical_reports_are_paid_for_once(project):
    project.server.latency = 0.05
    project.write_report("copy", 1, report_text("alpha 1"))
    first, second = project.score().totals
    assert (first.value, first.signature, len(project.server.requests)) == (second.value, second.signature, 1)


def test_scores_on_an_earlier_checklist_or_baseline_are_not_exported(project):
    project.populate(systems=("alpha", "base"))
    project.score("coverage,depth", repeats=2, baseline="base")
    project.write_queries(["Covers something else"])
    project.write_report("base", 1, report_text("base, revised"))
    project.score("coverage")
    rows = export(project.db, system="alpha", task="001")
    assert {row.rater for row in rows if row.metric == "coverage"} == {"openai/stand-in"}
    assert {row.metric for row in rows} == {"coverage", "depth"}


def test_the_user_hears_of_other_systems_in_the_file_and_of_mistyped_placeholders(project):
    project.score()
    (project.folder / "reports/alpha").rename(project.folder / "reports/renamed")
    project.write_queries(["Gives {{curent_year}} figures"])
    first, second = project.score().notes
    assert ("alpha" in first, "{{curent_year}}" in second) == (True, True)
