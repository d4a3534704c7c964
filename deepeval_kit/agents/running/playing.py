"""Takes an agent through a task, from an empty folder to the checks."""

import re
import shutil
import signal
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from deepeval_kit.agents.checks import check_turn
from deepeval_kit.agents.checks.outcome import Checked, Structure
from deepeval_kit.agents.checks.scene import Wrap
from deepeval_kit.agents.event import Trace
from deepeval_kit.agents.process import Finished
from deepeval_kit.agents.running.agent import Agent
from deepeval_kit.agents.running.capture import Captured, capture, joined
from deepeval_kit.agents.running.isolation import Isolation
from deepeval_kit.agents.running.options import RunOptions
from deepeval_kit.agents.running.session import Session
from deepeval_kit.agents.running.workspace import gated
from deepeval_kit.agents.suite import AgentTask, HarnessError, Prepared
from deepeval_kit.core.digest import digest
from deepeval_kit.core.resources import PACKAGE

_LAST_WORDS = 400
_OWN_TRACE = "trace.jsonl"


@dataclass
class Played:
    """`crashed` is the agent's failure and `fault` the harness's. Either ends the run at that turn."""

    messages: Sequence[str] = ()
    turns: list[Captured] = field(default_factory=list)
    checks: list[Checked] = field(default_factory=list)
    seconds: float = 0.0
    crashed: str = ""
    fault: str = ""
    notes: list[str] = field(default_factory=list)

    @property
    def replies(self) -> list[str]:
        return [turn.reply for turn in self.turns]

    @property
    def structure(self) -> Structure:
        return Structure(tuple(self.checks))

    @property
    def trace(self) -> Trace | None:
        return joined(self.turns)


def play(task: AgentTask, seed: int, agent: Agent, options: RunOptions) -> Played:
    played = Played()
    try:
        with _scratch("run-") as folder, _scratch("past-") as past, gated(task, seed, folder / "workspace") as ready:
            _converse(Session(agent, ready, folder, options), ready, agent, options, played, past)
            if options.keep:
                played.notes += _keep(folder, past, kept_folder(options.keep, agent.name, task.id, seed))
    except (HarnessError, OSError) as fault:
        played.fault = str(fault)
    except Exception as fault:
        # One run's surprise must not end the others, which are being paid for.
        played.fault = f"{type(fault).__name__}: {fault}"
    return played


def kept_folder(keep: Path, system: str, task: str, seed: int) -> Path:
    return keep / _file_name(system) / _file_name(task) / f"seed-{seed}"


@contextmanager
def _scratch(prefix: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=prefix, ignore_cleanup_errors=True) as name:
        yield Path(name).resolve()


def _converse(session: Session, ready: Prepared, agent: Agent, options: RunOptions, played: Played, past: Path) -> None:
    limit = options.seconds_for(ready.task)
    for index in range(len(ready.messages)):
        played.messages = ready.messages[: index + 1]
        if agent.is_nop:
            played.turns.append(Captured("", Trace("plain")))
        else:
            started = time.monotonic()
            done = session.take_turn(played.replies, limit - played.seconds)
            played.seconds += time.monotonic() - started
            trace_file = session.file(index, "trace")
            turn = capture(trace_file, done.stdout)
            if turn.trace is None and not turn.problem and _take_from_workspace(ready, trace_file):
                turn = capture(trace_file, done.stdout)
            played.turns.append(turn)
            session.put_away(index, past)
            if turn.problem:
                played.notes.append(f"The agent's trace could not be read: {turn.problem}.")
            if done.cut:
                played.notes.append("The agent printed too much, and the middle of its output was dropped.")
            if done.code != 0:
                where = f" in turn {index + 1}" if len(ready.messages) > 1 else ""
                played.crashed = _ending(done, limit, where)
                return
        played.checks += check_turn(ready, index, played.replies[-1], wrap=_wrap(options.isolation))
        if fault := played.structure.fault:
            played.fault = fault
            return


def _take_from_workspace(ready: Prepared, trace_file: Path) -> bool:
    """Moves out a trace.jsonl that the agent left among its work, unless the task gave or asked for one."""
    left = ready.workspace / _OWN_TRACE
    is_the_tasks = _OWN_TRACE in ready.checksums or any(_OWN_TRACE in message for message in ready.messages)
    if is_the_tasks or capture(left, "").trace is None:
        return False
    trace_file.parent.mkdir(exist_ok=True)
    left.rename(trace_file)
    return True


def _ending(done: Finished, limit: float, where: str) -> str:
    if done.code is None:
        return f"it timed out after {limit:g} s{where}"
    how = f"was killed ({signal.strsignal(-done.code)})" if done.code < 0 else f"exited with {done.code}"
    last_words = " ".join((done.stderr.strip() or done.stdout)[-_LAST_WORDS:].split())
    return f"it {how}{where}" + (f": {last_words}" if last_words else "")


def _wrap(isolation: Isolation | None) -> Wrap | None:
    if isolation is None:
        return None
    # What the user let in for the agent, such as credentials, is not for the code that it wrote.
    bare = Isolation(isolation.hidden)
    return lambda command, _, writable, readable: (
        bare.revealing(PACKAGE, *readable).letting_in(writable=writable).wrap(command)
    )


def _keep(folder: Path, past: Path, target: Path) -> list[str]:
    """A failure is only noted, since the run is paid for and its score is sound."""

    def left_out(parent: str, names: list[str]) -> list[str]:
        paths = (Path(parent, name) for name in names)
        special = [path.name for path in paths if not (path.is_symlink() or path.is_file() or path.is_dir())]
        return [*special, "isolated"] if Path(parent) == folder else special

    try:
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(folder, target, symlinks=True, ignore=left_out)
        for turn in past.iterdir():
            if not turn.is_symlink():
                shutil.copytree(turn, target / "turns", symlinks=True, ignore=left_out, dirs_exist_ok=True)
    except OSError as error:
        return [f"Not all of the run could be kept in {target}: {str(error)[:_LAST_WORDS]}."]
    return []


def _file_name(name: str) -> str:
    plain = re.sub(r"[^\w.-]|^\.", "_", name)
    return plain if plain == name else f"{plain}-{digest(name)[:4]}"
