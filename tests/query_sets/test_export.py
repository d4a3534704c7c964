"""Queries go out to an agent, and its reports come back to be scored."""

import csv
import io
import json
import shlex
from datetime import date
from pathlib import Path

import pytest

import deepeval_kit
from deepeval_kit.core.inputs import read_queries
from deepeval_kit.run.query_sets import ExportedQuery, export_queries
from tests.project import report_text

OWN = """
queries:
  - id: "007"
    query: "=Sales in {{last_year}}, as of {{date}}?\\n按地区, \\"briefly\\""
    reference_answer: Twelve
    checklist: [Says twelve]
"""
FILLED = '=Sales in 2030, as of March 04, 2031?\n按地区, "briefly"'


def test_exported_queries_are_answered_and_scored_by_the_hinted_command(project):
    exported = project.run("queries", "export", "research-40", "--as-of", "2031-03-04")
    assert exported.returncode == 0, exported.stderr
    queries = [json.loads(line) for line in exported.stdout.splitlines()]
    answers = [json.dumps({**query, "report": report_text(query["id"])}) for query in queries]
    (project.folder / "reports/alpha/1.md").unlink()
    project.write("reports/mine.jsonl", "\n".join(answers))

    hinted = shlex.split(exported.stderr.splitlines()[-1])[1:]
    judge = ["--judge", "openai/stand-in", "--api-base", project.server.api_base]
    scored = project.run(*hinted, "--rubrics", "coverage", *judge)

    assert scored.returncode == 0, scored.stderr
    rows = deepeval_kit.export(project.db)
    tasks = read_queries(Path("research-40"))
    assert {(row.task, row.item) for row in rows} == {
        (task.id, item) for task in tasks for item in ["", *(each.id for each in task.checklist)]
    }
    assert {(row.system, row.status) for row in rows} == {("mine", "ok")}
    assert all("date:2031-03-04" in row.signature for row in rows)


def test_a_files_queries_lose_their_checklists_and_other_fields(project):
    project.write("my set.yaml", OWN)
    finished = project.run("queries", "export", "my set.yaml", "--as-of", "2031-03-04")
    assert json.loads(finished.stdout) == {"id": "007", "query": FILLED}
    assert "1 query, as of 2031-03-04" in finished.stderr
    assert "--queries 'my set.yaml' --as-of 2031-03-04" in finished.stderr


def test_csv_keeps_the_text_and_runs_no_formula(project):
    project.write("own.yaml", OWN)
    finished = project.run("queries", "export", "own.yaml", "--as-of", "2031-03-04", "--format", "csv")
    assert list(csv.DictReader(io.StringIO(finished.stdout))) == [{"id": "007", "query": f"'{FILLED}"}]


def test_json_carries_the_date_instead_of_a_hint(project):
    project.write("own.yaml", OWN)
    finished = project.run("queries", "export", "own.yaml", "--as-of", "2031-03-04", "--json")
    assert json.loads(finished.stdout) == {"as_of": "2031-03-04", "queries": [{"id": "007", "query": FILLED}]}
    assert finished.stderr == ""


def test_the_date_is_the_config_files_or_else_today(project):
    own = project.write("own.yaml", OWN)
    before = date.today()
    assert before <= export_queries(own).as_of <= date.today()
    project.write("deepeval-kit.yaml", "as_of: 2031-03-04")
    assert export_queries(own).queries == (ExportedQuery("007", FILLED),)
    assert export_queries(own, as_of=date(2040, 1, 1)).as_of == date(2040, 1, 1)


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["research40"], "research-40"),
        (["absent.yaml"], "absent.yaml"),
        (["research-40", "--as-of", "March"], "YYYY-MM-DD"),
    ],
)
def test_bad_input_exits_with_a_remedy(project, arguments, remedy):
    finished = project.run("queries", "export", *arguments)
    assert (finished.returncode, finished.stdout) == (2, "")
    assert remedy in finished.stderr


def test_the_list_says_what_a_set_holds_and_who_wrote_it(project):
    shown = project.run("queries", "list").stdout
    assert "research-40: 40 queries" in shown
    assert "model-written" in shown
    sets = {each["name"]: each for each in json.loads(project.run("queries", "list", "--json").stdout)["sets"]}
    tasks = read_queries(Path(sets["research-40"]["path"]))
    assert sets["research-40"]["items"] == sum(len(task.checklist) for task in tasks)
    assert sets["research-40"]["languages"] == {"en": 32, "zh": 3, "es": 2, "de": 2, "fr": 1}
