"""Nothing that was finished is lost."""

import resource
import signal
import sqlite3
import threading
from contextlib import closing

import pytest

from deepeval_kit import StoreError, export
from tests.project import wait_until

RUBRICS = "coverage,depth,consistency"
CALLS = 2 * 5 * 3


@pytest.fixture
def uninterrupted(project):
    project.populate(systems=("alpha", "beta"), tasks=5)
    project.score(RUBRICS, db="clean.db")
    project.server.requests.clear()
    return export("clean.db")


@pytest.mark.parametrize(("stop", "code"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)])
def test_a_stopped_and_resumed_run_equals_an_uninterrupted_one(project, uninterrupted, stop, code):
    released = threading.Event()
    project.server.script = lambda request: None if request.number <= CALLS + 17 else released.wait(240) and None
    hear_ctrl_c = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.default_int_handler)}
    process = project.start(*project.arguments("--rubrics", RUBRICS, "--concurrency", "2"), **hear_ctrl_c)
    wait_until(lambda: len(project.server.requests) == 19 and project.sql("SELECT count(*) FROM calls") == [(17,)])
    process.send_signal(stop)
    _, errors = process.communicate(timeout=120)
    released.set()
    assert process.returncode == code
    assert "Traceback" not in errors
    assert project.score(RUBRICS).usage.calls == CALLS - 17
    assert export(project.db) == uninterrupted


def test_a_write_torn_by_a_kill_is_rolled_back_and_nothing_is_paid_again(project, uninterrupted):
    with closing(sqlite3.connect("clean.db")) as writer:
        writer.execute("PRAGMA cache_size = 1")
        writer.execute("UPDATE judgements SET answer = zeroblob(5000)")
        for suffix in ("", "-journal"):
            (project.folder / f"{project.db.name}{suffix}").write_bytes(
                (project.folder / f"clean.db{suffix}").read_bytes()
            )
    project.sql("DELETE FROM scores")
    assert project.score(RUBRICS).usage.calls == 0
    assert export(project.db) == uninterrupted


def test_a_full_disk_stops_the_run_with_a_clear_message(project, uninterrupted):
    room = (project.folder / "clean.db").stat().st_size * 2 // 3
    arguments = project.arguments("--rubrics", RUBRICS, "--concurrency", "1")
    stopped = project.run(*arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert stopped.returncode == 2
    assert "Free some" in stopped.stderr
    assert "Traceback" not in stopped.stderr
    [(saved,)] = project.sql("SELECT count(*) FROM calls")
    assert 0 < saved < CALLS
    assert len(project.server.requests) <= saved + 2
    assert project.score(RUBRICS).usage.calls == CALLS - saved
    assert export(project.db) == uninterrupted


def test_two_processes_on_one_file_lose_nothing_and_pay_once(project, uninterrupted):
    processes = [project.start(*project.arguments("--rubrics", RUBRICS)) for _ in range(2)]
    for process in processes:
        process.communicate(timeout=240)
    assert [process.returncode for process in processes] == [0, 0]
    assert len(project.server.requests) == CALLS
    assert export(project.db) == uninterrupted
    assert [path.name for path in project.folder.glob("deepeval-kit*")] == ["deepeval-kit.db"]


def test_a_file_that_is_not_ours_is_left_alone(project):
    project.sql("CREATE TABLE accounts (name)")
    for path in (project.db, project.write("notes.db", "Not a database, but long enough to have a header. " * 9)):
        before = path.read_bytes()
        with pytest.raises(StoreError, match="another file with --db"):
            project.score(db=path)
        assert path.read_bytes() == before


def test_a_newer_database_asks_for_an_upgrade(project):
    project.score(judges="offline")
    project.sql("PRAGMA user_version = 999")
    with pytest.raises(StoreError, match="Upgrade"):
        export(project.db)
