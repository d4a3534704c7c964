"""Raters' labels, agents' runs and batch jobs."""

import shutil

import pytest

import deepeval_kit
from deepeval_kit import InputError
from deepeval_kit.run.agent_rows import AgentRun, save_run, stored_runs
from deepeval_kit.run.merge import merge
from deepeval_kit.store.database import Database
from tests.labelling.sheets import draw, hand_in
from tests.layers.samples import run, shell, task
from tests.merge.shards import CLAIM, cited_report, contents, give_page, shard, sql


def labelled_copy(project, name, rows, answers, rater="ann"):
    shutil.copy(project.db, "unlabelled.db")
    hand_in(rows, answers, rater)
    shutil.move(project.db, name)
    shutil.move("unlabelled.db", project.db)


def chances(db):
    return {(row.task, row.detail["chance"]) for row in deepeval_kit.export(db) if "chance" in row.detail}


def test_raters_who_share_out_a_sample_make_one_sample(project):
    project.populate(tasks=4, items=1)
    project.score()
    rows = draw(size=4)
    labelled_copy(project, "a.db", rows[:1], ["met"])
    labelled_copy(project, "b.db", rows[1:3], ["unmet", "met"], "bob")
    hand_in(rows[:1], ["met"])
    hand_in(rows[1:3], ["unmet", "met"], "bob")
    for _ in range(2):
        merge(["a.db", "b.db"], db="out.db")
        assert deepeval_kit.export("out.db") == deepeval_kit.export(project.db)
    assert {chance for _, chance in chances("out.db")} == {0.75}


def test_samples_of_different_reports_keep_their_own_chances(project):
    project.populate(tasks=3, items=1)
    for name, tasks in (("a.db", (1,)), ("b.db", (2, 3))):
        shard(project, project.db, tasks=tasks)
        hand_in(draw(f"{name}.csv", size=1), ["met"])
        shutil.move(project.db, name)
    merge(["a.db", "b.db"], db="out.db")
    assert chances("out.db") == chances("a.db") | chances("b.db")
    assert {chance for _, chance in chances("out.db")} == {1, 0.5}


@pytest.mark.parametrize("order", [1, -1])
def test_a_rater_who_went_on_is_no_conflict_and_one_who_changed_their_mind_is(project, order):
    project.score()
    rows = draw()
    labelled_copy(project, "begun.db", rows, ["met", "", "", ""])
    labelled_copy(project, "done.db", rows, ["met"] * 4)
    labelled_copy(project, "changed.db", rows, ["unmet", "", "", ""])
    merge(["begun.db", "done.db"][::order], db="out.db")
    assert contents("out.db") == contents("done.db")
    with pytest.raises(InputError, match=r"labels differ from those of out\.db: ann on u") as raised:
        merge("changed.db", db="out.db")
    assert len(raised.value.problems) == 1
    merge("changed.db", db="out.db", prefer="last")
    assert contents("out.db") == contents("changed.db")


def test_a_changed_label_of_one_claim_leaves_the_other_claims_alone(project):
    give_page(project.db, f"{CLAIM}, after a storm.")
    text = cited_report("alpha").replace("[1].", "[1]. The ferry has run daily since 2021 [1].")
    shard(project, project.db, rubrics="citation_accuracy", text=lambda _: text)
    rows = draw()
    labelled_copy(project, "a.db", rows, ["supported", "supported"])
    labelled_copy(project, "b.db", rows, ["contradicted", ""])
    hand_in(rows, ["contradicted", "supported"])
    merge(["a.db", "b.db"], db="out.db", prefer="last")
    merged, expected = (sorted(deepeval_kit.export(db, rater="ann"), key=str) for db in ("out.db", project.db))
    assert merged == expected


def test_one_name_cannot_be_both_a_judge_and_a_rater(project):
    project.score()
    labelled_copy(project, "a.db", draw(), ["met"] * 4)
    project.score(judges=project.judge(name="ann"))
    with pytest.raises(InputError, match="'ann' is a judge in one database and a human rater in another"):
        merge(["a.db", project.db], db="out.db", prefer="first")


def saved(path, *runs):
    with Database(path) as database:
        for each in runs:
            save_run(database, each)
    return path


def runs_in(path):
    with Database(path) as database:
        return stored_runs(database), contents(path)["agent_events"], deepeval_kit.export(path)


@pytest.mark.parametrize("order", [1, -1])
def test_runs_come_whole_and_one_that_worked_beats_a_failed_set_up(tmp_path, order):
    first, second, third = run("a", "t1"), run("a", "t2"), run("b", "t1", seed=1)
    parts = [
        saved(tmp_path / "a.db", first, AgentRun(task("t2"), "a", fault="set-up failed")),
        saved(tmp_path / "b.db", first, second, third),
    ]
    assert merge(parts[::order], db=tmp_path / "out.db").runs == 3
    assert runs_in(tmp_path / "out.db") == runs_in(parts[1])


@pytest.mark.parametrize(("prefer", "winner"), [("first", 0), ("last", 1)])
def test_two_runs_of_one_task_are_not_mixed(tmp_path, prefer, winner):
    parts = [
        saved(tmp_path / "a.db", run("a")),
        saved(tmp_path / "b.db", run("a", calls=[shell("x", failed=True)] * 9)),
    ]
    with pytest.raises(InputError, match="agent runs differ"):
        merge(parts, db=tmp_path / "out.db")
    merge(parts, db=tmp_path / "out.db", prefer=prefer)
    assert runs_in(tmp_path / "out.db") == runs_in(parts[winner])


@pytest.mark.parametrize("order", [1, -1])
def test_open_jobs_are_collected_after_merging_and_each_is_paid_for_once(project, order):
    service = project.server.batches
    shard(project, "waiting.db", batch=True)
    # Two copies each collect the same job.
    for copy in ("early.db", "late.db"):
        shutil.copy("waiting.db", copy)
        assert shard(project, copy, batch=True).usage.calls == 1
    sql("late.db", "UPDATE calls SET time = '2099-01-01T00:00:00+00:00'")
    service.hold = True
    shard(project, "other.db", ["beta"], batch=True)

    result = merge(["waiting.db", "early.db", "late.db", "other.db"][::order], db="out.db")

    assert (result.calls, result.open_jobs) == (1, 1)
    assert shard(project, "out.db", ["alpha", "beta"], batch=True).pending == 1
    service.finish()
    collected = shard(project, "out.db", ["alpha", "beta"], batch=True)
    assert [total.status for total in collected.totals] == ["ok", "ok"]
    assert (len(service.jobs), sql("out.db", "SELECT count(*) FROM calls")) == (2, [(2,)])
    assert sql("out.db", "SELECT * FROM batch_lines") == []
