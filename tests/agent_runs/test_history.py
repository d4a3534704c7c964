import os
import subprocess

import pytest

from deepeval_kit.agents.running.history import ScrubFailed, check_out, verify
from tests.agent_runs.support import git, repository


@pytest.fixture
def source(tmp_path):
    return repository(tmp_path / "source")


def contents(folder):
    return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in folder.rglob("*")}


@pytest.mark.parametrize("packed", [False, True])
def test_only_the_ancestry_is_copied_and_the_source_is_unchanged(source, tmp_path, packed):
    if packed:
        git(source, "gc", "--quiet")
    before = contents(source)
    workspace = tmp_path / "workspace"
    assert check_out(source, "base", workspace) == git(source, "rev-parse", "base^{commit}")
    assert (workspace / "code.txt").read_text() == "buggy"
    assert git(workspace, "log", "--all", "--reflog", "--format=%s").split() == ["buggy", "first"]
    assert git(workspace, "status", "--porcelain") == git(workspace, "fsck", "--unreachable") == ""
    assert "fixed" not in git(workspace, "cat-file", "--batch-all-objects", "--batch")
    assert str(source) not in (workspace / ".git" / "config").read_text()
    assert contents(source) == before


@pytest.mark.parametrize("how", [["--depth=2"], ["--bare"], ["--shared"]])
def test_other_kinds_of_clone(source, tmp_path, how):
    git(tmp_path, "clone", "--quiet", *how, source if how == ["--shared"] else source.as_uri(), "clone")
    check_out(tmp_path / "clone", "HEAD~1", tmp_path / "workspace")
    assert git(tmp_path / "workspace", "log", "--format=%s").split()[0] == "buggy"


def test_a_replacement_ref_cannot_bring_the_future_in(source, tmp_path):
    git(source, "replace", "-f", git(source, "rev-parse", "base:code.txt"), git(source, "rev-parse", "main:code.txt"))
    check_out(source, "base", tmp_path / "workspace")
    assert (tmp_path / "workspace" / "code.txt").read_text() == "buggy"


def unindexed_pack(source, workspace):
    pack = subprocess.check_output(["git", "pack-objects", "-q", "--all", "--stdout"], cwd=source, input=b"")
    (workspace / ".git/objects/pack/later.pack").write_bytes(pack)


def lend(source, workspace):
    (workspace / ".git/objects/info/alternates").write_text(f"{source}/.git/objects\n")


LEAKS = {
    "FETCH_HEAD": lambda source, workspace: git(workspace, "fetch", "-q", source, "main"),
    "refs/tags/v2": lambda source, workspace: git(workspace, "fetch", "-q", source, "tag", "v2"),
    "objects beyond": lambda source, workspace: git(workspace, "hash-object", "-w", source / "code.txt"),
    "remote origin": lambda source, workspace: git(workspace, "remote", "add", "origin", source),
    "refs/stash": lambda _, workspace: (os.truncate(workspace / "code.txt", 1), git(workspace, "stash")),
    "another copy": lambda source, workspace: git(workspace, "clone", "-q", source, "vendor/copy"),
    "alternates": lend,
    "no index": unindexed_pack,
}


@pytest.mark.parametrize("named", LEAKS)
def test_the_gate_refuses_each_way_back_in(source, tmp_path, named):
    workspace = tmp_path / "workspace"
    commit = check_out(source, "base", workspace)
    LEAKS[named](source, workspace)
    with pytest.raises(ScrubFailed, match=f"scrub_failed: .*{named}"):
        verify(workspace, commit)


def test_an_unknown_commit_is_refused(source, tmp_path):
    with pytest.raises(ScrubFailed, match="has no commit nowhere"):
        check_out(source, "nowhere", tmp_path / "workspace")
