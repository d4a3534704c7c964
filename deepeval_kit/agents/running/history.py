"""A workspace that is a repository at one commit, with nothing of what came after.

The commit's ancestry is copied into a new repository, so there is nothing to prune and the source is only read.
`verify` trusts none of that: it lists what is in fact there.
"""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from deepeval_kit.agents.suite import HarnessError

# Each can name, or lend, commits that are not the workspace's own.
_POINTERS = (
    *("FETCH_HEAD", "ORIG_HEAD", "MERGE_HEAD", "CHERRY_PICK_HEAD", "commondir", "logs", "modules", "worktrees"),
    *("info/grafts", "objects/info/alternates", "objects/info/http-alternates"),
)
# Replacements and grafts falsify ancestry. A partial clone would fetch what it lacks, and so be changed.
_LITERAL = {"GIT_NO_REPLACE_OBJECTS": "1", "GIT_GRAFT_FILE": os.devnull, "GIT_NO_LAZY_FETCH": "1"}
# The user's hooks, templates and filters are not run in a workspace.
_NO_SETTINGS = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


class ScrubFailed(HarnessError):
    """The agent may not start, since later history may be within its reach."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"scrub_failed: {reason}")


def check_out(repository_path: Path, commit: str, workspace: Path) -> str:
    """Fill an empty `workspace`, verify it, and return the commit's full id."""
    source, workspace, full = repository_path.resolve(), workspace.resolve(), full_id(repository_path, commit)
    workspace.mkdir(parents=True, exist_ok=True)
    hashing = _git(source, "rev-parse", "--show-object-format", theirs=True)
    _git(workspace, "init", "--quiet", "--template=", "--initial-branch=main", f"--object-format={hashing}")
    _copy_ancestry(source, full, workspace)
    _git(workspace, "-c", "core.logAllRefUpdates=false", "update-ref", "HEAD", full)
    _git(workspace, "read-tree", "--reset", "-u", "HEAD")
    # An isolated agent has no git settings of its own, and could not commit.
    _git(workspace, "config", "user.name", "Developer")
    _git(workspace, "config", "user.email", "developer@example.org")
    verify(workspace, full)
    return full


def full_id(repository_path: Path, commit: str) -> str:
    if not repository_path.is_dir():
        raise ScrubFailed(f"there is no repository at {repository_path}")
    try:
        return _git(repository_path, "rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}", theirs=True)
    except ScrubFailed as error:
        said = str(error).partition(": ")[2]
        raise ScrubFailed(f"{repository_path} has no commit {commit} ({said})") from None


def verify(workspace: Path, commit: str) -> None:
    """Raise `ScrubFailed` unless the workspace's history is the ancestry of `commit` and nothing else."""
    if faults := list(_faults(workspace, commit)):
        raise ScrubFailed(f"the workspace holds more than the history of {commit[:12]}: {'; '.join(faults)}")


def _faults(workspace: Path, commit: str) -> Iterator[str]:
    store = workspace / ".git"
    if store.is_symlink() or not store.is_dir():
        yield ".git is not a folder of its own"
        return
    yield from (f".git/{name} exists" for name in _POINTERS if os.path.lexists(store / name))
    if remotes := _git(workspace, "remote").split():
        yield f"it has the remote {remotes[0]}"
    ancestry = set(_git(workspace, "rev-list", "--objects", "--no-object-names", commit).split())
    present = _git(workspace, "cat-file", "--batch-all-objects", "--unordered", "--batch-check=%(objectname)").split()
    if beyond := sorted(set(present) - ancestry):
        yield f"objects beyond it: {len(beyond)}, such as {beyond[0][:12]}"
    for line in _git(workspace, "for-each-ref", "--format=%(objectname) %(refname)").splitlines():
        target, _, name = line.partition(" ")
        if target not in ancestry:
            yield f"{name} points beyond it"
    # Git does not list a pack that has no index, but anyone can make the index.
    for pack in (store / "objects" / "pack").glob("*"):
        if not pack.with_suffix(".idx").exists():
            yield f"{pack.name} is a pack with no index"
    for inner in workspace.glob("*/**/.git"):
        if _succeeds(inner.parent, f"--git-dir={inner.absolute()}", "cat-file", "-e", commit):
            yield f"{inner.parent.relative_to(workspace)} is another copy of the repository"


def _copy_ancestry(source: Path, commit: str, workspace: Path) -> None:
    pack = workspace / ".git" / "ancestry.pack"
    # Through stdout: given a file's name, git would first write the pack inside the source.
    _git(source, "pack-objects", "--quiet", "--revs", "--stdout", given=f"{commit}\n".encode(), into=pack, theirs=True)
    pack = Path(shutil.move(pack, workspace / ".git" / "objects" / "pack" / "pack-ancestry.pack"))
    _git(workspace, "index-pack", str(pack))
    shallow = source / _git(source, "rev-parse", "--git-path", "shallow", theirs=True)
    if shallow.is_file():
        commits = set(_git(source, "rev-list", commit, theirs=True).split())
        if edges := sorted(commits.intersection(shallow.read_text(encoding="ascii").split())):
            (workspace / ".git" / "shallow").write_text("\n".join(edges) + "\n", encoding="ascii")


def _succeeds(folder: Path, *words: str) -> bool:
    try:
        _git(folder, *words)
    except ScrubFailed:
        return False
    return True


def _git(folder: Path, *words: str, given: bytes = b"", into: Path | None = None, theirs: bool = False) -> str:
    """`theirs` keeps the user's settings, which may be what lets git read a repository that another account owns."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment |= _LITERAL | ({} if theirs else _NO_SETTINGS)
    # Or a folder that is no repository would be taken for the one around it.
    environment["GIT_CEILING_DIRECTORIES"] = str(folder.resolve().parent)
    command = ["git", "-c", "protocol.allow=never", "-c", "core.fsmonitor=false", *words]
    try:
        with Path(into or os.devnull).open("wb") as file:
            output = file if into else subprocess.PIPE
            done = subprocess.run(
                command, cwd=folder, env=environment, input=given, stdout=output, stderr=subprocess.PIPE
            )
    except OSError as error:
        raise ScrubFailed(f"git could not be run: {error.strerror}") from error
    if done.returncode:
        raise ScrubFailed(f"git {words[0]} failed: {done.stderr.decode(errors='replace').strip()[-300:]}")
    return (done.stdout or b"").decode(errors="replace").strip()
