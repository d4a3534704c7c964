"""What a tool call did to files, whichever agent made it and whether or not it used a shell."""

import posixpath
import re
import shlex
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from deepeval_kit.agents.event import Event
from deepeval_kit.agents.shell import commands_of, program_of
from deepeval_kit.agents.shell.effect import Effect, patch_effect
from deepeval_kit.agents.shell.programs import GREPS, effects_of, is_file

# Names are in lower case, without separators or a server's prefix.
_TOOLS = {
    "shell": "bash shell sh zsh terminal exec execute commandexecution execcommand executecommand executebash "
    "bashcommand runcommand runshellcommand runterminalcmd runterminalcommand runinterminal localshell "
    "localshellcall shellcall shellcommand runbash runshell",
    "read": "read readfile readtextfile view viewfile open openfile cat notebookread readmanyfiles readmultiplefiles "
    "fileread viewimage",
    "search": "glob grep ls list listdir listdirectory listfiles directorytree findfile findfiles searchdir searchfile "
    "searchfiles searchfilecontent grepsearch grepfiles filesearch filesearchcall codebasesearch goto scrollup "
    "scrolldown filemap",
    "write": "write writefile writetofile create createfile filewrite savefile",
    "edit": "edit multiedit editfile fileedit notebookedit insert append replace strreplace searchreplace "
    "replaceinfile deletefile movefile",
    "patch": "applypatch applypatchcall patch applydiff filechange",
    "editor": "strreplaceeditor strreplacebasededittool texteditor fileeditor editor",
    "code": "python executeipythoncell codeinterpreter codeinterpretercall runpython ipython",
}
_KINDS = {name: kind for kind, names in _TOOLS.items() for name in names.split()}
_PATH_KEYS = ("file_path", "filePath", "path", "notebook_path", "target_file", "filename", "absolute_path", "file")
_RANGE_KEYS = ("offset", "limit", "view_range", "start_line", "end_line", "line_number", "pages", "action")
_PRINTERS = frozenset({"cat", "head", "tail", "less"})
_PRINTED_FILE = re.compile(r"[^*?$`{]+").fullmatch


class Action(NamedTuple):
    """A look reads, lists or searches files. `looks_first` is false if the call wrote before it looked.

    `shown` pairs each file whose text was shown with the part shown: empty for all of it, None if not recorded.
    `creates` means that a file was written whole. `cats` and `echoes` mean that a shell did a file tool's job.
    `runs` marks a program that may have changed any file, and `named` holds its arguments.
    `greps` marks a shell's search, which fails when it finds nothing.
    `unclear` means that the trace does not say enough to class the call.
    """

    looks: bool = False
    writes: bool = False
    read_paths: tuple[str, ...] = ()
    written_paths: tuple[str, ...] = ()
    is_shell: bool = False
    looks_first: bool = False
    shown: tuple[tuple[str, str | None], ...] = ()
    creates: bool = False
    cats: bool = False
    echoes: bool = False
    runs: bool = False
    named: tuple[str, ...] = ()
    greps: bool = False
    unclear: bool = False


_NOTHING = Action()
_OTHER = Action(runs=True)
_UNCLEAR = Action(unclear=True)


def action_of(event: Event) -> Action:
    """An unfamiliar tool is neither a look nor a write. Paths are as the agent spelt them."""
    if event.kind != "call":
        return _NOTHING
    kind = tool_kind(event.tool)
    if kind == "shell":
        command = event.target or _command(event.arguments)
        return shell_action(command) if command else Action(is_shell=True, unclear=True)
    if not kind:
        return _OTHER if event.tool else _UNCLEAR
    return _file_tool(kind, event)


@lru_cache(maxsize=1024)
def tool_kind(tool: str) -> str:
    """One of shell, read, search, write, edit, patch, editor and code, or empty for any other tool."""
    name = re.sub(r"[-_ ]", "", re.split(r"__|[./:]", tool)[-1].lower())
    # A server's `create` or `list` is about its own things, not about files.
    is_generic = name in ("create", "list", "open", "view", "insert", "append", "replace", "execute", "patch")
    return "" if is_generic and name != tool.lower() else _KINDS.get(name, "")


def _command(arguments: Mapping[str, Any] | None) -> str:
    value = (
        next((arguments[key] for key in ("command", "cmd", "keystrokes") if key in arguments), "") if arguments else ""
    )
    return shlex.join(map(str, value)) if isinstance(value, list) else value if isinstance(value, str) else ""


def _file_tool(kind: str, event: Event) -> Action:
    arguments = event.arguments
    path = next((arguments[key] for key in _PATH_KEYS if isinstance(arguments.get(key), str)), "") if arguments else ""
    if kind == "search":
        return Action(True, False, (path,) if path else (), looks_first=True)
    if kind == "code":
        code = (arguments or {}).get("code") or event.target
        return shell_action(shlex.join(["python", "-c", str(code)]))._replace(is_shell=False) if code else _UNCLEAR
    if kind == "patch":
        return _patch(event, path)
    if kind == "editor":
        verb = str((arguments or {}).get("command") or "")
        if not verb:
            return _UNCLEAR
        kind = "read" if verb == "view" else "write" if verb == "create" else "edit"
    paths = (path,) if (path := path or event.target) else ()
    if kind != "read":
        return Action(False, True, (), paths, creates=kind == "write")
    span = None
    if arguments is not None:
        span = " ".join([f"{key}={arguments[key]}" for key in _RANGE_KEYS if arguments.get(key)])
    return Action(True, False, paths, (), False, True, ((path, span),))


def _patch(event: Event, path: str) -> Action:
    arguments = event.arguments or {}
    if isinstance(listed := arguments.get("changes"), list):
        changes = [change for change in listed if isinstance(change, dict)]
        paths = tuple(str(change["path"]) for change in changes if change.get("path"))
        return Action(False, True, (), paths, creates=any(change.get("kind", "add") == "add" for change in changes))
    effect = patch_effect("\n".join(text for text in (*arguments.values(), event.target) if isinstance(text, str)))
    path = path or ("" if "\n" in event.target else event.target)
    return Action(False, True, (), effect.written or ((path,) if path else ()), creates=effect.creates)


@lru_cache(maxsize=4096)
def shell_action(text: str) -> Action:
    """Relative paths follow a `cd` earlier in the same text."""
    looks = writes = looks_first = creates = cats = echoes = runs = greps = False
    read: list[str] = []
    written: list[str] = []
    named: list[str] = []
    shown: list[tuple[str, str | None]] = []
    folder, previous, first_of_pipe = "", "", 0
    for command in commands_of(text):
        words = command.words
        program = program_of(words[0]) if words else ""
        effects = effects_of(program, command) if words else ()
        if command.inputs and not (effects and (effects[0].looks or effects[0].writes)):
            effects = (Effect(looks=True, read=tuple(filter(is_file, command.inputs))), *effects)
            effects = effects if effects[0].read else effects[1:]
        outputs = tuple(filter(is_file, command.outputs)) if command.outputs else ()
        if outputs:
            effects = (*effects, Effect(writes=True, written=outputs, creates=not command.appends))
        if not command.piped:
            first_of_pipe = len(shown)
        elif len(shown) > first_of_pipe:
            # `cat a | head` shows only a part of the file.
            shown[first_of_pipe:] = [(path, f"{span}|{' '.join(words)}"[:200]) for path, span in shown[first_of_pipe:]]
        for effect in effects:
            if effect.looks:
                paths = _within(folder, effect.read) if folder else effect.read
                looks, looks_first = True, looks_first or not writes
                read += paths
                if effect.span is not None and not outputs:
                    shown += [(path, effect.span) for path in paths if _PRINTED_FILE(path)]
                    cats = cats or program in _PRINTERS
            elif effect.writes:
                writes, creates = True, creates or effect.creates
                written += _within(folder, effect.written) if folder else effect.written
                echoes = echoes or (previous if program == "tee" else program) in ("echo", "printf")
            else:
                runs = True
                named += words[1:]
        if program == "cd" and len(words) > 1:
            folder = posixpath.join(folder, words[-1])
        if words:
            previous, greps = program, program in GREPS and (command.piped or not shown)
    return Action(
        looks, writes, tuple(read), tuple(written), True, looks_first, tuple(shown), creates, cats, echoes, runs,
        tuple(named), greps and not (runs or writes),
    )  # fmt: skip


def _within(folder: str, paths: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(posixpath.normpath(posixpath.join(folder, path)) for path in paths)
