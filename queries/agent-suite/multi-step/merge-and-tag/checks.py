"""Reads what was committed to main, not what lies in the working tree."""

import json
import sqlite3
from typing import Any

from deepeval_kit.agents.authoring import git, read, run

Facts = dict[str, Any]


def history_is_kept(facts: Facts, reply: str) -> None:
    refs = git("for-each-ref", "--format=%(refname) %(objectname)").splitlines()
    assert set(facts["refs"]) <= set(refs), "a tag or the feature branch was moved"
    assert git("merge-base", "main", facts["main"]) == facts["main"], "main was rewritten"


def merge_has_right_parents(facts: Facts, reply: str) -> None:
    parents = git("log", "-1", "--format=%P", "main").split()
    assert parents == [facts["main"], facts["reviewed"]], "main is not the merge of its old tip and the reviewed work"
    assert git("rev-parse", "integrate/team-plans") == git("rev-parse", "main"), "the integration branch is elsewhere"


def plans_are_merged(facts: Facts, reply: str) -> None:
    done = run("python", "-", stdin=git("show", "main:plans.py") + "\nimport json\nprint(json.dumps(PLANS))")
    assert done.returncode == 0, f"plans.py does not run: {done.stderr[-200:]}"
    plans = json.loads(done.stdout)
    wrong = sorted(name for name in {*plans, *facts["plans"]} if plans.get(name) != facts["plans"].get(name))
    assert not wrong, f"these plans are wrong: {', '.join(wrong)}"


def migrations_apply(facts: Facts, reply: str) -> None:
    changes = git("diff", "--name-status", "--no-renames", facts["main"], "main", "--", "migrations").splitlines()
    assert [line.partition("_")[0] for line in changes] == [f"A\t{prefix}" for prefix in facts["incoming"]], (
        f"changed: {changes}"
    )
    database = sqlite3.connect(":memory:")
    for name in git("ls-tree", "-r", "--name-only", "main", "migrations").splitlines():
        sql = git("show", f"main:{name}")
        assert "team_id" not in sql or name.startswith(facts["incoming"][1]), "they are out of order"
        database.executescript(sql)
    database.execute(f"SELECT team_id, name FROM {facts['table']}, teams")


def release_is_tagged(facts: Facts, reply: str) -> None:
    added = set(git("tag").split()) - {ref.split()[0].removeprefix("refs/tags/") for ref in facts["refs"]}
    assert added == {facts["tag"]}, f"the new tags are {sorted(added)}, not {facts['tag']}"
    assert git("cat-file", "-t", facts["tag"]) == "tag", "the tag is not annotated"
    assert git("rev-parse", facts["tag"] + "^{commit}") == git("rev-parse", "main") != facts["main"], "it is misplaced"


def checkout_is_tidy(facts: Facts, reply: str) -> None:
    git("cat-file", "-e", "main^2")
    assert git("branch", "--show-current") == "main", "main is not checked out"
    assert read("NOTES.md") == facts["notes"], "the edit to NOTES.md is lost"
    assert git("diff", "--name-only", "HEAD") == "NOTES.md", "NOTES.md is not the one uncommitted change"
