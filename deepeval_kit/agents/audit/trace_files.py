"""Finding trace files, and what their paths say of task, system and seed."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.text import access_problem, clean_text, shown
from deepeval_kit.core.inputs.folders import seed_of
from deepeval_kit.core.inputs.remarks import listing

_SUFFIXES = (".json", ".jsonl", ".ndjson", ".traj")
# Names that say what a file is, so that its folder must name the task.
_GENERIC = ("trace", "trajectory", "traj", "events", "transcript", "session", "messages", "output", "agent", "logs")


@dataclass(frozen=True)
class TraceFile:
    path: Path
    task: str
    system: str
    seed: int


def find_traces(paths: Sequence[Path], task: str | None, system: str | None) -> tuple[list[TraceFile], list[str]]:
    """Each file once, and notes. A path is read as `SYSTEM/TASK.jsonl`, with a seed folder anywhere."""
    found: dict[Path, Path] = {}
    others: list[str] = []
    for path in paths:
        try:
            path.stat()
        except OSError as error:
            raise InputError(access_problem(path, error)) from None
        inside = _files_in(path) if path.is_dir() else [path]
        traces = [file for file in inside if file == path or file.suffix.lower() in _SUFFIXES]
        if not traces:
            remedy = "Give a folder with .jsonl, .json or .traj files, or name the files."
            raise InputError(Problem(shown(path), "it holds no traces", remedy))
        others += map(shown, sorted({*inside} - {*traces}))
        for file in traces:
            found.setdefault(file.resolve(), file)
    notes = [f"Passed over, as not traces: {listing(others)}."] if others else []
    return [_named(file, task, system) for file in found.values()], notes


def _files_in(folder: Path) -> list[Path]:
    """A folder that cannot be listed is an error, or its traces would pass for clean."""

    def refuse(error: OSError) -> None:
        raise InputError(access_problem(Path(error.filename), error))

    files, visited = [], set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        here = Path(parent)
        is_new = here.resolve() not in visited
        visited.add(here.resolve())
        # Claude Code keeps subagents' records in a folder named after the session, and they are read with it.
        of_sessions = [name for name in folders if f"{name}.jsonl" in names and (here / name / "subagents").is_dir()]
        folders[:] = [name for name in folders if is_new and not name.startswith(".") and name not in of_sessions]
        files += [here / name for name in names if is_new and not name.startswith(".")]
    return sorted(files)


def _named(path: Path, task: str | None, system: str | None) -> TraceFile:
    stem = path.stem.removesuffix(".traj").removesuffix(".trajectory").removesuffix(".trace")
    names: list[str] = []
    seed = None
    for name in reversed([*path.resolve().parent.parts[1:], stem]):
        if len(names) == 2 and seed_of(name, bare=False) is None:
            break
        if (number := seed_of(name, bare=False)) is not None:
            seed = number if seed is None else seed
        # SWE-agent writes TASK/TASK.traj.
        elif name not in names and (names or name.lower() not in _GENERIC):
            names.append(name)
    own_task, own_system, *_ = [*names, "unknown", "unknown"]
    return TraceFile(path, task or clean_text(own_task), system or clean_text(own_system), seed or 0)
