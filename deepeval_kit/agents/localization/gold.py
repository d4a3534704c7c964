"""The files that a task's true fix changes."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from os import PathLike
from pathlib import Path

from deepeval_kit.agents.localization.mentions import paths_in, with_slashes
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import read_nodes, read_text
from deepeval_kit.core.files.formats import without_fence
from deepeval_kit.core.files.names import plain_name
from deepeval_kit.core.files.node import quoted
from deepeval_kit.core.files.table import parse_table
from deepeval_kit.core.files.text import shown

Gold = str | PathLike[str] | Sequence[str | PathLike[str]]
GoldOf = Callable[[str], tuple[str, ...]]

_LIST_SUFFIXES = ("", ".txt", ".lst", ".list", ".gold", ".csv", ".json", ".jsonl", ".patch", ".diff")
_IS_PATCH = re.compile(r"^(diff --git |--- .*\n\+\+\+ )", re.MULTILINE)
_HUNK = re.compile(r"@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@")
_GIT_HEADER = re.compile(r'diff --git "?(?:a/)?(.+?)"? "?(?:b/)?\1"?$')
_PROSE_OR_CODE = re.compile(r"[=;{}<>|*\"]|^\S+( \S+){5}|:$")
_COLUMNS = ("path", "paths", "file", "files", "file_path", "gold_file", "gold_files")
_REMEDY = "Give a patch, a file with one path a line, or paths with commas between them."


def read_gold(given: Gold) -> tuple[str, ...]:
    """Paths from the repository's root. A value is a patch or a file of paths if it names one, or else paths itself.

    A trailing comma says that a value is a path, for a gold file such as `requirements.txt`.
    """
    paths: list[str] = []
    for value in [given] if isinstance(given, str | PathLike) else given:
        path = Path(value)
        may_be_list = "," not in path.name and path.suffix.lower() in _LIST_SUFFIXES
        # A mistyped list must not pass for a gold file, and score 0.
        if may_be_list and (path.suffix or (os.path.exists(path) and not any(paths_in(path.name)))):  # noqa: PTH110
            paths += _from_file(path)
        else:
            paths += str(value).split(",")
    tidy = [posixpath.normpath(with_slashes(path)) for path in paths if path.strip()]
    if not tidy:
        raise InputError(Problem("--gold", "it names no files", _REMEDY))
    if absolute := [path for path in tidy if path.startswith("/")]:
        raise InputError(
            Problem("--gold", f"{quoted(absolute[0])} is absolute", "Write it from the repository's root.")
        )
    return tuple(dict.fromkeys(tidy))


def gold_by_task(given: Gold | None) -> GoldOf:
    """A folder holds a patch or a list for each task, under the task's name. Anything else serves for every task."""
    values = [given] if isinstance(given, str | PathLike) else given or []
    if len(values) == 1 and (folder := Path(values[0])).is_dir():
        lists = {path.stem: path for path in sorted(folder.iterdir()) if path.suffix.lower() in _LIST_SUFFIXES}
        return lambda task: read_gold(lists[task]) if task in lists else ()
    files = read_gold(values) if values else ()
    return lambda _: files


def files_in_patch(patch: str) -> list[str]:
    """A renamed file has its old name, under which an agent would find it."""
    return list(dict.fromkeys(_headers(patch.split("\n"))))


def _from_file(path: Path) -> list[str]:
    if not path.exists():
        raise InputError(Problem(shown(path), "there is no such list of gold files", _if_itself_gold(path)))
    text = without_fence(read_text(path))
    if text.lstrip().startswith(("[", "{")):
        return _from_json(path)
    if _IS_PATCH.search(text):
        return files_in_patch(text)
    if path.suffix.lower() == ".csv" and (column := _path_column(text, path)) is not None:
        return column
    paths = []
    for number, line in enumerate(text.split("\n"), 1):
        cells = [cell.strip().strip("\"'") for cell in re.split("[,;\t]", line.strip().removeprefix("- "))]
        if line.lstrip().startswith("#") or (number == 1 and cells[0].lower() in _COLUMNS):
            continue
        if any(map(_PROSE_OR_CODE.search, cells)):
            raise InputError(Problem(shown(path), f"{quoted(line)} is not a path", _REMEDY, number))
        paths += cells
    if any(paths) and not any(re.search(r"[./\\]", each) or any(paths_in(each)) for each in paths):
        raise InputError(Problem(shown(path), "no line of it looks like a path", _if_itself_gold(path)))
    return paths


def _path_column(text: str, path: Path) -> list[str] | None:
    """None if no column is named for paths. A table's title and other columns must not pass for gold files."""
    cells = {plain_name(cell) for cell in re.split("[,;\t|\n]", text) if "." not in cell and "/" not in cell}
    if cells.isdisjoint(_COLUMNS):
        return None
    problems = Problems()
    rows = parse_table(text, shown(path), problems, _COLUMNS)
    problems.raise_any()
    return [cell.text("a path") for row in rows for name, cell in row.fields().items() if plain_name(name) in _COLUMNS]


def _if_itself_gold(path: Path) -> str:
    return f"Check the path. If this is itself the gold file, write {quoted(f'{shown(path)},')}."


def _from_json(path: Path) -> list[str]:
    problems = Problems()
    nodes = read_nodes(path, problems)
    problems.raise_any()
    value = nodes[0].value if len(nodes) == 1 else None
    if isinstance(value, dict):
        value = value.get("gold_files", value.get("patch"))
    if isinstance(value, str) and _IS_PATCH.search(value):
        return files_in_patch(value)
    if isinstance(value, list) and all(type(entry) is str for entry in value):
        return value
    remedy = "Give a list of paths, or one task's object with `gold_files` or `patch`."
    raise InputError(Problem(shown(path), "this JSON does not hold one task's gold files", remedy))


def _headers(lines: list[str]) -> Iterator[str]:
    removed = added = 0
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        # Inside a hunk, a removed SQL comment also begins with three dashes.
        if (removed > 0 or added > 0) and line[:1] in ("", " ", "+", "-", "\\"):
            removed -= line[:1] in ("", " ", "-")
            added -= line[:1] in ("", " ", "+")
            continue
        removed = added = 0
        if hunk := _HUNK.match(line):
            removed, added = (int(count or 1) for count in hunk.groups())
        elif header := _GIT_HEADER.match(line):
            yield _unescaped(header[1])
        elif line.startswith(("rename from ", "copy to ")):
            yield _unescaped(line.split(" ", 2)[2].strip('"'))
        elif line.startswith("--- ") and following.startswith("+++ "):
            old, new = (_unescaped(side[4:].split("\t")[0].strip().strip('"')) for side in (line, following))
            if old == "/dev/null" or old.endswith(".orig"):
                yield new.removeprefix("b/")
            else:
                yield old if old == new else old.removeprefix("a/")


def _unescaped(path: str) -> str:
    """Git writes each byte of a name outside ASCII in octal."""
    raw = re.sub(rb"\\([0-3][0-7]{2})", lambda byte: bytes([int(byte[1], 8)]), path.encode())
    return raw.decode(errors="replace")
