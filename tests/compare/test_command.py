"""The command: its formats, its gate, and our own database."""

import csv
import io
import json
import re
import sqlite3
from contextlib import closing

import pytest
from pytest import approx
from typer.testing import CliRunner

from deepeval_kit.cli import app
from deepeval_kit.core.errors import InputError
from deepeval_kit.run.compare import compare
from deepeval_kit.run.compare_database import exclude, restore
from deepeval_kit.store.schema import MIGRATIONS
from tests.compare.tables import ahead, write_csv


def run(*arguments, code=0):
    finished = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, env={"COLUMNS": "80"})
    assert finished.exit_code == code, finished.output
    return finished.stdout


@pytest.fixture
def scored(project):
    project.populate(systems=("alpha", "beta"), tasks=6)
    project.result = project.score()
    return project


def test_json_has_the_fixed_shape():
    found = json.loads(run("compare", write_csv(ahead(5)), "--json", "--detect", "score=1"))
    assert {"mean", "low", "high", "n"} <= found["systems"]["new"]["score"].keys()
    [pair] = found["pairs"]
    assert [pair[key] for key in ("a", "b", "metric", "n", "delta", "to_detect")] == ["new", "old", "score", 20, 5, 1]
    assert pair["p"] == pair["p_adjusted"] < 0.001


def test_names_stay_text_in_every_format():
    table = write_csv(ahead(5, "=cmd|<b>_50%", "old\x1b[2J"))
    rows = list(csv.DictReader(io.StringIO(run("compare", table, "--format", "csv"))))
    assert [rows[-1][key] for key in ("kind", "system", "value")] == ["pair", "'=cmd|<b>_50%", "5.0"]
    assert rows[-1]["sentence"].startswith("'=")
    assert r"| =cmd\|\<b\>\_50% |" in run("compare", table, "--format", "markdown")
    latex = run("compare", table, "--format", "latex")
    assert r"=cmd\textbar{}\textless{}b\textgreater{}\_50\% &" in latex
    assert "Wilcoxon signed-rank test" in latex
    assert r"old\u001b[2J" in run("compare", table)


@pytest.mark.parametrize(("change", "code"), [(-5, 3), (-0.1, 0), (5, 0)])
def test_the_gate_fails_only_on_a_significant_regression(change, code):
    rows = ahead(change)
    run("compare", write_csv(rows), "--baseline", "old", "--fail-on-regression", code=code)
    now, before = write_csv(rows[:20], name="now.csv"), write_csv(rows[20:], name="before.csv")
    [pair] = json.loads(run("compare", now, "--against", before, "--fail-on-regression", "--json", code=code))["pairs"]
    assert (pair["b"], pair["delta"]) == ("old (before)", approx(change))


def test_a_gate_fails_when_a_system_has_gone():
    now = write_csv(ahead(0)[:20], name="now.csv")
    found = compare(now, against=write_csv(ahead(0)), fail_on_regression=True)
    assert found.gate.reasons == ("old (before) has no results in the later run.",)


def test_the_database_and_its_exports_agree_with_score(scored):
    found = compare(db=scored.db)
    assert found.systems["beta"]["coverage"].mean == approx(scored.result.systems["beta"].metrics["coverage"].mean)
    assert found.efficiency["beta"].cost_per_run is None
    assert compare(scored.db) == found
    for format_ in ("csv", "jsonl"):
        scored.write(f"rows.{format_}", run("export", "--db", scored.db, "--format", format_))
        exported = compare(f"rows.{format_}")
        assert (exported.systems, exported.pairs) == (found.systems, found.pairs)


def test_errors_are_counted_and_calls_are_the_judging_cost(scored):
    scored.sql("UPDATE scores SET status = 'error', value = NULL WHERE system = 'beta' AND task = '1'")
    scored.sql("UPDATE calls SET cost = iif(system = 'beta', 0.5, NULL)")
    found = compare(db=scored.db)
    assert (found.systems["beta"]["coverage"].n, found.systems["beta"]["coverage"].errors) == (5, 1)
    assert [own.judging_cost for own in found.efficiency.values()] == [None, 3]


def test_the_panel_speaks_for_its_judges_and_two_judges_need_a_choice(scored):
    scored.score(judges=[scored.judge("openai/other")])
    with pytest.raises(InputError, match="Give --rater one of"):
        compare(db=scored.db)
    assert compare(db=scored.db, rater="openai/other").rater == "openai/other"
    scored.score(judges=[scored.judge(), scored.judge("openai/other")])
    assert compare(db=scored.db).rater == "panel"


def test_labels_correct_a_score_and_are_not_scores_themselves(scored):
    before = compare(db=scored.db).systems["beta"]["coverage"]
    scored.sql("""
        INSERT INTO scores SELECT task, system, seed, metric, item, 'ann', iif(item = '', 100, 1), status,
            json_set(detail, '$.method', 'human'), signature, '', report_hash, query_hash, checklist_hash,
            baseline_hash, 'human'
        FROM scores WHERE system = 'beta' AND task != '6'
    """)
    exclude("beta:6", "leak", db=scored.db)
    assert compare(db=scored.db).systems["beta"]["coverage"].corrected.judged == 5
    restore("beta:6", db=scored.db)
    systems = compare(db=scored.db).systems
    own = systems["beta"]["coverage"]
    assert (own.mean, own.corrected.mean, own.corrected.labelled) == (before.mean, approx(100), 5)
    assert systems["alpha"]["coverage"].corrected is None
    assert "beta, corrected by human labels on 5 reports: 100.0" in run("compare", "--db", scored.db)


def test_an_exclusion_deletes_nothing_and_an_older_database_gains_the_ledger(scored):
    with closing(sqlite3.connect(scored.db)) as connection:
        for table in re.findall(r"CREATE TABLE (\w+)", "".join(MIGRATIONS[1:])):
            connection.execute(f"DROP TABLE {table}")
        connection.execute("PRAGMA user_version = 1")
    before = compare(db=scored.db)
    run("compare", "--db", scored.db, "--exclude", "beta:2", "--reason", "leak", "--evidence", "line 4")
    found = compare(db=scored.db)
    assert (found.pairs[0].n, found.exclusions.entries[0].evidence) == (5, "line 4")
    run("compare", "--db", scored.db, "--restore", "beta:2")
    assert compare(db=scored.db) == before
    with pytest.raises(InputError, match="'beta:9' has no report"):
        exclude("beta:9", "leak", db=scored.db)


def test_a_gate_fails_on_a_lost_metric_but_not_on_one_that_the_baseline_never_had():
    rows = [(*row, 70 if row[1] == "new" else "") for row in ahead(0)]
    table = write_csv(rows, ("task", "system", "seed", "score", "win_rate"))
    assert compare(table, baseline="old", fail_on_regression=True).gate.passed
    gate = compare(write_csv(ahead(0), name="now.csv"), against=table, fail_on_regression=True).gate
    assert gate.reasons == ("new and new (before) share no task with a value for win_rate.",)
