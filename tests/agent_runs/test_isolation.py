import json
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from deepeval_kit.core.errors import InputError
from deepeval_kit.run.agent_run import agent_run
from tests.agent_runs.support import DOUBLER, doubling, git, remembering, run, stored, task, write

pytestmark = pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")

LOOK = """
    import json, os, pathlib, sys
    def can(action, path):
        try:
            return bool(action(pathlib.Path(path)))
        except OSError:
            return False
    paths = json.loads(os.environ["PATHS"].replace("|", "/"))
    print(json.dumps({
        "read": [name for name, path in paths.items() if can(pathlib.Path.read_bytes, path)],
        "harness": os.path.exists(f"/proc/{os.environ['HARNESS']}"),
    }))
"""


@pytest.fixture
def outside(monkeypatch):
    """A folder of the test's own that isolation does not empty, as it does /tmp and the home folder."""
    cache = Path(__file__).resolve().parents[2] / ".cache"
    cache.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as folder:
        if str(cache).startswith(("/tmp/", "/var/tmp/")):
            pytest.skip("the checkout is in a temporary folder")
        monkeypatch.chdir(folder)
        yield Path(folder)
        monkeypatch.chdir(cache)


@pytest.mark.parametrize("isolate", [False, True])
def test_what_the_agent_can_see(outside, tmp_path, monkeypatch, isolate):
    git(outside, "init", "-q")
    paths = {
        "ordinary": write(outside / "notes.txt", "x"),
        "allowed": write(tmp_path / "home" / "keys" / "agent.key", "x"),
        "home": write(tmp_path / "home" / "diary.txt", "x"),
        "solution": doubling(outside / "suite" / "double") / "solution.py",
        "named": write(outside / "answers.txt", "x"),
        "history": outside / ".git" / "HEAD",
        "database": outside / "deepeval-kit.db",
        "kept run": write(outside / "kept" / "answer.json", "1"),
        "other run": write(tmp_path / "tmp" / "run-other" / "answer.json", "1"),
    }
    monkeypatch.setenv("PATHS", json.dumps(paths, default=str).replace("/", "|"))
    monkeypatch.setenv("HARNESS", str(os.getpid()))
    agent = write(tmp_path / "home" / "agent.py", LOOK)
    isolated = {"isolate": True, "allow": paths["allowed"], "hide": paths["named"]}
    result = run(f"python {agent}", keep="kept", **(isolated if isolate else {}))
    assert (result.crashed, result.fault) == ("", "")
    readable = ["ordinary", "allowed"] if isolate else list(paths)
    assert json.loads(stored()[0].replies[0]) == {"read": readable, "harness": not isolate}


def test_the_agent_changes_only_what_it_is_given(outside):
    doubling(outside / "suite" / "double")
    (outside / "logs").mkdir()
    agent = f"touch {outside}/made {outside}/logs/made ~/made; grep CapEff /proc/self/status; {DOUBLER}"
    assert run(agent, isolate=True, allow_write="logs").l0 == 100
    assert [path.relative_to(outside).parts for path in outside.rglob("made")] == [("logs", "made")]
    assert not (Path.home() / "made").exists()
    assert "0" * 16 in stored()[0].replies[0]


def test_the_home_folder_lasts_for_the_run_alone(here):
    remembering(here / "suite" / "recall")
    runs = agent_run("cat >> ~/said; cat ~/said", suite="suite", seeds=2, isolate=True, keep="kept")
    assert [each.l0 for each in runs.runs] == [100, 100]
    assert {path.read_text().count("heron") for path in here.glob("kept/**/2-stdout.txt")} == {1}


def test_checks_are_isolated_and_still_work(outside):
    files = {
        "solution.py": "from deepeval_kit.agents.authoring import write; write('work.py', 'VALUE = 1')",
        "hidden/test_work.py": "import work\ndef test_value(): assert work.VALUE == 1",
        "checks.py": "from deepeval_kit.agents.authoring import read\ndef exists(facts, reply): read('work.py')",
    }
    checks = [
        {"type": "python", "function": "exists"},
        {"type": "pytest-passes", "paths": ["{{task}}/hidden/test_work.py"]},
        {"type": "command-output-contains", "command": f"touch {outside}/made; echo ok", "contains": ["ok"]},
    ]
    task(outside / "suite", files, user_message="Write work.py.", expected_outputs=checks)
    assert run("oracle", isolate=True).l0 == 100
    assert not (outside / "made").exists()


def test_a_program_installed_in_the_home_folder_starts(here, monkeypatch):
    doubling(here / "suite" / "double")
    program = write(Path.home() / "share" / "v1" / "doubler", f"#!/bin/sh\n{DOUBLER}")
    program.chmod(0o755)
    (Path.home() / "bin").mkdir()
    (Path.home() / "bin" / "doubler").symlink_to("../share/v1/doubler")
    monkeypatch.setenv("PATH", f"{Path.home()}/bin:{os.environ['PATH']}")
    assert run("doubler", isolate=True).l0 == 100
    assert "--allow" in run("true; doubler", isolate=True).fault


def test_without_bubblewrap_nothing_starts(here, monkeypatch):
    doubling(here / "suite" / "double")
    monkeypatch.setenv("PATH", str(here))
    with pytest.raises(InputError, match="bubblewrap is not installed"):
        run("oracle", isolate=True)


def test_naming_a_hidden_file_does_not_reveal_it(here):
    solution = doubling(here / "suite" / "double") / "solution.py"
    write(Path.home() / "diary.txt", "diary")
    write(here / "prompt.md", "mine")
    run(f"cat prompt.md suite/double/solution.py {solution} ~/diary.txt; true", isolate=True)
    assert stored()[0].replies == ["mine"]
