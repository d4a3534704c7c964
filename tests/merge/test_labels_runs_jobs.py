"""Raters' labels, agents' runs and batch jobs."""

import shutil
from pathlib import Path

import pytest

import deepeval_kit
from deepeval_kit import InputError
from deepeval_kit.core.call import Call, Prompt, Usage
from deepeval_kit.run.agent_rows import AgentRun, save_run, stored_runs
from deepeval_kit.run.merge import merge
from deepeval_kit.store.batches import Batches, BatchJob
from deepeval_kit.store.calls import CallJournal
from deepeval_kit.store.database import Database
from tests.labelling.sheets import draw, hand_in
from tests.layers.samples import run, shell, task
from tests.merge.shards import contents, shard, sql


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


def submit(db, name):
    with Database(Path(db)) as database:
        job = BatchJob(name, "judge", "openai/gpt-5", "", "submitted", provider_id=name, requests=1)
        Batches(database).save(job)
        Batches(database).add_line(job, f"line of {name}", 0.5, "{}", {f"question of {name}": {}})
    return job


def collect(db, job):
    with Database(Path(db)) as database:
        call = Call("judge", "alpha", Prompt("a", "b", "c"), "reply", Usage(1, priced=0.25), {"batch": True})
        CallJournal(database).record(call, {f"question of {job.name}": {}})
        Batches(database).settle_line(f"line of {job.name}", {}, [f"question of {job.name}"])
        Batches(database).end(job, "completed")


@pytest.mark.parametrize("order", [1, -1])
def test_open_jobs_stay_open_and_a_collected_one_is_paid_for_once(project, order):
    job = submit("waiting.db", "one")
    for copy in ("early.db", "late.db"):
        shutil.copy("waiting.db", copy)
        collect(copy, job)
    sql("late.db", "UPDATE calls SET time = '2099-01-01T00:00:00+00:00'")
    submit("other.db", "two")

    merge(["waiting.db", "early.db", "late.db", "other.db"][::order], db="out.db")

    with Database(Path("out.db")) as database:
        assert [job.name for job in Batches(database).outstanding()] == ["two"]
        assert Batches(database).at_stake() == 0.5
        assert CallJournal(database).awaited(["question of one", "question of two"]) == {"question of two"}
        assert database.read("SELECT sum(cost) FROM calls") == [(0.25,)]
