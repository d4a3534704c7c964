import asyncio
import socket
import sys
from functools import partial

import psutil
import pytest

import deepeval_kit
from deepeval_kit.run.agent_run import agent_run
from deepeval_kit.run.cluster import connection
from deepeval_kit.run.cluster.dispatch import cluster_at
from deepeval_kit.run.cluster.parcels import WorkerLost
from tests.cluster.support import rows
from tests.project import wait_until


def test_the_cluster_listens_on_loopback_alone(cluster):
    for node in (cluster.scheduler, *cluster.workers):
        sockets = psutil.Process(node.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


@pytest.mark.parametrize("address", ["", "8786", "localhost", "http://127.0.0.1:8787", "tcp://127.0.0.1:99999", "a. b"])
def test_a_malformed_address(project, address):
    for job in (project.score, lambda **options: agent_run("nop", **options)):
        with pytest.raises(deepeval_kit.InputError, match=r"--scheduler: .*Write it like tcp://HOST:8786"):
            job(scheduler=address)


def test_without_the_extra(project, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(deepeval_kit.InputError, match=r'pip install "\.\[dask\]"'):
        project.score(scheduler="127.0.0.1:8786")


@pytest.mark.parametrize("listens", [False, True])
def test_no_scheduler_at_the_address(project, monkeypatch, listens):
    monkeypatch.setattr(connection, "CONNECT_SECONDS", 0.5)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listens:
            ours.listen()
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(deepeval_kit.InputError, match=f"no scheduler answers at {address}"):
            project.score(scheduler=address)
        assert not project.db.exists()
        assert project.score(scheduler=address, judges="offline", dry_run=True).dry_run


def test_unfit_workers_are_named_and_then_left_out(project, empty_cluster, notes):
    absent, old, no_nli = (empty_cluster.add_worker(fault) for fault in ("absent", "old", "no-nli"))
    messages = [
        f"on worker {absent.address}, deepeval-kit cannot run (ModuleNotFoundError",
        f"on worker {old.address}, deepeval-kit is 0.0.1",
        f"on worker {no_nli.address}, the NLI libraries cannot be imported",
    ]
    with pytest.raises(deepeval_kit.InputError) as raised:
        project.score(judges="nli", scheduler=empty_cluster.address)
    assert all(message in str(raised.value) for message in messages)

    assert project.total(judges="offline", scheduler=empty_cluster.address, progress=notes).status != "error"
    assert notes.text.count("Left out of this run") == 2
    assert (absent.jobs["screen"], old.jobs["screen"], no_nli.jobs["screen"]) == (0, 0, 1)


def test_a_run_waits_for_workers_and_keeps_its_work_when_the_scheduler_dies(project, empty_cluster):
    project.populate(tasks=200)
    arguments = ["--queries", "queries.json", "--no-fetch", "--concurrency", 1, "--scheduler", empty_cluster.address]
    with project.start("score", "reports", *arguments) as command:
        try:
            assert "has no workers to use. Waiting" in command.stderr.readline()
            empty_cluster.add_worker()
            wait_until(lambda: project.sql("SELECT 1 FROM scores"))
            empty_cluster.scheduler.kill()
            errors = command.communicate(timeout=200)[1]
        finally:
            command.kill()
    assert command.returncode == 2
    assert "has stopped answering. Finished work is kept" in errors
    assert "Traceback" not in errors and "distributed" not in errors
    assert 1 <= len({row.task for row in rows(project.db)}) < 200


def test_a_successor_at_a_dead_workers_address_does_not_repeat_its_job(empty_cluster, monkeypatch):
    """Dask hands it the task. The user's process is kept from noticing the death."""
    first = empty_cluster.add_worker()

    async def unaware(_):
        return {first.address: 1}

    async def run():
        async with cluster_at(empty_cluster.address, lambda _: None) as cluster:
            job = asyncio.create_task(cluster.once("paid", partial(asyncio.sleep, 200)))
            await asyncio.to_thread(wait_until, lambda: first.jobs["paid"])
            first.kill()
            successor = empty_cluster.add_worker(WORKER_PORT=first.address.rpartition(":")[2])
            with pytest.raises(WorkerLost):
                await job
            assert successor.jobs["paid"] == 1
            assert await cluster.once("paid", partial(asyncio.sleep, 0, "done")) == "done"
            with pytest.raises(Exception, match="invalid literal") as raised:
                await cluster.once("faulty", partial(int, "x"))
            assert raised.typename == "ValueError"

    monkeypatch.setattr(connection.Connection, "threads", unaware)
    asyncio.run(run())
