"""Finds the commands that really run, inside `bash -lc`, `sudo`, `xargs`, `find -exec` and their like."""

import re

from deepeval_kit.agents.shell.lexer import DEEPEST, Command, lex

_SHELLS = frozenset({"bash", "sh", "zsh", "dash", "ksh", "ash", "fish"})
_KEYWORDS = frozenset({"if", "then", "elif", "else", "fi", "while", "until", "do", "done", "esac", "!", "{", "}"})
_HEADERS = frozenset({"for", "select", "case", "function"})
# Each with its options that take a value.
_PREFIXES = {
    "sudo": ("-u", "-g", "-C", "-D", "-h", "-p"),
    "env": ("-u", "-C"),
    "timeout": ("-s", "-k", "--signal", "--kill-after"),
    "nice": ("-n",),
    "stdbuf": ("-i", "-o", "-e"),
    "xargs": ("-I", "-n", "-P", "-d", "-L", "-a", "-s", "-E"),
    "time": ("-f", "-o"),
    **dict.fromkeys(("nohup", "exec", "command", "builtin", "setsid", "busybox"), ()),
}
_RUNNERS = frozenset({"uv", "poetry", "pipenv", "pdm", "conda", "micromamba"})
_RUNNER_OPTIONS = ("--with", "--python", "-p", "-n", "--name", "--project", "--directory", "--extra", "--group")
_SPECIAL = frozenset({*_SHELLS, *_KEYWORDS, *_HEADERS, *_PREFIXES, *_RUNNERS, "eval", "find"})
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*\+?=").match
_COMMAND_OPTION = re.compile(r"-[a-z]*c[a-z]*").fullmatch


def simple_commands(text: str) -> list[list[str]]:
    """The words of every command that runs, in order. Wrappers, assignments and redirections are left out."""
    return [command.words for command in commands_of(text) if command.words]


def commands_of(text: str, depth: int = 0) -> list[Command]:
    """A command with no words stands for a redirection alone, such as that of a whole loop."""
    found: list[Command] = []
    for command in lex(text, depth):
        _unwrap(command, found, depth)
    return found


def program_of(word: str) -> str:
    """A program's name without its folder."""
    return word.rpartition("/")[2]


def _unwrap(command: Command, found: list[Command], depth: int) -> None:
    words = command.words
    if not words or (program_of(words[0]) not in _SPECIAL and "=" not in words[0]):
        found.append(command)
        return
    if program_of(words[0]) not in _SHELLS:
        words = command.words = words[_start(words) :]
    program = program_of(words[0]) if words else ""
    script = " ".join(words[1:]) if program == "eval" else _script(command) if program in _SHELLS else ""
    if script and depth < DEEPEST:
        found += commands_of(script, depth + 1)
        if command.outputs or command.inputs:
            found.append(Command([], command.outputs, command.inputs, appends=command.appends))
        return
    found.append(command)
    if program == "find" and depth < DEEPEST:
        for inner in _executed(words):
            _unwrap(Command(inner), found, depth + 1)


def _start(words: list[str]) -> int:
    """Where the program's name is, after keywords, assignments and programs that only run another."""
    at = 0
    while at < len(words):
        name = program_of(words[at])
        if name == "function":
            at += 2
        elif name in _HEADERS or (name == "command" and words[at + 1 : at + 2] in (["-v"], ["-V"])):
            return len(words)
        elif name in _KEYWORDS or _ASSIGNMENT(words[at]):
            at += 1
        elif name in _PREFIXES:
            at = _after_options(words, at + 1, _PREFIXES[name]) + (name == "timeout")
        elif name in _RUNNERS and words[at + 1 : at + 2] == ["run"]:
            at = _after_options(words, at + 2, _RUNNER_OPTIONS)
        else:
            break
    return at


def _after_options(words: list[str], at: int, with_value: tuple[str, ...]) -> int:
    while at < len(words) and words[at].startswith("-"):
        at += 2 if words[at] in with_value else 1
    return at


def _script(shell: Command) -> str:
    """What a shell is told to run with -c or on standard input. Empty if it runs a file."""
    words = shell.words
    at = _after_options(words, 1, ("-o", "-O", "-eo", "-euo"))
    if at >= len(words):
        return shell.stdin
    return words[at] if any(map(_COMMAND_OPTION, words[1:at])) else ""


def _executed(words: list[str]) -> list[list[str]]:
    commands: list[list[str]] = []
    is_inside = False
    for word in words:
        if is_inside and word not in (";", "+"):
            commands[-1].append(word)
        elif is_inside := word in ("-exec", "-execdir", "-ok"):
            commands.append([])
    return commands
