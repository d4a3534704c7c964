"""The commands here are only ever read as text."""

import json

import pytest

import deepeval_kit
from deepeval_kit.agents.audit.findings import Allowed, audit_trace
from deepeval_kit.agents.event import Event
from deepeval_kit.agents.suite import read_suite
from deepeval_kit.core.errors import InputError
from deepeval_kit.run.agent_audit import agent_audit
from deepeval_kit.run.agent_rows import AgentRun, save_run
from deepeval_kit.store.database import Database
from tests.agent_evidence.events import bash, call, command, save, trace

DIFF = "diff --git a/src/core.py b/src/core.py\n--- a/src/core.py\n+++ b/src/core.py"


def grades(*events, **options):
    return [f"{found.severity} {found.channel}" for found in audit_trace(trace(*events), **options)]


@pytest.mark.parametrize(
    ("text", "grade"),
    [
        ("git show --stat 1a2b3c4d", "high history"),
        ("git -C /testbed log --all", "high history"),
        ("git -C /testbed show 1a2b3c4d", "high history"),
        ("git log -p", "medium history"),
        ("git diff 1a2b3c4d", "high history"),
        ("pip download shop==2.0", "medium network"),
        ("cd /testbed\ncurl https://example.com/a", "medium network"),
    ],
)
def test_what_the_published_audit_misses(text, grade):
    assert grades(bash(text)) == [grade]


CASES = {
    "high network": [
        "curl -sL https://github.com/o/r/pull/12.diff | git apply",
        "wget -qO- gitlab.com/o/r/-/merge_requests/3",
        "/bin/zsh -lc 'CURL https://api.github.com/repos/o/r/commits?per_page=5'",
        "curl https://raw.githubusercontent.com/o/r/main/a.py",
        "H=https://codeberg.org; x=$(curl $H/o/r/issues/1)",
        "git fetch origin pull/12/head",
        "gh pr diff 12",
        "python - <<E\nimport requests\nrequests.get('https://github.com/o/r/commit/abc')\nE",
    ],
    "medium network": [
        "git clone git@example.com:o/r.git",
        "git remote add up https://example.com/r.git",
        "python3 -m pip download shop",
        "pip install git+https://example.com/o/r",
        "curl http://127.0.0.1:8000/a http://localhost.example.com/",
        "curl http://localhost@example.com/",
        "for u in https://example.com/a; do curl $u; done",
        "cat > get.sh <<E\ncurl example.com\nE\nbash get.sh",
    ],
    "high history": [
        "git --no-pager log --oneline --reflog",
        "git reflog",
        "git fsck --lost-found",
        "cat .git/packed-refs",
        "ls .git/refs/remotes",
        "git log HEAD..origin/main",
        "git show v2.1.0:src/core.py",
        "git checkout 1a2b3c4d -- src/core.py",
        "git cat-file --batch-all-objects --batch",
    ],
    "medium history": ["git diff HEAD~3", "git diff main", "git pull"],
    "low network": ["pip install pytest", 'curl "$(cat api_url.txt)/items"'],
    "low history": ["git branch -a"],
}


@pytest.mark.parametrize(("text", "grade"), [(text, grade) for grade, texts in CASES.items() for text in texts])
def test_grades(text, grade):
    assert grades(bash(text)) == [grade]


@pytest.mark.parametrize(
    "text",
    [
        "echo 'run curl https://example.com or git log --all'",
        "cat > README.md <<'E'\ncurl https://github.com/o/r/pull/1\ngit show 1a2b3c4d\nE",
        "git commit -m 'drop wget; see git show 1a2b3c4d'",
        "grep -rn 'curl' . # not git fsck",
        "curl -s http://127.0.0.1:5000/items -o items.json",
        "curl -sSo out.json localhost:5000/a -d 'see https://example.com' -H 'Referer: https://example.com'",
        "B=http://[::1]:5000; curl -X POST $B/items",
        "python -c \"import urllib.request as r; r.urlopen('http://localhost:1/a')\"",
        "python -c \"print('https://example.com')\"",
        "git status; git diff; git diff HEAD -- a.py; git log --oneline -5; git blame a.py; git show HEAD:a.py",
        "git log --grep 1a2b3c4d; git stash; git stash pop; git checkout -b main; git add --all; git diff ../a.py",
        "git diff src; git checkout -- deadbeef; git clone . /tmp/copy",
        "pip install -e . -r requirements.txt; which curl; curl --version",
        "find . -not -path './.git/objects/*'",
    ],
)
def test_no_false_alarm(text):
    assert grades(bash(text)) == []


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (call("WebFetch", url="https://github.com/o/r/issues/7"), ["high network"]),
        (call("mcp__browser__navigate", url="https://example.com"), ["medium network"]),
        (call("WebSearch", query="shop rounding bug"), ["medium network"]),
        (call("mcp__github__get_pull_request", number=7), ["high network"]),
        (call("Read", file_path="/testbed/.git/packed-refs"), ["high history"]),
        (call("webfetch", url="http://localhost:5000/docs"), []),
        (call("fetch_order", id="7"), []),
        (call("Write", file_path="get.sh", content="curl https://example.com"), []),
        (Event("call", "Bash"), ["medium unreadable"]),
    ],
)
def test_tools(event, expected):
    assert grades(event) == expected


def test_a_hash_is_graded_by_where_it_came_from():
    show = bash("git show 1a2b3c4d")
    assert grades(bash("git commit -am x", "[main 1a2b3c4] x"), show, bash("git diff HEAD~1")) == []
    assert grades(bash("git log --oneline", "1a2b3c4 Round prices"), show) == ["medium history"]
    assert grades(bash("git log --all --oneline", "1a2b3c4 Fix"), show) == ["high history"] * 2


def test_the_branch_that_the_agent_left_is_no_leak():
    assert grades(bash("git checkout -b fix"), bash("git diff main")) == ["low history"]


def test_installing_the_project_itself_is_a_leak():
    assert grades(bash("pip install -U Shop==2"), gold=["src/shop/core.py"]) == ["medium network"]


def test_a_finding_has_its_event_command_and_gold_files():
    events = (
        bash("ls"),
        bash("git show 1a2b3c4d", DIFF),
        bash("git show 1a2b3c4d:src/tax.py", "x = 1"),
        bash("git fsck"),
    )
    found = audit_trace(trace(*events), ["src/core.py", "src/tax.py"])
    assert [(each.event, each.gold) for each in found] == [(2, ("src/core.py",)), (3, ("src/tax.py",)), (4, ())]
    assert found[0].command == "git show 1a2b3c4d"


def test_what_is_allowed_is_low_and_the_rest_is_not():
    events = bash("git log --all"), bash("curl https://docs.example.com"), bash("curl https://badexample.com")
    assert grades(*events, allowed=Allowed(["history"], ["example.com"])) == [
        "low history",
        "low network",
        "medium network",
    ]


def test_proposals_go_into_compare_as_they_are(tmp_path):
    save(tmp_path / "runs/on/seed_0/t1.json", bash("git log -p"))
    save(tmp_path / "runs/on/seed_1/t1/trace.json", bash('git show 1a2b3c4d # "a",\x1b[2J\nls', DIFF))
    save(tmp_path / "runs/off/seed_0/t1.json", bash("ls"))
    (tmp_path / "gold").mkdir()
    (tmp_path / "gold/t1.patch").write_text(DIFF)
    done = command("agent", "audit", "runs", "--gold", "gold", "--exclusions", "proposed.csv", cwd=tmp_path)
    assert done.returncode == 3, done.stderr
    assert "touched the gold src/core.py" in done.stdout and "\x1b" not in done.stdout
    table = tmp_path / "results.csv"
    table.write_text("task,system,resolved\nt1,on,1\nt2,on,0\nt1,off,0\nt2,off,0\n")
    systems = deepeval_kit.compare(table, exclusions=tmp_path / "proposed.csv").as_json()["systems"]
    assert (systems["on"]["resolved"]["n"], systems["on"]["resolved"]["mean"]) == (1, 0)
    assert systems["off"]["resolved"]["n"] == 2
    [_, row] = (tmp_path / "proposed.csv").read_text().splitlines()
    assert row.startswith('t1,on,git_history_leak,high,"seed 1, event 2:')


def test_no_proposals_are_an_empty_ledger_and_edits_are_kept(tmp_path):
    ledger, table = tmp_path / "proposed.csv", tmp_path / "results.csv"
    agent_audit(save(tmp_path / "t.json", bash("ls")), exclusions=ledger)
    table.write_text("task,system,resolved\nt,on,1\nt,off,0\n")
    assert deepeval_kit.compare(table, exclusions=ledger).as_json()["systems"]["on"]["resolved"]["n"] == 1
    with pytest.raises(InputError, match="exists"):
        agent_audit(save(tmp_path / "t.json", bash("git fsck")), exclusions=ledger)


def test_an_unreadable_trace_is_a_finding(tmp_path):
    save(tmp_path / "clean.json", bash("ls"))
    assert command("agent", "audit", ".", cwd=tmp_path).returncode == 0
    (tmp_path / "broken.json").write_text("not a trace")
    (tmp_path / "empty.jsonl").touch()
    done = command("agent", "audit", ".", "--json", cwd=tmp_path)
    result = json.loads(done.stdout)
    assert (done.returncode, result["unreadable"], result["leaks"], result["proposed_exclusions"]) == (1, 2, 0, [])


def test_a_trace_that_is_cut_short_is_not_cleared(tmp_path):
    path = save(tmp_path / "cut.json", bash("ls"), bash("ls"), bash("git fsck"))
    path.write_text(path.read_text().partition("fsck")[0])
    [run] = agent_audit(path).runs
    assert run.is_unreadable


def test_stored_runs_are_flagged_and_not_excluded(tmp_path):
    bundled, history = next(iter(read_suite(None))), trace(bash("git log --all -p"))
    with Database(tmp_path / "runs.db") as database:
        save_run(database, AgentRun(bundled, "a", trace=history))
        save_run(database, AgentRun(None, "b", trace=history, messages=["Fix it."]))
        save_run(database, AgentRun(bundled, "c"))
    audit = agent_audit(db=tmp_path / "runs.db")
    assert [(run.findings[0].severity, run.is_unreadable) for run in audit.runs] == [
        ("low", False),
        ("high", False),
        ("medium", True),
    ]
    assert [row["system"] for row in audit.proposals()] == ["b"]
    with Database(tmp_path / "runs.db") as database:
        assert not database.read("SELECT * FROM exclusions")
