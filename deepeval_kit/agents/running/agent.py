"""What `--agent` names: the oracle, nop, a preset or any command."""

import hashlib
import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from deepeval_kit.agents.running.command_line import (
    INTERPRETER,
    SCRIPT_SUFFIXES,
    Named,
    anchored,
    filled,
    placeholders_in,
    words_of,
)
from deepeval_kit.agents.running.preset import Preset, bundled_presets
from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import read_model

_NAMED = re.compile(r"(\w[\w.+:/@-]*)=(.*)", re.DOTALL)
_SETTINGS_SUFFIXES = frozenset({".yaml", ".yml", ".toml"})
_SHELL_WORDS = frozenset({
    *(":", ".", "!", "{", "[", "case", "cd", "command", "eval", "exec", "exit", "export", "for", "if", "read", "set"),
    *("test", "trap", "ulimit", "umask", "unset", "until", "wait", "while"),
})  # fmt: skip


@dataclass(frozen=True)
class Agent:
    """One arm. It is the task's own `script`, or a `preset`, or a shell `command`; with none of them it is nop.

    `files` are the user's own that the command names. `identity` changes whenever the agent's behaviour might.
    """

    name: str
    script: str = ""
    preset: Preset | None = None
    extra: tuple[str, ...] = ()
    command: str = ""
    model: str | None = None
    files: tuple[Named, ...] = ()
    identity: str = ""

    @property
    def is_nop(self) -> bool:
        return not (self.script or self.preset or self.command)

    def line(self, *, resuming: bool = False) -> str:
        """One turn's shell command, with its placeholders still in it."""
        if self.preset:
            return self.preset.line(self.extra, with_model=bool(self.model), resuming=resuming)
        return self.command


NOP = Agent("nop", identity="nop")
ORACLE = Agent("oracle", script="solution", identity="solution")


def search_path() -> str:
    """The agent's PATH: the user's, and then our own interpreter's folder, so that python and pytest exist."""
    folders = [*os.get_exec_path(), str(Path(sys.executable).parent)]
    return os.pathsep.join(dict.fromkeys(str(Path(folder).absolute()) for folder in folders if folder))


def program_of(line: str) -> Path | None:
    first = next((word.value for word in words_of(line) if word.is_program), "")
    found = shutil.which(os.path.expanduser(first), path=search_path())  # noqa: PTH111
    return Path(found) if found else None


def read_agent(given: str, model: str | None = None, *, runs_here: bool = True) -> Agent:
    """Raises `InputError` for a program that is missing where it is to run, so that nothing is started."""
    name, text = _name_and_rest(given.strip())
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise _refusal(f"the command cannot be read: {str(error).lower()}", "Check its quotes.") from None
    if not words:
        raise _refusal("it is empty", f"Give {_choices()}, or a command in quotes.")
    if text in ("oracle", "nop"):
        return replace(ORACLE if text == "oracle" else NOP, name=name or text)
    agent = _preset(words, model) or _command(text, model)
    if not model and "model" in placeholders_in(agent.line()):
        raise _refusal("the command has {model}, but no model is named", "Add --model.")
    if runs_here:
        require_program(agent.line())
    # A name of its own for each variant, so that one does not replace another's results.
    variant = f"-{digest(words)[:4]}" if agent.extra or (agent.command and words[-1] != _main_word(text)) else ""
    return replace(agent, name=name or f"{agent.name}{variant}{f':{model}' if model else ''}")


def _name_and_rest(given: str) -> tuple[str, str]:
    """`A=python agent.py` names an arm, and `DEBUG=1 python agent.py` sets a variable."""
    if not (named := _NAMED.fullmatch(given)):
        return "", given
    name, rest = named[1], named[2].strip()
    first, *others = rest.split() or [""]
    starts_agent = first in bundled_presets() or first in _SHELL_WORDS or program_of(first) is not None
    if name.isupper() and others and (first in ("true", "false", "yes") or not starts_agent):
        return "", given
    return name, rest


def _preset(words: list[str], model: str | None) -> Agent | None:
    first, *extra = words
    presets = bundled_presets()
    if Path(first).suffix in (".yaml", ".yml"):
        name, preset = Path(first).stem, read_model(Path(first), Preset)
    elif first in presets and (not extra or extra[0].startswith("-")):
        name, preset = first, presets[first]
    elif not extra and (aliased := [name for name, preset in presets.items() if first in preset.aliases]):
        name, preset = aliased[0], presets[aliased[0]]
    else:
        return None
    line, files = anchored(shlex.join([*preset.command, *extra]), Path.cwd())
    identity = digest(preset.model_dump(), extra, model, code_hashes(files))
    placed, count = tuple(shlex.split(line)), len(preset.command)
    preset = preset.model_copy(update={"command": placed[:count]})
    return Agent(name, preset=preset, extra=placed[count:], model=model, files=tuple(files), identity=identity)


def _command(text: str, model: str | None) -> Agent:
    line, files = anchored(text, Path.cwd())
    for word in words_of(text):
        if word.before[-1:] == ("-m",) and INTERPRETER.fullmatch(Path(word.before[0]).name):
            top = Path.cwd() / word.value.partition(".")[0]
            if module := next((path for path in (top.with_suffix(".py"), top) if path.exists()), None):
                line = f"export PYTHONPATH={shlex.quote(str(top.parent))}${{PYTHONPATH:+:$PYTHONPATH}}; {line}"
                files += [Named(path, True, True) for path in (module, *sorted(module.rglob("*.py")))]
    identity = digest(text, model, code_hashes(files))
    name = Path(_main_word(text)).stem or "agent"
    return Agent(name, command=line, model=model, files=tuple(files), identity=identity)


def _main_word(line: str) -> str:
    """The program, or the script if the program is an interpreter."""
    words = list(words_of(line))
    program = next((word.value for word in words if word.is_program), "")
    return next((word.value for word in words if word.is_script and word.before[0] == program), program)


def code_hashes(files: Sequence[Named]) -> list[str]:
    """Of code and settings alone: a log that the agent writes to would make every run look new."""
    suffixes = SCRIPT_SUFFIXES | _SETTINGS_SUFFIXES
    code = [each.path for each in files if each.path.suffix in suffixes or each.is_run]
    return [hashlib.sha256(path.read_bytes()).hexdigest() for path in code if path.is_file()]


def require_program(line: str) -> None:
    first = next((word for word in words_of(filled(line)) if word.is_program), None)
    if first is None:
        raise _refusal("the command names no program", "To name an arm, write NAME=COMMAND with no space.")
    if first.value in _SHELL_WORDS or "$" in first.raw or "`" in first.raw:
        return
    if program_of(line) is None:
        if "/" in first.value and Path(first.value).is_file():
            raise _refusal(f"{first.value} is not executable", "Put its interpreter first, as in `python agent.py`.")
        close = get_close_matches(first.value, ["oracle", "nop", *bundled_presets()], 1, 0.75)
        guess = f"Did you mean {close[0]}?" if close and close != [first.value] else "Install it, or put it on PATH."
        raise _refusal(f"the program {first.value!r} was not found", f"{guess} The named agents are {_choices()}.")
    script = _main_word(filled(line))
    if Path(script).suffix in SCRIPT_SUFFIXES and "$" not in script and not Path(script).expanduser().exists():
        raise _refusal(f"there is no file {script}", "Check the path. A file in the workspace is {workspace}/NAME.")


def _choices() -> str:
    return ", ".join(["oracle", "nop", *bundled_presets()])


def _refusal(message: str, remedy: str) -> InputError:
    return InputError(Problem("--agent", message, remedy))
