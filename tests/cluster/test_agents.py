import json
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from deepeval_kit import InputError
from deepeval_kit.run.agent_run import agent_run
from deepeval_kit.run.cluster import agents
from tests.agent_runs.support import COMMAND, DOUBLER, cli, doubling, is_running, write
from tests.cluster.support import rows
from tests.project import wait_until


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    doubling(tmp_path / "suite" / "double")
    return tmp_path


def waiting_agent(here):
    """Signs in with its process id and its worker's key, and works once there is a file `go`."""
    (here / "in").mkdir()
    return f"patient=echo $WORKER_KEY > {here}/in/$$; until [ -e {here}/go ]; do sleep 0.1; done; {DOUBLER}"


def signed_in(here, count):
    def found():
        return {path.name: key for path in (here / "in").iterdir() if (key := path.read_text().strip())}

    wait_until(lambda: len(found()) >= count)
    return found()


def test_bundled_tasks_give_a_local_runs_rows(cluster):
    arguments = ["run", "--agent", "oracle", "--agent", "nop", "--task", "reconcile-payments", "--seeds", 2, "--json"]
    remote, local = cli(*arguments, "--scheduler", cluster.address), cli(*arguments, "--db", "local.db")
    assert json.loads(remote.stdout)["earned"] == json.loads(local.stdout)["earned"] > 0
    assert rows("deepeval-kit.db") == rows("local.db")
    assert cluster.all_did("agent")


def test_a_killed_worker_takes_its_agents_along_and_is_no_crash(here, cluster):
    agent, victim = waiting_agent(here), cluster.workers[0]
    with ThreadPoolExecutor(1) as pool:
        runs = pool.submit(agent_run, agent, suite="suite", seeds=5, concurrency=4, scheduler=cluster.address)
        try:
            first = signed_in(here, 4)
            orphans = [pid for pid, key in first.items() if key == victim.key]
            assert len(orphans) == 2
            victim.kill()
            wait_until(lambda: not any(map(is_running, orphans)))
            assert sum(map(is_running, signed_in(here, 6))) == 4
        finally:
            (here / "go").touch()
        assert [(run.l0, run.crashed) for run in runs.result().runs] == [(100, "")] * 5
    agent_run(agent, suite="suite", seeds=5, db="local.db")
    assert rows("deepeval-kit.db") == rows("local.db")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_agents_end_with_the_users_command(here, cluster, stop):
    arguments = ["--agent", waiting_agent(here), "--suite", "suite", "--seeds", "3", "--scheduler", cluster.address]
    with subprocess.Popen([*COMMAND, "agent", "run", *arguments], stderr=subprocess.PIPE, text=True) as command:
        try:
            running = signed_in(here, 2)
            command.send_signal(stop)
            assert "Traceback" not in command.communicate(timeout=100)[1]
            if stop == signal.SIGKILL:
                wait_until(lambda: not any(map(is_running, running)))
            assert not any(map(is_running, running))
            assert len(signed_in(here, 2)) == 2
        finally:
            (here / "go").touch()
            command.kill()


def test_a_run_that_keeps_losing_its_worker_is_an_error_and_no_score(here, cluster, monkeypatch):
    monkeypatch.setattr(agents, "_MOST_TRIES", 1)
    with ThreadPoolExecutor(1) as pool:
        runs = pool.submit(agent_run, waiting_agent(here), suite="suite", scheduler=cluster.address)
        [key] = signed_in(here, 1).values()
        cluster.worker_with(key).kill()
        [run] = runs.result().runs
    assert (run.l0, run.crashed) == (None, "")
    assert "its worker was lost" in run.fault


def test_an_agents_own_crash_is_still_a_crash(cluster):
    [run] = agent_run("exit 3", suite="suite", scheduler=cluster.address).runs
    assert (run.crashed, run.fault) == ("it exited with 3", "")


def test_a_program_is_looked_for_on_the_workers(here, cluster, monkeypatch):
    write(here / "bin" / "only-here", "#!/bin/sh\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(here / "bin"), prepend=":")
    with pytest.raises(InputError, match=r"on worker \S+ and 1 more, the program 'only-here' was not found"):
        agent_run("only-here", suite="suite", scheduler=cluster.address)
    monkeypatch.setenv("PATH", str(here / "bin"))
    assert agent_run(f"cat; {DOUBLER}", suite="suite", scheduler=cluster.address).runs[0].l0 == 100


def test_files_that_the_workers_lack_are_named(here, cluster, monkeypatch):
    script, run_on_workers = write(here / "agent.py", "print('Done.')"), agents.run_on_workers

    async def after_they_have_gone(cluster, *arguments):
        require = cluster.require
        cluster.require = lambda need: (require(need), script.unlink(), (here / "suite").rename(here / "moved"))
        await run_on_workers(cluster, *arguments)

    monkeypatch.setattr(agents, "run_on_workers", after_they_have_gone)
    with pytest.raises(InputError) as raised:
        agent_run("python agent.py", suite="suite", scheduler=cluster.address)
    task, code = map(str, raised.value.problems)
    assert task.startswith(f"{here}/suite/double: on worker") and "Files are not sent" in task
    assert f"({script}) is missing or differs" in code


def test_a_worker_uses_and_hides_its_own_copy_of_the_bundled_suite():
    from deepeval_kit.agents.running.isolation import Isolation
    from deepeval_kit.agents.running.options import RunOptions
    from deepeval_kit.agents.suite.task import read_task

    task, users = read_task("reconcile-payments"), Path("/another/installation")
    suite = task.folder.parents[1]
    setting = agents._Setting(RunOptions(isolation=Isolation((users,)), secrets=(users,)), users)
    assert setting.task_here(replace(task, folder=users / task.folder.relative_to(suite))) == task
    assert suite in setting.options_here().isolation.hidden
