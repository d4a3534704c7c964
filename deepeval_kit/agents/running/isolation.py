"""Runs a command under bubblewrap, with the system read-only and the answers out of sight."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem

WITHOUT = (
    "Not isolated: the agent, and the code that checks run, can read and change whatever you can, including the "
    "tasks' solutions, the database and your keys. --isolate hides those files."
)
WITH = (
    "Isolated: files and processes. Not isolated: the network (this machine's own ports too), environment variables "
    "(your keys too), CPU, memory and disk space, and the tasks' own set-up code."
)

# Root keeps its capabilities unless told otherwise, and could unmount what hides a folder.
_APART = ("--unshare-pid", "--unshare-ipc", "--die-with-parent", "--cap-drop", "ALL")
_SYSTEM = ("--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--ro-bind", "/proc/sys", "/proc/sys")
# A socket works on a read-only mount, so the folder in which daemons keep theirs is emptied too.
_EMPTIED = (Path("/var/tmp"), Path("/run"))


@dataclass(frozen=True)
class Isolation:
    """What a command may see. Where paths nest, the innermost decides; a path both hidden and let in is hidden."""

    hidden: tuple[Path, ...] = ()
    readable: tuple[Path, ...] = ()
    writable: tuple[Path, ...] = ()

    def letting_in(self, *, readable: Iterable[Path] = (), writable: Iterable[Path] = ()) -> "Isolation":
        return replace(self, readable=(*self.readable, *readable), writable=(*self.writable, *writable))

    def revealing(self, *folders: Path) -> "Isolation":
        """For a task's own scripts and checks, which need its folder."""
        hidden = tuple(path for path in self.hidden if path not in folders)
        return replace(self, hidden=hidden, readable=(*self.readable, *folders))

    def wrap(self, command: Sequence[str], private: Path | None = None) -> list[str]:
        """`command`, isolated. Its home and temporary folders start empty, and are kept in `private` if given."""
        mounts: dict[Path, list[str]] = {path.resolve(): ["--tmpfs"] for path in _EMPTIED if path.is_dir()}
        for name, path in (("tmp", Path("/tmp")), ("tmpdir", Path(tempfile.gettempdir())), ("home", Path.home())):
            if path.is_dir() and path.resolve() != Path("/"):
                if private:
                    (private / name).mkdir(parents=True, exist_ok=True)
                mounts[path.resolve()] = ["--bind", str(private / name)] if private else ["--tmpfs"]
        emptied = list(mounts)
        readable = (*_python_folders(), Path("/etc/resolv.conf"), *self.readable)
        for option, paths in (("--ro-bind", readable), ("--bind", self.writable)):
            for path in filter(Path.exists, paths):
                mounts[path.resolve()] = [option, str(path.resolve())]
        for path in sorted((path.resolve() for path in self.hidden if path.exists()), key=_depth):
            if path in emptied:
                continue
            if path in mounts or _shows(mounts, path):
                mounts[path] = ["--tmpfs"] if path.is_dir() else ["--ro-bind", os.devnull]
        # A link to something let in is made again where its own folder was emptied.
        for link in (link for path in (*readable, *self.writable) if path.exists() for link in _links(path)):
            if not _shows(mounts, link):
                mounts[link] = ["--symlink", str(link.resolve())]
        words = [word for path in sorted(mounts, key=_depth) for word in (*mounts[path], str(path))]
        return [shutil.which("bwrap") or "bwrap", *_APART, *_SYSTEM, *words, "--", *command]


def require_bubblewrap() -> None:
    if not shutil.which("bwrap"):
        remedy = "Install it (Linux only; on Debian, `apt install bubblewrap`), or run inside a container instead."
        raise InputError(Problem("--isolate", "bubblewrap is not installed", remedy))
    tried = subprocess.run(Isolation().wrap(["/bin/sh", "-c", ":"]), capture_output=True, text=True, cwd="/")
    if tried.returncode:
        remedy = "Allow unprivileged user namespaces, or run inside a container instead."
        raise InputError(Problem("--isolate", f"bubblewrap cannot start here: {tried.stderr.strip()}", remedy))


def histories(secrets: Sequence[Path]) -> list[Path]:
    """A suite that is under version control has its solutions in .git too."""
    return list({folder / ".git" for path in secrets for folder in path.parents if (folder / ".git").is_dir()})


def installation(program: Path) -> list[Path]:
    """What a program needs in order to start: itself, and its virtual environment or Node packages."""
    real = program.resolve()
    found = [program]
    for prefix in {program.parent.parent, real.parent.parent}:
        if (prefix / "pyvenv.cfg").is_file():
            found += [prefix, (prefix / "bin" / "python").resolve().parent.parent]
        elif (prefix / "conda-meta").is_dir():
            found.append(prefix)
    # pyenv, asdf and their like start the real program from beside their shims.
    if program.parent.name == "shims":
        found.append(program.parent.parent)
    if packages := [folder for folder in real.parents if folder.name == "node_modules"]:
        found += [packages[-1], *([Path(node)] if (node := shutil.which("node")) else [])]
    return [path for path in found if path not in Path.home().parents and path != Path.home()]


def _shows(mounts: Mapping[Path, Sequence[str]], path: Path) -> bool:
    """Whether the innermost mount around `path` is the real folder."""
    around = next((folder for folder in path.parents if folder in mounts), None)
    return around is None or mounts[around][-1] == str(around)


def _python_folders() -> list[Path]:
    """Tasks need python and pytest, which may well be installed under the home folder."""
    prefixes = map(Path, (sys.prefix, sys.base_prefix))
    return [Path(sys.executable), *(path for path in prefixes if path not in (Path("/"), Path.home()))]


def _links(path: Path) -> Iterator[Path]:
    """The symbolic links that are followed on the way to `path`."""
    for step in (path.absolute(), *path.absolute().parents):
        if step.is_symlink():
            yield step.parent.resolve() / step.name
            yield from _links(step.parent / step.readlink())


def _depth(path: Path) -> int:
    return len(path.parts)
