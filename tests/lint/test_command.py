import json

import pytest

from deepeval_kit.core.errors import DeepevalKitError
from deepeval_kit.run.lint import lint_checklists
from tests.project import answering

CHECKLIST = ["Gives the freight of ports in {{last_year}}", "Names a rebuilt quay"]


@pytest.fixture
def scored(project):
    project.populate(systems=("alpha", "beta", "gamma", "delta"))
    project.write_queries(CHECKLIST)
    project.server.script = answering(verdict=lambda asked, _: "met" if "freight" in asked["question"] else "unmet")
    project.score(as_of="2026-03-04")
    return project


def found(*arguments, **options):
    return [(complaint.item, complaint.kind) for complaint in lint_checklists(*arguments, **options).complaints]


def test_a_database_adds_complaints_with_or_without_the_file(scored):
    expected = [("q1", "always_passed"), ("q2", "always_failed")]
    assert found("queries.json") == []
    assert found("queries.json", db=scored.db) == found(db=scored.db) == expected


def test_verdicts_follow_an_items_text_and_not_its_id(scored):
    scored.write_queries([CHECKLIST[1], "Gives the depth of each of the ports"])
    assert found("queries.json", db=scored.db) == [("q1", "always_failed")]
    assert lint_checklists("queries.json", db=scored.db).items_with_results == 1


def test_verdicts_about_another_query_with_the_same_id_are_not_used(scored):
    scored.write_queries(CHECKLIST, query="Which ports grew?")
    assert found("queries.json", db=scored.db) == []


def test_a_missing_database_is_refused_and_not_made(project):
    with pytest.raises(DeepevalKitError):
        lint_checklists("queries.json", db="absent.db")
    assert not (project.folder / "absent.db").exists()


def test_complaints_exit_0_or_with_strict_3(project):
    project.write_queries([*CHECKLIST, "Is it good?"])
    plain = project.run("checklist", "lint", "queries.json")
    assert plain.returncode == 0
    assert plain.stdout.splitlines()[-1] == "1 complaint about 3 items of 1 checklist: 1 vague."
    strict = project.run("checklist", "lint", "queries.json", "--strict", "--json")
    assert strict.returncode == 3
    [complaint] = json.loads(strict.stdout)["complaints"]
    assert (complaint["task"], complaint["item"], complaint["kind"]) == ("1", "q3", "vague")


def test_the_bundled_set_passes_by_name(project):
    assert project.run("checklist", "lint", "research-40", "--strict").returncode == 0


def test_with_nothing_to_lint_it_says_what_to_give(project):
    result = project.run("checklist", "lint")
    assert result.returncode == 2
    assert "--db" in result.stderr
