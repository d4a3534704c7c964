import asyncio
import json
import signal
import threading

import psutil
import pytest

import deepeval_kit
from deepeval_kit.testing import Response
from tests.cluster.support import rows
from tests.project import wait_until

PRICES = {"input": 0, "output": 1000}


@pytest.fixture
def batch(project, monkeypatch):
    monkeypatch.setenv("WORKER_KEY", "key-of-the-user")
    project.populate(systems=("alpha", "beta"), tasks=6)
    return project


def keys(requests):
    return {request.headers["authorization"].removeprefix("Bearer ") for request in requests}


def gathering(count, then=None):
    """A script that holds the first `count` requests until all of them have come."""
    barrier = threading.Barrier(count, timeout=200)

    def script(request):
        if request.number <= count:
            barrier.wait()
            return then and then(request)
        return None

    return script


def test_rows_equal_a_local_runs_within_the_concurrency(batch, cluster, server):
    options = {"rubrics": "coverage,depth,consistency", "judges": batch.judge(api_key_env="WORKER_KEY")}
    server.script, server.latency = gathering(6), 0.05
    remote = batch.score(scheduler=cluster.address, concurrency=6, **options)
    assert server.most_in_flight == 6
    assert keys(server.requests) == {worker.key for worker in cluster.workers}
    assert sum(worker.jobs["judge"] for worker in cluster.workers) == len(server.requests)

    local = batch.score(db="local.db", **options)
    assert rows(batch.db) == rows("local.db")
    assert remote.usage == local.usage


def test_two_workers_of_one_thread_keep_many_calls_in_flight(project, cluster, server):
    project.populate(tasks=90)
    server.script = gathering(80)
    project.score(scheduler=cluster.address, concurrency=80)
    assert (server.most_in_flight, len(server.requests)) == (80, 90)


def test_the_offline_judge_gives_the_same_rows_on_both_workers(batch, cluster):
    options = {"rubrics": "coverage,consistency,citation_association,depth,presentation", "judges": "offline"}
    batch.score(scheduler=cluster.address, **options)
    assert cluster.all_did("screen")
    batch.score(db="local.db", **options)
    assert rows(batch.db) == rows("local.db")


def test_a_providers_refusals_keep_their_meaning(batch, cluster, server):
    server.script = lambda request: Response("slow down", status=429) if request.number == 1 else None
    assert {total.status for total in batch.score(scheduler=cluster.address).totals} == {"ok"}
    server.script = lambda _: Response("Incorrect API key", status=401)
    with pytest.raises(deepeval_kit.JudgeError, match=r"on a worker, the key is missing.*each worker's own"):
        batch.score("depth", scheduler=cluster.address)


def test_a_key_that_only_the_user_has_is_not_sent(batch, cluster, server, monkeypatch):
    monkeypatch.setenv("USERS_KEY", "key-of-the-user")
    with pytest.raises(deepeval_kit.InputError, match=r"on worker tcp://\S+ and 1 more, the variable.*never sent"):
        batch.score(scheduler=cluster.address, judges=batch.judge(api_key_env="USERS_KEY"))
    assert not server.requests


def test_a_key_that_only_the_workers_have_is_enough(project, cluster):
    assert project.total(scheduler=cluster.address, judges=project.judge(api_key_env="WORKER_KEY")).status == "ok"


def test_a_server_that_only_the_users_environment_names_is_refused(project, cluster, server, monkeypatch):
    monkeypatch.setenv("HOSTED_VLLM_API_BASE", server.api_base)
    with pytest.raises(deepeval_kit.InputError, match="the environment leads to the provider's own server, not to"):
        project.score(scheduler=cluster.address, judges="hosted_vllm/stand-in")
    assert not any(worker.jobs["judge"] for worker in cluster.workers)


def test_verify_in_a_notebook_with_the_address_in_the_config_file(project, cluster):
    claims = [{"id": n, "claim": f"Sales rose {n}%.", "source": f"Sales rose {n - n % 2}% in 2020."} for n in range(8)]
    project.write("claims.jsonl", "\n".join(map(json.dumps, claims)))
    project.write("deepeval-kit.yaml", f"scheduler: {cluster.address}")
    local = deepeval_kit.verify("claims.jsonl", scheduler="local")
    assert not any(worker.jobs for worker in cluster.workers)

    async def cell():
        return deepeval_kit.verify("claims.jsonl")

    assert asyncio.run(cell()) == local
    assert cluster.all_did("screen")


def test_ctrl_c_ends_the_workers_requests(batch, cluster, server):
    def connections():
        port = int(server.api_base.split(":")[2].removesuffix("/v1"))
        held = [each for worker in cluster.workers for each in psutil.Process(worker.process.pid).net_connections()]
        return [each for each in held if each.raddr and each.raddr.port == port]

    release = threading.Event()
    server.script = lambda _: release.wait(200) and None
    command = batch.start(*batch.arguments("--rubrics", "coverage", "--concurrency", 4, "--scheduler", cluster.address))
    try:
        wait_until(lambda: len(server.requests) == 4 or command.poll() is not None)
        assert len(connections()) == 4
        command.send_signal(signal.SIGINT)
        _, errors = command.communicate(timeout=100)
        assert (command.returncode, connections(), len(server.requests)) == (130, [], 4)
        assert "Traceback" not in errors
    finally:
        release.set()
        command.kill()


def test_a_batch_job_goes_from_here_while_workers_screen(project, cluster, server, monkeypatch):
    monkeypatch.setenv("USERS_KEY", "key-of-the-user")
    judges = [project.judge(api_key_env="USERS_KEY"), "offline"]
    evaluation = project.score(scheduler=cluster.address, judges=judges, batch=True)
    assert [job.requests for job in evaluation.batches] == [1]
    assert [sum(worker.jobs[kind] for worker in cluster.workers) for kind in ("judge", "screen")] == [0, 1]


# Last, since each new worker has to import litellm.
def test_a_killed_workers_calls_count_against_the_budget_and_are_made_again(batch, cluster, server, notes):
    """Every call costs all that it may, $1, whether or not its reply arrives."""
    victim, usage = cluster.workers[0], {"prompt_tokens": 900, "completion_tokens": 1000}
    first_four = gathering(4, lambda _: victim.kill())
    server.script = lambda request: first_four(request) or Response(request.answers(), usage=usage)
    judge = batch.judge(api_key_env="WORKER_KEY", prices=PRICES, max_tokens=1000, retries=0)
    options = {"scheduler": cluster.address, "concurrency": 4, "judges": judge}

    limited = batch.score(max_cost=8.5, progress=notes, **options)
    assert sum(victim.key in keys([request]) for request in server.requests) == 2
    assert (len(server.requests), limited.usage.calls, server.most_in_flight) == (8, 8, 4)
    assert sum(total.status == "ok" for total in limited.totals) == 6
    assert "--max-cost $8.5 was reached" in limited.halted[0]
    assert f"Worker {victim.address} was lost" in notes.text

    batch.score(**options)
    assert len(server.requests) == 12 + 2
    batch.score(db="local.db", judges=judge)
    assert rows(batch.db) == rows("local.db")


def test_the_offline_judge_survives_a_killed_worker(batch, cluster):
    victim = cluster.workers[0]

    class Killing(deepeval_kit.Progress):
        def advance(self, done, total):
            if done == 1:
                victim.kill()

    batch.score(scheduler=cluster.address, judges="offline", progress=Killing())
    assert not victim.is_alive
    batch.score(db="local.db", judges="offline")
    assert rows(batch.db) == rows("local.db")
