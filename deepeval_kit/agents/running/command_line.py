"""The user's shell command, made fit to run in a workspace: placeholders filled, and relative paths anchored."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

PLACEHOLDERS = ("prompt", "prompt_file", "trace", "workspace", "state", "session", "turn", "model")
SCRIPT_SUFFIXES = frozenset({".py", ".sh", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".jar"})
INTERPRETER = re.compile(r"python[\d.]*|pypy\d*|node|bun|deno|ruby|perl|(ba|da|z|k)?sh")

_PLACEHOLDER = re.compile(r"(?<!\$)\{(" + "|".join(PLACEHOLDERS) + r")\}")
_QUOTED = r"""'[^']*'|"(?:[^"\\]|\\.)*"|\\."""
_TOKEN = re.compile(rf"""(?P<operator>\d*[<>]+[&|]?|[;&|()\n])|(?:{_QUOTED}|[^\s'"\\<>;&|()])+""", re.DOTALL)
_PIECE = re.compile(rf"""{_QUOTED}|[^'"\\]+""", re.DOTALL)
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
_BEFORE_A_VALUE = re.compile(r"-[\w-]+=|[A-Za-z_]\w*=")
_SHELLS = frozenset({"sh", "bash", "dash", "zsh", "ksh"})
# What these name is to be made or changed, and so belongs to the workspace even if the user has a file of that name.
_MAKERS = frozenset({"echo", "printf", "touch", "tee", "mkdir", "rm", "mv", "sed", "git"})
_OUTPUT_OPTIONS = frozenset({"-o", "--out", "--output"})


@dataclass(frozen=True)
class Word:
    """`raw` is as typed, at `start`. `before` is the earlier words of its simple command, less any `NAME=value`."""

    raw: str
    start: int
    before: tuple[str, ...]
    redirection: str

    @property
    def value(self) -> str:
        return "".join(shlex.split(self.raw))

    @property
    def is_program(self) -> bool:
        return not self.before and not self.redirection and not _ASSIGNMENT.match(self.raw)

    @property
    def is_shell_code(self) -> bool:
        runs_shell = any(Path(word).name in _SHELLS for word in self.before)
        return runs_shell and re.fullmatch(r"-[a-z]*c", self.before[-1]) is not None

    @property
    def is_script(self) -> bool:
        """Whether it is what an interpreter is given to run."""
        others = [word for word in self.before if not word.startswith("-")]
        follows = bool(others) and INTERPRETER.fullmatch(Path(others[-1]).name) is not None
        if not follows or self.redirection or self.raw.startswith("-"):
            return False
        return re.fullmatch(r"-[a-z]*[ce]", self.before[-1]) is None


@dataclass(frozen=True)
class Named:
    """A file or folder of the user's that a command names. `is_run` if it is a program or an interpreter's script."""

    path: Path
    is_relative: bool
    is_run: bool


def words_of(line: str) -> Iterator[Word]:
    before: tuple[str, ...] = ()
    redirection = ""
    for token in _TOKEN.finditer(line):
        if not token["operator"]:
            yield (word := Word(token[0], token.start(), before, redirection))
            if not redirection and (before or word.is_program):
                before += (word.value,)
            redirection = ""
        elif "<" in token[0] or ">" in token[0]:
            redirection = token[0]
        else:
            before = ()


def variable_of(placeholder: str) -> str:
    return f"AGENT_{placeholder.upper()}"


def placeholders_in(line: str) -> set[str]:
    return set(_PLACEHOLDER.findall(line))


def filled(line: str) -> str:
    """Each placeholder as a reference to its variable, so that no shell ever reads a message as code."""
    return _rewritten(line, {word: _filled_word(word) for word in words_of(line) if _PLACEHOLDER.search(word.raw)})


def anchored(line: str, folder: Path) -> tuple[str, list[Named]]:
    """`line` with the relative paths that exist under `folder` made absolute, and every existing path it names."""
    changes, found = {}, []
    for word in words_of(line):
        if word.is_shell_code:
            inner, paths = anchored(word.value, folder)
            found += paths
            if inner != word.value:
                changes[word] = shlex.quote(inner)
            continue
        option = prefix[0] if (prefix := _BEFORE_A_VALUE.match(word.value)) else ""
        name = word.value.removeprefix(option)
        if _may_be_input(word, option, name) and (path := _existing(folder, name)):
            found.append(Named(path, not name.startswith(("/", "~")), word.is_program or word.is_script))
            if found[-1].is_relative:
                changes[word] = option + shlex.quote(str(path))
    return _rewritten(line, changes), found


def _existing(folder: Path, name: str) -> Path | None:
    """A folder needs a slash, since a bare word such as `run` or `test` is more likely a subcommand."""
    try:
        # Tested as typed: once shortened, `{workspace}/..` would be the user's own folder.
        path = folder / Path(name).expanduser()
        return Path(os.path.normpath(path)) if path.is_file() or ("/" in name and path.is_dir()) else None
    except (OSError, RuntimeError):
        return None


def _may_be_input(word: Word, option: str, name: str) -> bool:
    if word.redirection:
        return word.redirection == "<"
    if word.is_program:
        return "/" in name or Path(name).suffix in SCRIPT_SUFFIXES
    if word.before and (word.before[0] in _MAKERS or {word.before[-1], option.rstrip("=")} & _OUTPUT_OPTIONS):
        return False
    return bool(name.strip("./"))


def _filled_word(word: Word) -> str:
    if word.is_shell_code:
        return shlex.quote(filled(word.value))
    forms = {"'": "'\"${%s}\"'", '"': "${%s}"}
    return "".join(_referring(piece, forms.get(piece[0], '"${%s}"')) for piece in _PIECE.findall(word.raw))


def _referring(piece: str, form: str) -> str:
    return _PLACEHOLDER.sub(lambda found: form % variable_of(found[1]), piece)


def _rewritten(line: str, changes: Mapping[Word, str]) -> str:
    for word, text in reversed(list(changes.items())):
        line = line[: word.start] + text + line[word.start + len(word.raw) :]
    return line
