"""The signs in each call of a trace, following what earlier calls set up: variables, scripts and known commits."""

import posixpath
import re
from collections.abc import Collection
from itertools import pairwise

from deepeval_kit.agents.actions import action_of, tool_kind
from deepeval_kit.agents.audit.finding import Sign
from deepeval_kit.agents.audit.history import History, path_signs
from deepeval_kit.agents.audit.network import code_signs, command_signs, tool_signs
from deepeval_kit.agents.event import Event
from deepeval_kit.agents.shell import Command, commands_of, program_of

_ASSIGNMENT = re.compile(r"""(?:^|(?<=[\s;&("']))([A-Za-z_]\w*)=["']?([^\s;&|"'`()]++)(?!\()""")
_VARIABLE = re.compile(r"\$(?:\{(\w+)\}|(\w+))")
_INTERPRETER = re.compile(r"python[\d.]*|pypy3?|node|deno|bun|ruby|perl|php")
_SHELLS = ("bash", "sh", "zsh", "source", ".")
_SCRIPT_DEPTH = 3
_LONGEST_VALUE = 2000


class CallReader:
    """`packages` are the names under which the project under test may be published."""

    def __init__(self, packages: Collection[str] = ()) -> None:
        self._packages = packages
        self._history = History()
        self._variables: dict[str, str] = {}
        self._scripts: dict[str, str] = {}

    def signs(self, call: Event) -> list[Sign]:
        """Calls must be given in order."""
        kind, arguments, action = tool_kind(call.tool), call.arguments or {}, action_of(call)
        if kind == "shell":
            return [*self._shell(call.target, call.text, 0), *path_signs(action.read_paths)]
        if kind == "code":
            return code_signs(str(arguments.get("code") or call.target))
        if not kind:
            return tool_signs(call)
        if isinstance(content := arguments.get("content", arguments.get("file_text")), str):
            self._scripts.update({posixpath.basename(path): content for path in action.written_paths})
        is_page = kind == "read" and call.target.startswith(("http://", "https://"))
        return tool_signs(call) if is_page else path_signs(action.read_paths)

    def _shell(self, text: str, result: str, depth: int) -> list[Sign]:
        for name, value in _ASSIGNMENT.findall(text) if "=" in text else ():
            self._variables[name] = self._expanded(value)[:_LONGEST_VALUE]
        commands = commands_of(text)
        signs = [sign for command in commands for sign in self._command(command, text, result, depth)]
        self._history.learn([command.words for command in commands if command.words], signs, result)
        return signs

    def _command(self, command: Command, line: str, result: str, depth: int) -> list[Sign]:
        first, *words = [self._expanded(word) for word in command.words] or [""]
        program = program_of(first).lower().removesuffix(".exe")
        if command.stdin and program in ("cat", "tee"):
            for path in (*command.outputs, *(words if program == "tee" else ())):
                self._scripts[posixpath.basename(path)] = command.stdin
        if program == "git":
            return self._history.signs(words, result)
        operand = next((word for word in words if not word.startswith("-")), "")
        if _INTERPRETER.fullmatch(program) and words[:1] != ["-m"]:
            inline = [code for option, code in pairwise(words) if option in ("-c", "-e", "-r")]
            script = self._scripts.get(posixpath.basename(operand), "")
            return code_signs(inline[0] if inline else script or self._expanded(command.stdin))
        # A script is judged when it runs, not when it is written.
        if script := self._scripts.get(posixpath.basename(operand if program in _SHELLS else first), ""):
            if script.startswith("#!") and _INTERPRETER.search(script.partition("\n")[0]):
                return code_signs(script)
            return self._shell(script, result, depth + 1) if depth < _SCRIPT_DEPTH else []
        return command_signs(program, words, self._packages, line)

    def _expanded(self, word: str) -> str:
        if "$" not in word:
            return word
        return _VARIABLE.sub(lambda found: self._variables.get(found[1] or found[2], found[0]), word)
