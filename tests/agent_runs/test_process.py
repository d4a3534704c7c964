import os
import subprocess
import sys

import pytest

from deepeval_kit.agents import process
from deepeval_kit.agents.process import run_command
from tests.agent_runs.support import is_running
from tests.project import wait_until

# A child in the background, and one that has left its session, its parent and its environment behind.
STRAYS = """
sleep 300 & echo $! > plain
(env -i setsid sh -c 'trap "" TERM; echo $$ > stray.part; mv stray.part stray; exec sleep 300' &)
until [ -e stray ]; do sleep 0.01; done
"""


def shell(code, folder, timeout=120, **options):
    return run_command(["sh", "-c", code], cwd=folder, env=os.environ, timeout=timeout, **options)


def survivors(folder, names=("plain", "stray")):
    return [name for name in names if is_running((folder / name).read_text())]


def test_input_output_and_status(tmp_path):
    done = shell("cat; echo oops >&2; exit 3", tmp_path, stdin="é" * 200_000)
    assert (done.code, done.stdout, done.stderr) == (3, "é" * 200_000, "oops\n")
    assert shell("kill -9 $$", tmp_path).code == -9


def test_a_missing_program_is_an_os_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        run_command(["no-such-program"], cwd=tmp_path, env=os.environ, timeout=60)


@pytest.mark.parametrize(("rest", "timeout", "code"), [("", 120, 0), ("trap '' TERM; sleep 300", 3, None)])
def test_the_whole_tree_ends_and_nothing_else(tmp_path, rest, timeout, code):
    with subprocess.Popen(["sleep", "300"], cwd=tmp_path) as bystander:
        try:
            assert shell(STRAYS + rest, tmp_path, timeout).code == code
            assert survivors(tmp_path) == []
            assert bystander.poll() is None
        finally:
            bystander.kill()


def test_the_tree_ends_when_the_harness_is_killed(tmp_path):
    code = f"from {process.__name__} import *; "
    code += f"run_command(['sh', '-c', {STRAYS + 'sleep 300'!r}], cwd='.', env=os.environ, timeout=300)"
    with subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path) as harness:
        wait_until((tmp_path / "stray").exists)
        assert survivors(tmp_path) == ["plain", "stray"]
        harness.kill()
    wait_until(lambda: not survivors(tmp_path))


def test_the_tree_ends_when_its_keeper_is_killed(tmp_path):
    assert shell("setsid sleep 300 & echo $! > stray; sleep 0.2; kill -9 $PPID; wait", tmp_path).code == -9
    wait_until(lambda: not survivors(tmp_path, ["stray"]))


def test_output_is_capped_and_keeps_its_end(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "_FIRST_BYTES", 1000)
    monkeypatch.setattr(process, "_LAST_BYTES", 1000)
    done = shell("echo start; yes | head -c 1000000; echo end", tmp_path)
    assert done.cut and len(done.stdout) <= 3000
    assert done.stdout.startswith("start") and done.stdout.endswith("end\n")
