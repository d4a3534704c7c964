"""A database of schema version 1 must open, whole, in every later version."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

import deepeval_kit
from deepeval_kit.judges.llm.client import Client
from deepeval_kit.run.merge import merge
from deepeval_kit.store.schema import MIGRATIONS
from tests.merge.shards import contents, shard, sql
from tests.stored.make_version_1 import OPTIONS, PORT, write_inputs

FIXTURE = Path(__file__).with_name("version-1.sqlite")
RECORDED = json.loads(FIXTURE.with_suffix(".json").read_text(encoding="utf-8"))
# Append the hash of a new step. Never change one: users' files have already been through it.
RELEASED_STEPS = ["0a07aeadd1f585a0", "d5cf2baabbcaf1d4", "5920d51865808716", "64d97339256843bf"]


@pytest.fixture
def old(project):
    return shutil.copyfile(FIXTURE, project.db)


def exported(db, **filters):
    return [row.as_row() for row in deepeval_kit.export(db, **filters)]


def test_released_steps_are_never_edited():
    hashes = [hashlib.sha256(step.encode()).hexdigest()[:16] for step in MIGRATIONS]
    assert hashes == RELEASED_STEPS


def test_the_fixture_is_still_version_1_and_names_no_machine(old):
    assert sql(old, "PRAGMA user_version") == [(1,)]
    assert all(contents(old).values()), "every table has rows"
    assert not [folder for folder in (b"/tmp", b"/home", b"/work", b"/root") if folder in old.read_bytes()]


def test_it_opens_with_every_row_of_every_table(old):
    before = contents(old)
    columns = {
        table: sql(old, f"SELECT group_concat(name) FROM pragma_table_info('{table}')")[0][0] for table in before
    }
    assert exported(old) == RECORDED
    assert sql(old, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    assert {table: sorted(sql(old, f"SELECT {columns[table]} FROM {table}"), key=repr) for table in before} == before


def test_explain_shows_its_evidence(project, old):
    finished = project.run("explain", "--system", "alpha", "--task", "1")
    assert finished.returncode == 0, finished.stderr
    for evidence in ("Says when the quay was rebuilt", "Stand-in answer", "ports.example/1", "by synthetic-a"):
        assert evidence in finished.stdout


def test_compare_calibrate_and_view_read_it(old):
    totals = [row for row in RECORDED if (row["metric"], row["item"], row["system"]) == ("coverage", "", "alpha")]
    judged = [row["value"] for row in totals if row["rater"] == "openai/stand-in"]
    comparison = deepeval_kit.compare(db=old, resamples=200).as_json()
    assert comparison["systems"]["alpha"]["coverage"]["mean"] == pytest.approx(sum(judged) / 3)
    calibration = deepeval_kit.calibrate(db=old, resamples=200).as_json()
    assert calibration["humans"]["krippendorff_alpha"] is not None
    assert calibration["judges"]["openai/stand-in"]["cohen_kappa"] is not None
    page = deepeval_kit.view(db=old, resamples=200)
    assert page.reports == 6


def test_it_merges_with_a_new_database_and_stays_version_1(project, old):
    project.write("queries.json", json.dumps({"queries": [{"id": 9, "query": "Why?", "checklist": ["Says why"]}]}))
    shard(project, "new.db", ["gamma"], [9], rubrics="consistency")
    merge([old, "new.db"], db="out.db")
    assert exported("out.db") == RECORDED + exported("new.db")
    assert old.read_bytes() == FIXTURE.read_bytes()


def test_scoring_it_again_asks_nothing(old, monkeypatch):
    """This fails if a prompt or a judgement's key changes, which would make every user pay again."""
    shutil.rmtree("reports")
    write_inputs()
    options = {"judges": "openai/stand-in", "api_base": f"http://127.0.0.1:{PORT}/v1", **OPTIONS}
    monkeypatch.setattr(Client, "send", lambda *_: pytest.fail("the judge was called"))
    result = deepeval_kit.score("reports", **options)
    assert result.usage.calls == 0
    values = [[(row["item"], row["value"]) for row in rows] for rows in (exported(old), RECORDED)]
    assert values[0] == values[1]
