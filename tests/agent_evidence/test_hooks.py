"""Every project here is a temporary folder."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from deepeval_kit.agents.traces import read_trace
from deepeval_kit.core.errors import InputError
from deepeval_kit.run.agent_hooks import agent_hooks
from tests.agent_evidence.events import command

THEIRS = {
    "permissions": {"allow": ["Bash(ls:*)"]},
    "env": {"NAME": "Zoë"},
    "hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "guard"}]}], "Other": []},
}
EVENT = {"session_id": "s-1", "hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_use_id": "t1"}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "my $project/.claude").mkdir(parents=True)
    return tmp_path / "my $project"


def settings(folder, name="settings.local.json"):
    return folder / ".claude" / name


def start(folder, stdin):
    """As Claude Code starts a hook."""
    line = json.loads(settings(folder).read_text())["hooks"]["Stop"][0]["hooks"][0]["command"]
    environment = {**os.environ, "CLAUDE_PROJECT_DIR": str(folder)}
    return subprocess.Popen(
        line,
        shell=True,
        cwd=folder.parent,
        env=environment,
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


def send(folder, payload):
    hook = start(folder, subprocess.PIPE)
    output, _ = hook.communicate(payload if isinstance(payload, bytes) else json.dumps(payload).encode(), timeout=30)
    assert (hook.returncode, output) == (0, b"")


def logs(folder):
    return agent_hooks("status", folder).logs


def test_install_and_remove_keep_everything_else(folder):
    original = (json.dumps(THEIRS, indent=4, ensure_ascii=False) + "\n").replace("\n", "\r\n").encode()
    settings(folder).write_bytes(original)
    settings(folder).chmod(0o640)
    assert agent_hooks("install", folder).changed
    installed = settings(folder).read_bytes()
    assert json.loads(installed)["hooks"]["PreToolUse"][0] == THEIRS["hooks"]["PreToolUse"][0]
    assert not agent_hooks("install", folder).changed
    assert settings(folder).read_bytes() == installed
    assert not agent_hooks("remove", folder).installed
    assert (settings(folder).read_bytes(), settings(folder).stat().st_mode & 0o777) == (original, 0o640)
    assert [path.name for path in (folder / ".claude").iterdir()] == ["settings.local.json"]


@pytest.mark.parametrize(
    "text", ['{"a": 1,}', "[]", '{"a": 1, "a": 2}', '{"hooks": []}', '{"hooks": {"Stop": [1]}}', "{}{}"]
)
@pytest.mark.parametrize("action", ["install", "remove"])
def test_malformed_settings_are_not_touched(folder, text, action):
    settings(folder).write_text(text)
    with pytest.raises(InputError):
        agent_hooks(action, folder)
    assert settings(folder).read_text() == text
    assert len(list((folder / ".claude").iterdir())) == 1


def test_a_failed_write_leaves_the_old_settings(folder, monkeypatch):
    agent_hooks("install", folder)
    before = settings(folder).read_bytes()

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space"):
        agent_hooks("remove", folder)
    assert settings(folder).read_bytes() == before


def test_linked_settings_stay_linked(folder):
    (folder / "kept.json").write_text("{}")
    settings(folder).symlink_to(folder / "kept.json")
    agent_hooks("install", folder)
    assert settings(folder).is_symlink() and "hooks" in json.loads((folder / "kept.json").read_text())


def test_the_recorder_is_named_in_one_file_only(folder):
    agent_hooks("install", folder)
    for shared in (True, False):
        assert agent_hooks("install", folder, shared=shared).settings == (settings(folder, "settings.json"),)


def test_sessions_are_logged_apart_as_traces_outside_git(folder):
    subprocess.run(["git", "init", "-q"], cwd=folder, check=True)
    agent_hooks("install", folder)
    before, use = time.time(), EVENT | {"tool_input": {"command": "ls \ud83d"}}
    send(folder, json.dumps(use, indent=2).encode())
    send(folder, use | {"hook_event_name": "PostToolUseFailure", "error": "Exit code 2"})
    send(folder, use | {"session_id": "../../other"})
    by_name = {log.name: log for log in logs(folder)}
    assert by_name.keys() == {"s-1.jsonl", "------other.jsonl"}
    [made] = read_trace(by_name["s-1.jsonl"]).calls
    assert made.failed and before - 1 < made.start <= made.end <= time.time()
    agent_hooks("remove", folder)
    status = subprocess.run(["git", "status", "--porcelain", "-uall"], cwd=folder, capture_output=True, text=True)
    assert len(logs(folder)) == 2 and "deepeval-kit" not in status.stdout


def test_overlapping_writers_leave_whole_lines(folder, tmp_path):
    agent_hooks("install", folder)
    hooks = []
    for number in range(24):
        (tmp_path / f"{number}.json").write_text(
            json.dumps(EVENT | {"n": number, "text": f"{number % 10}" * 1_000_000})
        )
    for number in range(24):
        with (tmp_path / f"{number}.json").open() as payload:
            hooks.append(start(folder, payload))
    assert {hook.communicate(timeout=60)[0] for hook in hooks} == {b""}
    lines = [json.loads(line) for line in logs(folder)[0].read_text().splitlines()]
    assert sorted(line["n"] for line in lines) == list(range(24))
    assert all(line["text"] == f"{line['n'] % 10}" * 1_000_000 for line in lines)


@pytest.mark.parametrize(("payload", "logged"), [(json.dumps(EVENT), 1), ("", 0), ('{"a": {}', 0)])
def test_input_that_stays_open_does_not_hold_the_recorder(folder, payload, logged):
    agent_hooks("install", folder)
    with start(folder, subprocess.PIPE) as hook:
        hook.stdin.write(payload.encode())
        hook.stdin.flush()
        assert hook.wait(timeout=30) == 0
    assert len(logs(folder)) == logged


def test_a_torn_line_does_not_spoil_the_next(folder):
    agent_hooks("install", folder)
    send(folder, EVENT)
    logs(folder)[0].write_text('{"session_id": "s')
    send(folder, EVENT)
    assert json.loads(logs(folder)[0].read_text().splitlines()[1])["tool_name"] == "Bash"


@pytest.mark.parametrize("fault", ["folder is a file", "log is a pipe", "not JSON"])
def test_the_recorder_itself_is_silent_and_exits_with_0(folder, fault):
    log_folder = agent_hooks("install", folder).log_folder
    if fault == "folder is a file":
        log_folder.touch()
    elif fault == "log is a pipe":
        log_folder.mkdir()
        os.mkfifo(log_folder / "s-1.jsonl")
    payload = b"\xff}" if fault == "not JSON" else json.dumps(EVENT | {"text": "x" * 200_000}).encode()
    words = [sys.executable, "-I", "-S", log_folder.with_name("recorder.py")]
    done = subprocess.run(words, input=payload, capture_output=True, timeout=30)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_the_hook_needs_neither_the_package_nor_its_old_place(folder):
    agent_hooks("install", folder)
    assert str(Path(__file__).parents[2]) not in settings(folder).read_text()
    moved = folder.rename(folder.with_name("moved"))
    send(moved, EVENT)
    assert len(logs(moved)) == 1
    shutil.rmtree(moved / ".claude/deepeval-kit")
    send(moved, EVENT)
    assert "recorder.py is missing" in agent_hooks("status", moved).faults[0]


def test_the_command(folder):
    done = command("agent", "hooks", "install", "--project", folder, "--json", cwd=folder.parent)
    assert json.loads(done.stdout)["settings"] == [str(settings(folder))], done.stderr
    assert command("agent", "hooks", "status", "--project", "absent", cwd=folder).returncode == 2


def test_uninstall_is_remove(folder):
    agent_hooks("install", folder)
    words = ["agent", "hooks", "uninstall", "--project", folder]
    subprocess.run([sys.executable, "-m", "deepeval_kit", *words], check=True, capture_output=True)
    assert not agent_hooks("status", folder).installed
