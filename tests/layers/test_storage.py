import pickle

import pytest

import deepeval_kit
from deepeval_kit.core.errors import InputError, StoreError
from deepeval_kit.run.agent_rows import AgentRun, roll_up, save_run, stored_runs, stored_trace
from deepeval_kit.store.database import Database
from tests.layers.samples import GOOD, call, run, shell, task


def saved(path, *runs):
    with Database(path) as database:
        return [save_run(database, each) for each in runs]


def study(path):
    """`idle` behaves well and achieves little. Domain `a` has three tasks and `b` one."""
    domains = {"t1": "a", "t2": "a", "t3": "a", "t4": "b"}
    sloppy = [call("Write", "out"), *[shell("make", failed=True)] * 30]
    spent = {"input_tokens": 900, "output_tokens": 100}
    return saved(
        path,
        *(run("idle", id, domain, 100 * (domain == "b"), cost=0.5, **spent) for id, domain in domains.items()),
        *(run("sloppy", id, domain, calls=sloppy, cost=2.0, **spent) for id, domain in domains.items()),
    )


def test_runs_come_back_as_they_were_saved(tmp_path):
    runs = [run("a", "t1"), run("a", "t2", crashed="killed"), AgentRun(task("t3"), "a", fault="set-up failed")]
    results = saved(tmp_path / "db", *pickle.loads(pickle.dumps(runs)))
    with Database(tmp_path / "db") as database:
        assert stored_runs(database) == results
        assert [event.target for event in stored_trace(database, "t1", "a", 0).events] == [e.target for e in GOOD]
        assert stored_trace(database, "t3", "a", 0) is None
    assert {(row.status, row.value) for row in deepeval_kit.export(tmp_path / "db", task="t3")} == {("error", None)}


def test_a_new_run_leaves_nothing_of_the_old(tmp_path):
    saved(tmp_path / "db", run("a", calls=[shell("make", failed=True)] * 9), run("a"))
    assert not [row for row in deepeval_kit.export(tmp_path / "db", metric="l2") if row.item]
    with Database(tmp_path / "db") as database:
        assert len(stored_trace(database, "t", "a", 0).events) == 4


def test_long_results_are_clipped_and_commands_are_not(tmp_path):
    command = f"echo {'x' * 20_000} \ud83d; git log --all"
    saved(
        tmp_path / "db", run("a", calls=[shell(command, failed=True, text="y" * 50_000), shell("\ud83d", failed=True)])
    )
    with Database(tmp_path / "db") as database:
        event = stored_trace(database, "t", "a", 0).events[0]
    assert event.target == command.replace("\ud83d", "\ufffd")
    assert "46,000 characters left out" in event.text
    assert len(event.text) < 4100


def test_overall_is_the_mean_of_domains_and_errors_are_only_counted():
    runs = [run("s", "t1", "a", 100), run("s", "t1", "a", 0, seed=1), run("s", "t2", "a", 100)]
    runs += [run("s", "t3", "b", crashed="killed"), run("s", "t4", "b", None), run("s", "t5", "c", None)]
    whole = roll_up(each.result() for each in runs)
    assert {name: own.earned for name, own in whole.domains.items()} == {"a": 75, "b": 0, "c": None}
    assert (whole.earned, whole.tasks, whole.runs, whole.errors, whole.crashes) == (37.5, 3, 4, 2, 1)
    assert roll_up([]).earned is None


def test_compare_ranks_by_earned_and_knows_the_spending(tmp_path):
    study(tmp_path / "db")
    comparison = deepeval_kit.compare(db=tmp_path / "db")
    assert list(comparison.metrics) == ["earned", "composite", "l0", "l1", "l2"]
    assert comparison.quality == "earned"
    idle, sloppy = comparison.systems["idle"], comparison.systems["sloppy"]
    assert idle["earned"].mean < sloppy["earned"].mean < idle["composite"].mean
    spent = comparison.efficiency["idle"]
    assert (spent.cost_per_run, spent.cost_per_solved_pooled, spent.turns, spent.tokens) == (0.5, 2, 4, 1000)
    assert comparison.breakdowns["domain"]["b"]["idle"]["earned"].mean == 100
    assert "idle 50.0" in comparison.notes[0]
    assert not comparison.integrity
    assert deepeval_kit.compare(db=tmp_path / "db", metrics="tokens").metrics["tokens"].lower_is_better


def test_compare_refuses_two_versions_of_a_task(tmp_path):
    assert run("a").signature == run("b", seed=3).signature
    saved(tmp_path / "db", run("a"), run("b", fingerprint="two"))
    with pytest.raises(InputError, match="scored in different ways"):
        deepeval_kit.compare(db=tmp_path / "db")


def test_reports_and_runs_share_a_database(project):
    study(project.db)
    with pytest.raises(StoreError, match="only agents' runs"):
        deepeval_kit.label(db=project.db)
    project.populate(systems=("alpha", "beta"), tasks=2)
    assert not project.score().notes
    reports = deepeval_kit.compare(db=project.db)
    assert list(reports.systems) == ["alpha", "beta"]
    assert "--rater rules" in reports.notes[0]
    for options in ({"rater": "rules"}, {"metrics": "earned"}):
        assert list(deepeval_kit.compare(db=project.db, **options).systems) == ["idle", "sloppy"]
    with Database(project.db) as database:
        assert len(stored_runs(database)) == 8

    def reports_side():
        probed = deepeval_kit.probe(db=project.db, judges=project.judge())
        return deepeval_kit.lint_checklists(db=project.db), deepeval_kit.label(db=project.db), probed.results

    mixed = reports_side()
    with pytest.raises(InputError, match="label"):
        deepeval_kit.calibrate(db=project.db)
    project.db.unlink()
    project.score()
    assert reports_side() == mixed


def test_a_task_and_a_query_cannot_share_an_id(project):
    project.score()
    with pytest.raises(StoreError, match="is a query"):
        saved(project.db, run("a", "1"))
    saved(project.folder / "other.db", run("a", "1"))
    with pytest.raises(StoreError, match="is an agent's task"):
        project.score(db="other.db")
