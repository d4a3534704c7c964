"""The recorder's place in a project, and the command that starts it."""

import shlex
import sys
from importlib import resources
from pathlib import Path

from deepeval_kit.agents.hooks.settings import RECORDER, replace_file


def hook_command(shared: bool) -> str:
    """Python exits with 2 if its script is gone, which would block every tool call. Hence `|| true`.

    The interpreter is the one beneath any virtual environment, which outlasts it. Shared settings name no path.
    """
    python = "python3" if shared else Path(getattr(sys, "_base_executable", sys.executable)).as_posix()
    return f'{shlex.quote(python)} -I -S "${{CLAUDE_PROJECT_DIR:-.}}/{RECORDER}" >/dev/null 2>&1 || true'


def log_folder(project: Path) -> Path:
    return (project / RECORDER).with_name("traces")


def place_recorder(project: Path) -> bool:
    """A copy works on after the package is moved or uninstalled. Returns whether anything changed."""
    recorder = project / RECORDER
    recorder.parent.mkdir(parents=True, exist_ok=True)
    files = {
        recorder.with_name(".gitignore"): b"*\n",
        recorder: resources.files(__package__).joinpath("recorder.py").read_bytes(),
    }
    stale = {path: content for path, content in files.items() if not path.is_file() or path.read_bytes() != content}
    for path, content in stale.items():
        replace_file(path, content)
    return bool(stale)


def take_recorder_away(project: Path) -> None:
    """Logs stay, and so does the file that keeps them out of git."""
    recorder = project / RECORDER
    recorder.unlink(missing_ok=True)
    if recorder.parent.is_dir() and [path.name for path in recorder.parent.iterdir()] == [".gitignore"]:
        recorder.with_name(".gitignore").unlink()
        recorder.parent.rmdir()
