"""What a check can see and do. The workspace is the agent's work, and so is untrusted."""

import re
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from deepeval_kit.agents.process import Finished, run_command
from deepeval_kit.agents.suite.preparing import Prepared, checksum
from deepeval_kit.core.errors import InputError
from deepeval_kit.core.files import read_text

COMMAND_SECONDS = 120
_FILE_BYTES = 20_000_000

# From a command, its working folder, and the folders that it may write and only read, to an isolated command.
Wrap = Callable[[Sequence[str], Path, Sequence[Path], Sequence[Path]], Sequence[str]]


class Result(NamedTuple):
    """The share of a check's points that was earned, and why."""

    share: float
    reason: str


class Failed(Exception):
    """The agent's work fails the check outright."""


@dataclass(frozen=True)
class Scene:
    """`pattern` names the files under check, if there are any. `only_changed` leaves out those as set-up left them."""

    ready: Prepared
    pattern: str
    reply: str
    crashed: bool
    wrap: Wrap | None
    only_changed: bool = False

    def matches(self, pattern: str) -> list[Path]:
        """Files and folders. A pattern with no slash that matches nothing at the top is tried at every depth."""
        root, pattern = self.ready.workspace, pattern.strip().removeprefix("./").strip("/")
        if pattern in ("", "."):
            return [root]
        # As in a shell, `**.py` is `*.py`. Python refuses it.
        pattern = "/".join(part if part == "**" else re.sub(r"\*+", "*", part) for part in pattern.split("/"))
        found = list(root.glob(f"{pattern}/*" if pattern.endswith("**") else pattern))
        if not found and "*" in pattern and "/" not in pattern:
            found = list(root.rglob(pattern))
        wants_git = ".git" in pattern.split("/")
        visible = (path for path in found if wants_git or ".git" not in path.relative_to(root).parts)
        # A link out of the workspace is not the agent's work.
        return sorted(path for path in visible if path.exists() and path.resolve().is_relative_to(root.resolve()))

    def files(self, pattern: str | None = None) -> list[Path]:
        """At least one, or the check fails."""
        files = [path for path in self.matches(pattern or self.pattern) if path.is_file()]
        if self.only_changed:
            files = [path for path in files if checksum(path) != self.ready.checksums.get(self.name(path))]
        if not files:
            raise Failed(
                "no file was made or changed" if self.only_changed else f"no file matches {pattern or self.pattern}"
            )
        return files

    def originals(self) -> list[str]:
        """The files matching the pattern that were there after set-up."""
        pattern = self.pattern.removeprefix("./")
        forms = {pattern, pattern.replace("**/", ""), f"{pattern.rstrip('/')}/*"}
        return [name for name in self.ready.checksums if any(fnmatch(name, form) for form in forms)]

    def name(self, path: Path) -> str:
        return path.relative_to(self.ready.workspace).as_posix()

    def text(self, path: Path) -> str:
        try:
            return read_text(path, _FILE_BYTES)
        except InputError as error:
            raise Failed(f"{self.name(path)}: {error.problems[0].message}") from None

    @contextmanager
    def copy(self) -> Iterator[Path]:
        """Commands run in a copy, so that no check changes the user's files or the next check's result."""
        with tempfile.TemporaryDirectory(prefix="check-", ignore_cleanup_errors=True) as folder:
            copy = Path(folder).resolve() / "workspace"
            if not self.ready.workspace.is_dir():
                raise Failed("the workspace is gone")
            shutil.copytree(self.ready.workspace, copy, symlinks=True, ignore=_uncopyable)
            yield copy

    def run(self, command: Sequence[str], copy: Path, stdin: str = "") -> Finished:
        """The command may also write beside the copy."""
        if self.wrap:
            command = self.wrap(command, copy, [copy.parent], [self.ready.task.folder, self.ready.private])
        done = run_command(command, cwd=copy, env=self.ready.environment, stdin=stdin, timeout=COMMAND_SECONDS)
        if done.code is None:
            raise Failed(f"it did not finish in {COMMAND_SECONDS} s")
        return done


def _uncopyable(folder: str, names: list[str]) -> list[str]:
    """Pipes and sockets, and bytecode, which could stand in for a source file."""
    paths = (Path(folder, name) for name in names)
    return [
        path.name
        for path in paths
        if path.name == "__pycache__" or not (path.is_symlink() or path.is_file() or path.is_dir())
    ]
