"""The order in which files came up in a trace, and how early the gold ones did."""

import posixpath
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from deepeval_kit.agents.actions import action_of
from deepeval_kit.agents.event import Event, Trace
from deepeval_kit.agents.localization.mentions import paths_in, paths_in_arguments
from deepeval_kit.agents.localization.spellings import Spellings
from deepeval_kit.agents.shell import simple_commands

CUTOFFS = (1, 3, 5, 10)
INDEX_TOOLS = ("codebase_search", "codebase_graph")
_LISTING_TOOLS = ("ls", "list", "list_dir", "list_directory", "list_files")


@dataclass(frozen=True)
class View:
    """Files in order of first mention, each with the position of that event. Shares run from 0 to 1."""

    files: dict[str, int]
    gold: tuple[str, ...]

    @property
    def first_gold_rank(self) -> int | None:
        return next((rank for rank, file in enumerate(self.files, 1) if file in self.gold), None)

    def found(self, k: int) -> list[str]:
        return [file for file in list(self.files)[:k] if file in self.gold]

    def accuracy(self, k: int) -> float:
        return float(bool(self.found(k)))

    def recall(self, k: int) -> float:
        return len(self.found(k)) / len(self.gold)


@dataclass(frozen=True)
class Localization:
    """`seen` holds every file that came up. `targeted` leaves out those that only an index tool's result named."""

    gold: tuple[str, ...]
    seen: View
    targeted: View
    edited: tuple[str, ...]

    @property
    def gold_edited(self) -> list[str]:
        return [file for file in self.edited if file in self.gold]

    @property
    def edit_precision(self) -> float | None:
        return len(self.gold_edited) / len(self.edited) if self.edited else None

    @property
    def edit_recall(self) -> float:
        return len(self.gold_edited) / len(self.gold)


def localize(
    trace: Trace, gold: Sequence[str], index_tools: Sequence[str] = INDEX_TOOLS, workspace: str | None = None
) -> Localization:
    """`gold` is not empty. An index tool's name may hold `*`, and needs no MCP server's prefix."""
    mentions = list(_mentions(trace, {posixpath.basename(file) for file in gold}, index_tools))
    written = [path for call in trace.calls for path in _written(call)]
    spellings = Spellings([*(path for path, _, _ in mentions), *written], gold, [trace.folder, workspace])
    files = {path: spellings.file(path) for path in {path for path, _, _ in mentions}}
    seen: dict[str, int] = {}
    targeted: dict[str, int] = {}
    for path, position, from_index in mentions:
        if file := files[path]:
            seen.setdefault(file, position)
            if not from_index:
                targeted.setdefault(file, position)
    edited = tuple(dict.fromkeys(filter(None, map(spellings.file, written))))
    return Localization(tuple(gold), View(seen, tuple(gold)), View(targeted, tuple(gold)), edited)


def _mentions(trace: Trace, names: Collection[str], index_tools: Sequence[str]) -> Iterator[tuple[str, int, bool]]:
    """A call's arguments, then the message that came with it, then its result."""
    said: list[tuple[str, int, bool]] = []
    for position, event in enumerate(trace.events, 1):
        if event.kind == "message":
            said += [(path, position, False) for path in paths_in(event.text, names)]
            continue
        here, listed = _folders(event)
        if event.kind == "call":
            for path in paths_in_arguments([event.arguments, None if event.arguments else event.target], names):
                yield _within(here, path), position, False
        yield from said
        said = []
        if event.kind == "call":
            from_index = _is_index_tool(event.tool, index_tools)
            yield from ((_within(listed, path), position, from_index) for path in paths_in(event.text, names))
    yield from said


def _is_index_tool(tool: str, patterns: Sequence[str]) -> bool:
    prefixes = ("", "*__", "*.", "*/", "*:")
    return any(fnmatchcase(tool.lower(), prefix + pattern.lower()) for pattern in patterns for prefix in prefixes)


def _folders(event: Event) -> tuple[str, str]:
    """Where a name with no folder lies, in a call's arguments and in its result: `ls docs` lists no root files."""
    if event.tool.lower() in _LISTING_TOOLS:
        return "", event.target
    here = listed = ""
    if event.kind == "call" and ("cd " in event.target or "ls " in event.target) and action_of(event).is_shell:
        for program, *words in filter(None, simple_commands(event.target)):
            operands = [word for word in words if not word.startswith("-")]
            if program in ("cd", "ls") and len(operands) == 1 and not any(paths_in(operands[0])):
                listed = posixpath.join(here, operands[0])
                here = listed if program == "cd" else here
    return here, listed


def _within(folder: str, path: str) -> str:
    return path if "/" in path else posixpath.join(folder, path)


def _written(call: Event) -> Sequence[str]:
    action = action_of(call)
    # A shell line can fail after its edit, as `sed -i ... && pytest` does.
    return () if call.failed and not action.is_shell else tuple(action.written_paths)
