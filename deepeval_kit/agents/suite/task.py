"""Reads tasks: the bundled suite, or folders of the user's own."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from deepeval_kit.agents.checks.spec import KINDS
from deepeval_kit.agents.suite.form import AgentsFiles, Output, Repository, TaskFile, Turn
from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import read_model
from deepeval_kit.core.resources import bundled

TASK_FILE = "task.yaml"
_NOT_PART_OF_A_TASK = {"__pycache__", ".pytest_cache", ".DS_Store", ".git"}


@dataclass(frozen=True)
class AgentTurn:
    """A message, and what is checked once the agent has answered it. Both may hold placeholders."""

    message: str
    outputs: tuple[Output, ...]


@dataclass(frozen=True)
class AgentTask:
    """`weights` sum to one. `timeout` is in seconds. `fingerprint` changes with any of the task's files."""

    id: str
    name: str
    domain: str
    difficulty: str
    description: str
    folder: Path
    turns: tuple[AgentTurn, ...]
    has_inputs: bool
    tool_calls: tuple[float, float] | None = None
    planning_ratio: tuple[float, float] | None = None
    weights: tuple[float, float, float] | None = None
    timeout: float | None = None
    repository: Repository | None = None
    fingerprint: str = ""

    @property
    def is_custom_prompt(self) -> bool:
        """With no validators there is no L0, and only the way of working is scored."""
        return bool(self.turns) and not any(output.validators for turn in self.turns for output in turn.outputs)


def read_suite(paths: Sequence[Path] | None = None) -> list[AgentTask]:
    """Every task in or under these folders, by domain and id. With none, the bundled suite."""
    problems = Problems()
    tasks: dict[str, AgentTask] = {}
    for path in paths or [bundled("queries") / "agent-suite"]:
        folders = _task_folders(path.parent if path.name == TASK_FILE else path)
        if not folders:
            problems.add(path, f"there is no {TASK_FILE} in or under it", "Name a task's folder, or a folder of them.")
        for folder in folders:
            with problems.gathering():
                task = _read(folder / TASK_FILE)
                if (first := tasks.setdefault(task.id, task)).folder != task.folder:
                    problems.add(folder, f"{first.folder} has the id {task.id!r} too", "Change one `id`.")
    problems.raise_any()
    return sorted(tasks.values(), key=lambda task: (task.domain, task.id))


def read_task(name: str | Path) -> AgentTask:
    """By its folder or its file, or by its id in the bundled suite."""
    path = Path(name)
    if path.is_file() or (path / TASK_FILE).is_file():
        return _read(path if path.is_file() else path / TASK_FILE)
    known = _bundled_folders()
    if str(name) in known:
        return _read(known[str(name)] / TASK_FILE)
    guess = "".join(f"Did you mean {close}? " for close in get_close_matches(str(name), known, n=1))
    remedy = f"{guess}Name a folder with a {TASK_FILE}, or an id that `agent tasks` lists."
    raise InputError(Problem("--task", f"{str(name)!r} is no task", remedy))


def is_mere_name(name: str | Path) -> bool:
    """It is no bundled id, and neither is nor looks like the path of a task."""
    path = Path(name)
    is_path = len(path.parts) != 1 or path.suffix in (".yaml", ".yml") or (path / TASK_FILE).is_file()
    return not is_path and str(name) not in _bundled_folders()


def _bundled_folders() -> dict[str, Path]:
    return {folder.name: folder for folder in _task_folders(bundled("queries") / "agent-suite")}


def _task_folders(path: Path) -> list[Path]:
    """A task's own files are not searched: its inputs may hold a task.yaml."""
    if (path / TASK_FILE).is_file():
        return [path]
    inside = sorted(path.iterdir()) if path.is_dir() else []
    return [found for each in inside if not each.is_symlink() and each.name[0] != "." for found in _task_folders(each)]


def _read(path: Path) -> AgentTask:
    form, folder = read_model(path, TaskFile), path.resolve().parent
    turns = _turns(form)
    _check_files(path, form, turns)
    weights, repository = None, form.repository
    if scoring := form.scoring:
        total = scoring.layer0_weight + scoring.layer1_weight + scoring.layer2_weight
        weights = (scoring.layer0_weight / total, scoring.layer1_weight / total, scoring.layer2_weight / total)
    if repository:
        repository = repository.model_copy(
            update={"path": str((folder / Path(repository.path).expanduser()).resolve())}
        )
    return AgentTask(
        id=form.id or folder.name,
        name=form.name or form.id or folder.name,
        domain=form.suite,
        difficulty=form.difficulty,
        description=form.description.strip(),
        folder=folder,
        turns=turns,
        has_inputs=bool(form.input_files or repository) or any((folder / "inputs").glob("*")),
        tool_calls=form.expected_metrics.tool_calls,
        planning_ratio=form.expected_metrics.planning_ratio,
        weights=weights,
        timeout=form.timeout,
        repository=repository,
        fingerprint=digest(form.model_dump(), _file_hashes(folder, path.name)),
    )


def _turns(form: TaskFile) -> tuple[AgentTurn, ...]:
    final = (*form.expected_outputs, *form.expected_behavior)
    if not form.turns:
        return (AgentTurn(form.user_message, final),)
    pattern = next((output.pattern for output in final if output.pattern), "")
    return tuple(
        AgentTurn(
            turn.message, (*_placed(turn, pattern), *turn.expected_outputs, *(final if turn is form.turns[-1] else ()))
        )
        for turn in form.turns
    )


def _placed(turn: Turn, pattern: str) -> Iterator[Output]:
    """A validator that names no file is about the one last named in its turn, or `pattern`, or the agent's own."""
    for each in turn.validators:
        pattern = each.own_files or pattern
        if KINDS[each.type].reads_file and pattern:
            yield Output(pattern=pattern, validators=(each,))
        elif KINDS[each.type].reads_file or each.type == "filename-matches":
            yield AgentsFiles(validators=(each,))
        else:
            yield Output(validators=(each,))


def _check_files(path: Path, form: TaskFile, turns: Sequence[AgentTurn]) -> None:
    problems, folder = Problems(), path.parent
    types = {validator.type for turn in turns for output in turn.outputs for validator in output.validators}
    if "python" in types and not (folder / "checks.py").is_file():
        problems.add(path, "a `python` validator needs checks.py", "Add it beside this file.")
    if not form.repository and not any((folder / name).is_file() for name in ("setup.py", "setup.sh")):
        for file in form.input_files:
            if not (folder / "inputs" / file.name).exists():
                problems.add(path, f"the input {file.name!r} is missing", "Put it in the task's inputs folder.")
    problems.raise_any()


def _file_hashes(folder: Path, task_file: str) -> dict[str, str]:
    """Only the files of the form count, so that a database or a workspace beside them changes nothing."""
    scripts = [path for path in folder.iterdir() if path.suffix in (".py", ".sh") and path.name != task_file]
    data = [path for name in ("inputs", "fixtures", "hidden") for path in (folder / name).rglob("*")]
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in (*scripts, *data)
        if path.is_file() and _NOT_PART_OF_A_TASK.isdisjoint(path.relative_to(folder).parts)
    }
