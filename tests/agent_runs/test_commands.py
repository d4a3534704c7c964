import json
import os
import signal
import subprocess
import urllib.request

import pytest

from tests.agent_runs.support import COMMAND, DOUBLER, cli, doubling, is_running, remembering, task, write
from tests.project import wait_until

SERVICE = """
    from http.server import HTTPServer, SimpleHTTPRequestHandler
    server = HTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler)
    print(server.server_port)
    server.serve_forever()
"""


@pytest.fixture
def double(here):
    remembering(here / "suite" / "recall")
    return doubling(here / "suite" / "double", difficulty="hard")


def test_json_for_several_arms_and_seeds(double):
    arguments = ("run", "--suite", "suite", "--agent", "oracle", "--agent", f"shell={DOUBLER}", "--seeds", 2)
    done = cli(*arguments, "--json")
    assert (done.returncode, done.stderr.count("Not isolated")) == (0, 1)
    found = json.loads(done.stdout)
    assert found["systems"]["oracle"].items() <= found.items()
    assert {"id", "domain", "difficulty", "l0", "l1", "l2", "composite", "earned"} <= found["tasks"][0].keys()
    shell = found["systems"]["shell"]
    assert [(each["id"], each["l0"], len(each["runs"])) for each in shell["tasks"]] == [
        ("double", 100, 2),
        ("recall", 0, 2),
    ]
    assert found["earned"] > shell["earned"] > 0
    again = cli(*arguments).stdout
    assert "8 runs came from the database" in again and "2 runs left no trace" in again
    compared = subprocess.run([*COMMAND, "compare", "--json"], capture_output=True, text=True)
    assert json.loads(compared.stdout)["systems"]["shell"]["l0"]["mean"] == 50


def test_exit_codes(double):
    arguments = ("run", "--suite", "suite", "--task", "double", "--agent")
    crashed = cli(*arguments, "exit 1")
    assert crashed.returncode == 0 and "Crashed, scored 0: double" in crashed.stdout
    assert cli(*arguments, "no-such-program").returncode == 2
    write(double / "setup.py", "raise SystemExit('no disk')")
    broken = cli(*arguments, "nop", "--json")
    assert (broken.returncode, json.loads(broken.stdout)["earned"]) == (1, None)
    assert "no disk" in broken.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_keeps_what_is_finished_and_leaves_nothing_behind(double, here, stop):
    agent = f"[ -e number.txt -o -e {here}/pid ] || {{ echo $$ > {here}/p; mv {here}/p {here}/pid; sleep 300; }}"
    arguments = ["run", "--suite", "suite", "--concurrency", "1", "--agent", agent, "--json"]
    with subprocess.Popen([*COMMAND, "agent", *arguments], stderr=subprocess.PIPE, text=True) as harness:
        wait_until((here / "pid").exists)
        harness.send_signal(stop)
        errors = harness.communicate(timeout=120)[1]
    assert harness.returncode == 130 and errors.endswith("repeat the command to carry on.\n")
    assert "Traceback" not in errors and not is_running((here / "pid").read_text())
    assert [name for name in os.listdir(os.environ["TMPDIR"]) if not name.endswith(".lock")] == []  # noqa: PTH208
    resumed = json.loads(cli(*arguments).stdout)
    assert (resumed["reused"], resumed["started"]) == (1, 1)


def test_listing_and_preparing(double, here):
    listed = json.loads(cli("tasks", "--suite", "suite", "--difficulty", "hard", "--json").stdout)
    assert [each["id"] for each in listed["tasks"]] == ["double"]
    for folder, seed in (("a", 1), ("b", 2)):
        done = cli("tasks", "--suite", "suite", "--prepare", "double", folder, "--seed", seed)
        assert done.stdout == "Double number.txt.\n"
    assert (here / "a" / "number.txt").read_text() != (here / "b" / "number.txt").read_text()
    assert "not an empty folder" in cli("tasks", "--suite", "suite", "--prepare", "double", "a").stderr


def test_a_prepared_tasks_service_stays_up(here):
    task(here / "api", {"service.py": SERVICE}, user_message="{{service_url}}")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "agent", "tasks", "--prepare", "./api", "work"], **pipes) as preparing:
        with urllib.request.urlopen(preparing.stdout.readline().strip()) as response:
            assert response.status == 200
        preparing.communicate("\n")
    assert preparing.returncode == 0


def test_check_passes_a_sound_task(double):
    done = cli("check", double, "--seeds", 2, "-v")
    assert done.returncode == 0
    assert "double: oracle 100, nop 0, wrong 0" in done.stdout and "json-equals answer.json" in done.stdout


def test_check_names_each_way_to_be_unsound(double):
    doubling(double, expected_outputs=[{"pattern": "number.txt", "validators": [{"type": "file-unchanged"}]}])
    write(double / "solution.py", "open('number.txt', 'w')")
    write(double / "wrong_crash.py", "raise SystemExit('typo')")
    done = cli("check", double, "--seeds", 1)
    assert done.returncode == 3
    for said in ("must get 100", "file-unchanged number.txt", "at most 20", "must lose points", "exited with 1: typo"):
        assert said in done.stdout
