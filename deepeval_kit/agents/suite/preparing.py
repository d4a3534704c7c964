"""Makes a task's workspace, and keeps its service running."""

import hashlib
import json
import os
import select
import shutil
import stat
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from deepeval_kit.agents.process import run_command
from deepeval_kit.agents.suite.facts import HarnessError, fill
from deepeval_kit.agents.suite.task import AgentTask
from deepeval_kit.core.resources import PACKAGE

_SETUP_SECONDS = 600
_SERVICE_SECONDS = 60
_KEPT_VARIABLES = ("HOME", "USER", "TMPDIR", "LD_LIBRARY_PATH", "SYSTEMROOT")


@dataclass(frozen=True)
class Prepared:
    """A task that is ready for an agent. `checksums` are of the workspace's files as set-up left them."""

    task: AgentTask
    seed: int
    workspace: Path
    private: Path
    facts: Mapping[str, Any]
    checksums: Mapping[str, str]

    @property
    def messages(self) -> tuple[str, ...]:
        return tuple(fill(turn.message, self.facts).strip() for turn in self.task.turns)

    @property
    def environment(self) -> dict[str, str]:
        """For the task's own scripts and checks. They get none of the user's keys or git settings."""
        return {
            **{name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ},
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath)]),
            "PYTHONPATH": str(PACKAGE.parent) if PACKAGE.parent.name != "site-packages" else "",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONHASHSEED": "0",
            "PYTHONUTF8": "1",
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "GIT_CONFIG_GLOBAL": str(Path(__file__).with_name("gitconfig")),
            "GIT_CONFIG_NOSYSTEM": "1",
            "TZ": "UTC",
            "TASK_ID": self.task.id,
            "TASK_SEED": str(self.seed),
            "TASK_FOLDER": str(self.task.folder),
            "TASK_PRIVATE": str(self.private),
        }


class ScriptTurn(NamedTuple):
    command: list[str]
    stdin: str
    env: dict[str, str]


@contextmanager
def prepared(task: AgentTask, seed: int, workspace: Path) -> Iterator[Prepared]:
    """Copies the inputs into `workspace`, runs set-up and starts the service. Raises `HarnessError` if one fails."""
    with ExitStack() as stack:
        try:
            private = stack.enter_context(tempfile.TemporaryDirectory(prefix="task-", ignore_cleanup_errors=True))
            ready = Prepared(task, seed, workspace.resolve(), Path(private), {}, {})
            _copy_inputs(task.folder / "inputs", workspace)
            stack.callback(_tear_down, ready)
            facts = {**_set_up(ready), "private": private, "task": str(task.folder)}
            if (task.folder / "service.py").is_file():
                facts["service_url"] = stack.enter_context(_service(ready))
            ready = replace(ready, facts=facts, checksums=_checksums(workspace))
        except OSError as error:
            raise HarnessError(f"the workspace of {task.id} could not be made: {error}") from error
        yield ready


def script_turn(ready: Prepared, name: str, index: int) -> ScriptTurn:
    """A turn of the task's solution, or of a wrong one. Like an agent, it gets the messages and no facts."""
    command = _script(ready.task, name)
    if command is None:
        raise HarnessError(f"{ready.task.id} has no {name}.py or {name}.sh")
    env = {key: value for key, value in ready.environment.items() if key not in ("TASK_SEED", "TASK_PRIVATE")}
    return ScriptTurn(command, json.dumps(ready.messages[: index + 1]), env)


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _checksums(workspace: Path) -> dict[str, str]:
    names = (path.relative_to(workspace) for path in workspace.rglob("*") if path.is_file())
    return {name.as_posix(): checksum(workspace / name) for name in names if ".git" not in name.parts}


def _copy_inputs(inputs: Path, workspace: Path) -> None:
    workspace.mkdir(parents=True, exist_ok=True)
    if inputs.is_dir():
        shutil.copytree(inputs, workspace, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
        # The task itself may be installed read-only.
        for path in (workspace, *(workspace / each.relative_to(inputs) for each in inputs.rglob("*"))):
            if path.exists():
                path.chmod(path.stat().st_mode | stat.S_IWUSR)


def _script(task: AgentTask, name: str) -> list[str] | None:
    for program, suffix in ((sys.executable, "py"), ("bash", "sh")):
        if (path := task.folder / f"{name}.{suffix}").is_file():
            return [program, str(path)]
    return None


def _run_script(ready: Prepared, name: str) -> str:
    command = _script(ready.task, name)
    if command is None:
        return ""
    done = run_command(
        [*command, str(ready.workspace)], cwd=ready.workspace, env=ready.environment, timeout=_SETUP_SECONDS
    )
    if done.code != 0:
        ending = f"took over {_SETUP_SECONDS} s" if done.code is None else f"exited with {done.code}"
        raise HarnessError(f"{command[1]} {ending}: {done.stderr.strip()[-600:]}")
    return done.stdout


def _set_up(ready: Prepared) -> dict[str, Any]:
    """Its last line of output holds the facts, if it is a JSON object."""
    last_line = _run_script(ready, "setup").rstrip().rpartition("\n")[2]
    with suppress(ValueError):
        if isinstance(facts := json.loads(last_line), dict):
            return facts
    return {}


def _tear_down(ready: Prepared) -> None:
    # The checks are made by now, so a failure here changes no result.
    with suppress(HarnessError, OSError):
        _run_script(ready, "teardown")


@contextmanager
def _service(ready: Prepared) -> Iterator[str]:
    """The service prints the port that it listens on."""
    script = ready.task.folder / "service.py"
    watchdog = Path(__file__).with_name("serving.py")
    with (
        tempfile.TemporaryFile() as errors,
        subprocess.Popen(
            [sys.executable, "-P", "-u", str(watchdog), str(script)],
            cwd=ready.private,
            env=ready.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            start_new_session=True,
        ) as process,
    ):
        try:
            assert process.stdout is not None
            has_spoken = select.select([process.stdout], [], [], _SERVICE_SECONDS)[0]
            port = process.stdout.readline().strip() if has_spoken else b""
            if not port.isdigit():
                errors.seek(0)
                raise HarnessError(f"{script} printed no port: {errors.read().decode(errors='replace').strip()[-600:]}")
            yield f"http://127.0.0.1:{int(port)}"
        finally:
            process.kill()
