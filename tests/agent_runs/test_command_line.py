import pickle
import subprocess

import pytest

from deepeval_kit.agents.running.agent import read_agent
from deepeval_kit.agents.running.command_line import anchored, filled
from deepeval_kit.core.errors import InputError

MESSAGE = 'it\'s "quoted"; $(touch made) `touch made` $HOME *\n{trace} \\ é'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("agent.py", "notes.md", "conf/a b.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("")
    return tmp_path


@pytest.mark.parametrize(
    "line",
    [
        "printf %s {prompt}",
        'printf %s "{prompt}"',
        "printf %s '{prompt}'",
        "sh -c 'printf %s {prompt}'",
        "bash -c \"printf %s '{prompt}'\"",
        "true && printf %s {prompt} | cat",
    ],
)
def test_a_message_arrives_whole_and_is_never_run(line, folder):
    environment = {"AGENT_PROMPT": MESSAGE, "PATH": "/usr/bin:/bin"}
    assert subprocess.check_output(["/bin/sh", "-c", filled(line)], env=environment, text=True) == MESSAGE
    assert not (folder / "made").exists()


def test_other_braces_are_left_alone():
    line = "awk '{print}' | jq '{a: 1}'; echo ${prompt}"
    assert filled(line) == line


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("python agent.py missing.txt .", "python HERE/agent.py missing.txt ."),
        ("run --config='conf/a b.json' < notes.md", "run --config='HERE/conf/a b.json' < HERE/notes.md"),
        ("run ./conf conf > notes.md", "run HERE/conf conf > notes.md"),
        ("run -o notes.md; rm notes.md", "run -o notes.md; rm notes.md"),
        ("sh -c 'python agent.py'", "sh -c 'python HERE/agent.py'"),
    ],
)
def test_relative_paths(line, expected, folder):
    assert anchored(line, folder)[0] == expected.replace("HERE", str(folder))


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("oracle", "oracle"),
        ("A=nop", "A"),
        ("python agent.py", "agent"),
        ("A=python agent.py", "A"),
        ("DEBUG=1 python agent.py", "agent"),
        ("DEBUG=true python agent.py", "agent"),
        ("fast=DEBUG=1 python agent.py", "fast"),
        ("python -m agent", "agent"),
    ],
)
def test_names(given, name):
    agent = read_agent(given)
    assert agent.name == name
    assert pickle.loads(pickle.dumps(agent)) == agent


def test_variants_do_not_share_a_name():
    lines = ["python agent.py", "python agent.py --fast", "python agent.py --slow"]
    assert len({read_agent(line).name for line in lines} | {read_agent(lines[0], "m").name}) == 4


def test_identity_follows_code_and_not_logs(folder):
    first = read_agent("python agent.py notes.md").identity
    (folder / "notes.md").write_text("more")
    assert read_agent("python agent.py notes.md").identity == first
    (folder / "agent.py").write_text("print()")
    assert read_agent("python agent.py notes.md").identity != first


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("orcale", "Did you mean oracle"),
        ("no-such-program --x", "'no-such-program' was not found"),
        ("python missing.py", "no file missing.py"),
        ("agent.py", "not executable"),
        ("echo 'open", "Check its quotes"),
        ("a=", "empty"),
        ("echo {model}", "Add --model"),
    ],
)
def test_refusals(given, said):
    with pytest.raises(InputError, match=said):
        read_agent(given)
