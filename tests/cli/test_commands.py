import csv
import io
import json
import subprocess
import sys

import pytest

import deepeval_kit
from deepeval_kit.core.score import COLUMNS
from deepeval_kit.testing import Response
from tests.project import answering, report_text, verdicts

OFFLINE = ("score", "reports", "--queries", "queries.json", "--no-fetch")


def test_the_demo_tells_its_three_systems_apart(project):
    systems = deepeval_kit.demo().systems
    for metric in ("coverage", "consistency", "presentation", "citation_association", "citation_accuracy"):
        careful, hasty, sloppy = (systems[name].metrics[metric].mean for name in ("careful", "hasty", "sloppy"))
        assert careful > hasty > sloppy
    finished = project.run("demo")
    assert finished.returncode == 0
    assert all(words in finished.stdout for words in ("made up", "screen", "Skipped"))


def test_json_stands_alone_on_standard_output(project):
    project.server.script = verdicts("met", "met", "met", "unmet")
    finished = project.run(*project.arguments("--rubrics", "coverage", "--json"))
    result = json.loads(finished.stdout)
    assert (finished.returncode, result["calls"], result["cost"]) == (0, 1, None)
    assert result["systems"]["alpha"]["metrics"]["coverage"]["mean"] == 75
    assert "1 of 1" in finished.stderr


def test_error_rows_are_shown_and_exit_with_1(project):
    project.server.script = lambda _: Response("Bad \x1b[31mthings [/bold].", status=400)
    finished = project.run(*project.arguments("--rubrics", "coverage"))
    assert finished.returncode == 1
    assert "1 error" in finished.stdout
    assert "things [/bold]" in finished.stdout
    assert "\x1b" not in finished.stdout + finished.stderr


def test_bad_input_exits_with_2(project):
    project.write_report("alpha", 9, "No such query.")
    finished = project.run(*OFFLINE)
    assert (finished.returncode, finished.stdout) == (2, "")
    assert "9.md" in finished.stderr
    missing = project.run("export", "--db", "absent.db")
    assert (missing.returncode, (project.folder / "absent.db").exists()) == (2, False)


@pytest.mark.parametrize(
    ("gate", "code"), [("75", 0), ("75.1", 3), ("coverage=70", 0), ("coverage=80", 3), ("coverage=high", 2)]
)
def test_the_gate(project, gate, code):
    project.server.script = verdicts("met", "met", "met", "unmet")
    project.score()
    assert project.run(*project.arguments("--rubrics", "coverage", "--fail-under", gate)).returncode == code


def test_a_gate_with_nothing_to_look_at_fails(project):
    assert project.score("depth,consistency", judges="offline", fail_under=1).gate_failures == ()
    assert project.score("depth,consistency", judges="offline", fail_under={"depth": 1}).gate_failures
    assert project.score("depth", judges="offline", fail_under=1).gate_failures


def test_a_single_report_with_its_query_and_a_dry_run(project):
    single = ("score", "reports/alpha/1.md", "--query", "Ports?", "--no-fetch")
    assert "add a `checklist`" in project.run(*single).stdout
    dry = project.run(*single, "--judge", "gpt-5", "--dry-run")
    assert (dry.returncode, "4 calls" in dry.stdout, "cost $0.0" in dry.stdout) == (0, True, True)


def test_exports_hold_the_same_rows_and_no_formula(project):
    project.write_queries([{"id": "=1+1", "text": "覆盖港口"}])
    project.score()
    lines = [json.loads(line) for line in project.run("export", "--format", "jsonl").stdout.splitlines()]
    table = list(csv.DictReader(io.StringIO(project.run("export", "--db", project.db, "--format", "csv").stdout)))
    assert [tuple(row) for row in lines + table] == [COLUMNS] * 4
    assert ([row["item"] for row in lines], [row["item"] for row in table]) == (["", "=1+1"], ["", "'=1+1"])
    assert [json.loads(row["detail"]) for row in table] == [row["detail"] for row in lines]
    assert lines[1]["detail"]["text"] == "覆盖港口"


def test_explain_shows_reasons_and_quotes_with_lines(project):
    project.write_report("base", 1, report_text("base"))
    quotes = ["Harbour B moved more freight", "Made up."]
    project.server.script = answering(reason="As \x1b[2Jstated.", quotes=quotes)
    project.score(None, baseline="base", repeats=2)
    shown = project.run("explain", "--system", "alpha", "--task", "1").stdout
    expected = (
        "Covers point 1",
        'line 5: "Harbour B moved',
        'NOT IN THE REPORT: "Made up."',
        "against base",
        "by panel",
    )
    assert [words for words in expected if words not in shown] == []
    assert "\x1b" not in shown


def test_the_stand_in_serves_from_the_command_line(project):
    project.populate(tasks=8)
    with subprocess.Popen(
        [sys.executable, "-m", "deepeval_kit.testing", "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            greeting = process.stdout.readline()
            result = project.score(judges=project.judge(api_base=greeting.split()[3]))
        finally:
            process.kill()
    assert "judges nothing" in greeting
    assert result.errors == 0
    assert len({total.value for total in result.totals}) > 1
