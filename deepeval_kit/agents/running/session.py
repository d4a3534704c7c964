"""One agent's conversation in one workspace: a fresh process for each turn."""

import os
import re
import sys
import uuid
from collections.abc import Sequence
from pathlib import Path

from deepeval_kit.agents.process import Finished, run_command
from deepeval_kit.agents.running.agent import Agent, program_of, search_path
from deepeval_kit.agents.running.command_line import filled, placeholders_in, variable_of
from deepeval_kit.agents.running.isolation import Isolation, installation
from deepeval_kit.agents.running.options import RunOptions
from deepeval_kit.agents.suite import HarnessError, Prepared, script_turn
from deepeval_kit.core.resources import PACKAGE

# The shell signs its own complaints with this, which tells a missing program from an agent that exits with 127.
_SHELL_NAME = "agent-command"
_OWN_FOLDERS = ("workspace", "state", "turns")
_RECORDER = Path(__file__).with_name("recording.py")
# The first two tell where the harness was started; git's would point the agent at another repository.
_WITHHELD = re.compile(r"OLDPWD|_|AGENT_PROMPT|GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|.*OBJECT_DIRECTOR.*)")


class Session:
    """`folder` is private to the run. It holds the workspace, the state folder, and each turn's files."""

    def __init__(self, agent: Agent, ready: Prepared, folder: Path, options: RunOptions) -> None:
        self._agent, self._ready, self._folder, self._options = agent, ready, folder, options
        self._id = str(uuid.uuid4())

    def file(self, index: int, name: str) -> Path:
        return self._folder / "turns" / f"{index + 1}-{name}"

    def take_turn(self, earlier_replies: Sequence[str], seconds: float) -> Finished:
        """Raises `HarnessError` if the agent could not be started at all."""
        index = len(earlier_replies)
        # At every turn, so that an agent which deletes them fails its checks, and does not earn an `error`.
        for name in _OWN_FOLDERS:
            (self._folder / name).mkdir(parents=True, exist_ok=True)
        if self._agent.script:
            command, given, environment = script_turn(self._ready, self._agent.script, index)
            command = [sys.executable, "-P", str(_RECORDER), str(self.file(index, "trace")), command[-1]]
        else:
            line, given = self._agent.line(resuming=index > 0), self._message(earlier_replies)
            command, environment = ["/bin/sh", "-c", filled(line), _SHELL_NAME], self._environment(index, line, given)
            self._write(index, "prompt.txt", given)
        if isolation := self._options.isolation:
            command = self._letting_in(isolation).wrap(command, self._folder / "isolated")
        done = run_command(command, cwd=self._ready.workspace, env=environment, stdin=given, timeout=seconds)
        self._raise_if_never_started(done)
        if self._options.keep:
            self._write(index, "stdout.txt", done.stdout)
            self._write(index, "stderr.txt", done.stderr)
        if key := self._agent.preset and self._agent.preset.session_key:
            printed = re.search(rf'"{re.escape(key)}"\s*:\s*"(\w[\w.:-]*)"', done.stdout)
            if not printed and done.code == 0 and index == 0 < len(self._ready.task.turns) - 1:
                raise HarnessError(f"the agent printed no {key}, so its session cannot be resumed")
            self._id = printed[1] if printed else self._id
        return done

    def put_away(self, index: int, store: Path) -> None:
        """Moves a turn's files out of the run's folder, where an old prompt would stand in for memory."""
        if os.path.lexists(turns := self._folder / "turns"):
            turns.rename(store / str(index))

    def _write(self, index: int, name: str, text: str) -> None:
        path = self.file(index, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        # The agent may have left a link here, to a file that isolation keeps from it.
        path.unlink(missing_ok=True)
        path.write_text(text, encoding="utf-8", errors="replace")

    def _message(self, earlier_replies: Sequence[str]) -> str:
        *earlier, message = self._ready.messages[: len(earlier_replies) + 1]
        if not (earlier and self._agent.preset and self._agent.preset.replay):
            return message
        pairs = zip(earlier, earlier_replies, strict=True)
        history = "".join(f"[User]\n{said}\n\n[You]\n{reply}\n\n" for said, reply in pairs)
        return f"This conversation has already begun. Act on its last message only.\n\n{history}[User]\n{message}"

    def _environment(self, index: int, line: str, message: str) -> dict[str, str]:
        values = {
            "prompt_file": self.file(index, "prompt.txt"),
            "trace": self.file(index, "trace"),
            "workspace": self._ready.workspace,
            "state": self._folder / "state",
            "session": self._id,
            "turn": index + 1,
            "model": self._agent.model or "",
            # Only on request, since the system limits a variable's size.
            **({"prompt": message} if "prompt" in placeholders_in(line) else {}),
        }
        secrets = {str(path) for path in self._options.secrets}
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not _WITHHELD.fullmatch(name) and (name in ("HOME", "TMPDIR") or not _names_any(value, secrets))
        }
        return {
            **(self._agent.preset.environment if self._agent.preset else {}),
            **inherited,
            **{variable_of(name): str(value) for name, value in values.items()},
            "PATH": search_path(),
            "PWD": str(self._ready.workspace),
        }

    def _letting_in(self, isolation: Isolation) -> Isolation:
        agent = self._agent
        isolation = isolation.letting_in(writable=[self._folder / name for name in _OWN_FOLDERS])
        if agent.script:
            return isolation.revealing(PACKAGE, self._ready.task.folder)
        if agent.preset:
            isolation = isolation.letting_in(
                readable=(Path(name).expanduser() for name in agent.preset.readable),
                writable=(Path(name).expanduser() for name in agent.preset.writable),
            )
        # Naming a path does not reveal it, unless it is what is run, or lies beside the user and holds no answers.
        own = [
            each.path
            for each in agent.files
            if each.is_run or (each.is_relative and not any(map(each.path.resolve().is_relative_to, isolation.hidden)))
        ]
        program = program_of(agent.line())
        return isolation.letting_in(readable=[*own, *(installation(program) if program else ())])

    def _raise_if_never_started(self, done: Finished) -> None:
        last_words = done.stderr.strip().rpartition("\n")[2]
        by_shell = done.code in (126, 127) and last_words.startswith(f"{_SHELL_NAME}: ")
        by_bubblewrap = self._options.isolation and done.code == 1 and done.stderr.startswith("bwrap: ")
        if by_shell or by_bubblewrap:
            hint = " Let its files in with --allow." if self._options.isolation else ""
            raise HarnessError(f"the agent could not be started: {last_words[-300:].rstrip('.')}.{hint}")


def _names_any(value: str, paths: set[str]) -> bool:
    return any(f"{path}/" in f"{part}/" for part in value.split(os.pathsep) for path in paths)
