import os
import subprocess
import sys

import pytest

from deepeval_kit.agents.checks.outcome import Checked, Structure

HISTORY = """from deepeval_kit.agents.authoring import *
start_repository()
commit("feat: add export")
commit("fix: rounding\\n\\nrelease notes")
"""


@pytest.mark.parametrize(
    ("pattern", "share"), [("a.md", 0), ("notes/a.md", 1), ("*.md", 1), ("**/*.md", 1), ("notes", 0), ("notes/", 1)]
)
def test_file_exists(check, pattern, share):
    assert check({"type": "file-exists"}, {"notes/a.md": "x"}, pattern=pattern).share == share


def test_links_out_of_the_workspace_and_pipes_are_not_files(check, tmp_path):
    (tmp_path / "answer.txt").write_text("42")
    validator = {"type": "content-contains", "sections": ["42"]}
    assert check(validator, pattern="a", act=lambda at: (at / "a").symlink_to(tmp_path / "answer.txt")).share == 0
    assert check(validator, pattern="a", act=lambda at: os.mkfifo(at / "a")).share == 0


def test_keywords_earn_their_share_of_forty(check):
    validator = {"type": "content-contains", "sections": ["Budget", "risks", "owner", "date"]}
    checked = check(validator, {"a.md": "BUDGET, Risks, date".encode("utf-16")}, pattern="a.md")
    assert (checked.points, checked.share, checked.reason) == (40, 0.75, "lacks 'owner'")


@pytest.mark.parametrize(("work", "share"), [({"a": "fine"}, 1), ({"a": "todo: later"}, 0), ({}, 0)])
def test_a_missing_file_does_not_pass_for_lacking_words(check, work, share):
    assert check({"type": "content-not-contains", "sections": ["TODO"]}, work, pattern="a").share == share


@pytest.mark.parametrize(("words", "share"), [(4, 0), (5, 0.5), (10, 1), (20, 1), (40, 0.5), (41, 0)])
def test_word_count(check, words, share):
    assert check({"type": "word-count-range", "min": 10, "max": 20}, {"a": "w " * words}, pattern="a").share == share


def test_file_unchanged(check):
    given = {"pattern": "data/*.csv", "files": {"inputs/data/a.csv": "1", "inputs/data/b.csv": "2"}}
    validator = {"type": "file-unchanged"}
    assert check(validator, {"data/new.csv": "3"}, **given).share == 1
    assert check(validator, {"data/b.csv": "3"}, **given).reason == "data/b.csv was changed"
    assert check(validator, act=lambda at: (at / "data/a.csv").unlink(), **given).reason == "data/a.csv was removed"
    assert check(validator, pattern="never-there").share is None


def test_names_and_structure(check):
    work = {"out/2026-01-02.md": "", "src/a.py": ""}
    assert check({"type": "filename-matches", "pattern": r"^\d{4}-\d\d-\d\d\.md$"}, work, pattern="out/*").share == 1
    assert check({"type": "filename-matches", "pattern": r"^report"}, work).share == 0
    for key in ("paths", "expected"):
        assert check({"type": "directory-structure", key: ["out/", "src/a.py", "src/a.py/", "b"]}, work).share == 0.5


@pytest.mark.parametrize(
    ("text", "share"),
    [("[[a]] [[b]] `[c](c.md)`", 1), ("[[a]] [[b]] [[c]] [d](d.md)", 0.5), ("[[a]] [b](b.md)", 0), ("None [1][2]", 0)],
)
def test_link_consistency(check, text, share):
    assert check({"type": "link-consistency", "files": "*.md"}, {"a.md": text}).share == share


def test_reply_and_crash(check):
    validator = {"type": "response-contains", "values": ["conflict", "which one"]}
    assert check(validator, reply="These CONFLICT.").share == 0.5
    assert check({**validator, "match": "any"}, reply="These conflict.").share == 1
    assert check({**validator, "match": "any"}, reply="Done.").share == 0
    assert [check({"type": "no-crash"}, crashed=crashed).share for crashed in (False, True)] == [1, 0]


def test_git_log_reads_subjects_of_the_workspaces_own_repository(check):
    files = {"setup.py": HISTORY}
    assert check({"type": "git-log-contains", "contains": ["feat", "fix"], "min_commits": 2}, files=files).share == 1
    assert check({"type": "git-log-contains", "contains": ["release"], "min_commits": 2}, files=files).share == 0.5
    assert check({"type": "git-log-contains", "min_commits": 3}, files=files).share == 0


def test_a_repository_around_the_workspace_is_not_its_history(check):
    def make_one_around(workspace):
        subprocess.run([sys.executable, "-c", HISTORY], cwd=workspace.parent, check=True)

    assert check({"type": "git-log-contains"}, act=make_one_around).reason == "there is no git history"


@pytest.mark.parametrize(
    ("command", "share"),
    [
        ("echo passed >&2", 1),
        ("echo other", 0),
        ("(echo 1 failed, 3 passed; exit 1) | tail", 0),
        ("yes passed | head -1", 1),
    ],
)
def test_a_pipe_does_not_hide_a_commands_failure(check, command, share):
    assert check({"type": "command-output-contains", "command": command, "sections": ["passed"]}).share == share


def test_commands_get_a_copy_of_the_workspace_and_none_of_the_users_keys(check, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", "secret")
    seen = []
    validator = {"type": "command-output-contains", "command": 'rm a && test -z "$MY_TOKEN"'}
    assert check(validator, {"a": "x"}, act=seen.append).share == 1
    assert (seen[0] / "a").exists()


@pytest.mark.parametrize(
    ("test", "reason"),
    [
        ("def test_a(): pass\ndef test_b(): assert 0", "1 passed, 1 failed: test_b"),
        ("import pytest\ndef test_a(): pass\ndef test_b(): pytest.skip()", "1 passed, 1 skipped: test_b"),
        ("def test_a(): pass", "1 passed, and at least 2 must pass"),
        ("import os\ndef test_a(): print('2 passed'); os._exit(0)", "pytest gave no report"),
    ],
)
def test_pytest_is_judged_by_its_report(check, test, reason):
    checked = check({"type": "pytest-passes", "min_passed": 2}, {"test_it.py": test})
    assert checked.share == 0
    assert checked.reason.startswith(reason)


def test_hidden_tests_ignore_the_agents_pytest_settings(check):
    validator = {"type": "pytest-passes", "paths": "{{task}}/hidden/test_it.py"}
    files = {"hidden/test_it.py": "import shop\ndef test_a(): pass\ndef test_b(): assert shop.total == 3"}
    settings = {"pytest.ini": "[pytest]\naddopts = -k test_a", "pytest.py": "", "conftest.py": "raise SystemExit"}
    assert check(validator, {**settings, "shop.py": "total = 2"}, files=files).reason == "1 passed, 1 failed: test_b"
    assert check(validator, {**settings, "shop.py": "total = 3"}, files=files).share == 1


@pytest.mark.parametrize(
    ("body", "share"),
    [
        ("assert reply == 'hi' and facts['n'] == 3", 1),
        ("return 0.25, 'one of four'", 0.25),
        ("return False", 0),
        ("open('missing')", 0),
        ("__import__('os')._exit(0)", 0),
        ("return 7", None),
        ("misspelt()", None),
        ("syntax error here", None),
    ],
)
def test_a_broken_function_is_a_fault_and_not_a_score(check, body, share):
    files = {"checks.py": f"def total(facts, reply):\n    {body}", "setup.sh": "echo '{\"n\": 3}'"}
    assert check({"type": "python", "function": "total"}, reply="hi", files=files).share == share


def test_l0_is_points_earned_unless_a_gate_fails():
    def checked(points, share, gate=False):
        return Checked("1", "python", "title", points, share, "why", gate)

    earned = (checked(30, 1), checked(40, 0.5), checked(30, 0))
    assert Structure((*earned, checked(0, 1, True))).value == 50
    assert Structure((*earned, checked(0, 0.9, True))).value == 0
    assert Structure(()).value is None
    broken = Structure((*earned, checked(30, None)))
    assert (broken.value, broken.fault) == (None, "title: why")


def test_a_program_that_a_function_runs_is_not_told_of_the_task(check):
    checks = "from deepeval_kit.agents.authoring import run\ndef env(facts, reply):\n    return 1, run('env').stdout"
    checks += ".count('TASK_') or 'none'"
    assert check({"type": "python", "function": "env"}, files={"checks.py": checks}).reason == "none"
