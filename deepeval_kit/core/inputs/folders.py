"""Finding report files, and what their folders say about system and seed."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from deepeval_kit.core.documents import DOCUMENT_SUFFIXES
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import limits
from deepeval_kit.core.files.formats import JSON_SUFFIXES, TABLE_SUFFIXES
from deepeval_kit.core.files.text import access_problem, clean_text, shown
from deepeval_kit.core.inputs import storm
from deepeval_kit.core.inputs.remarks import Remarks, listing

TEXT_SUFFIXES = (".md", ".markdown", ".txt")
UNREADABLE_SUFFIXES = (".doc", ".rtf", ".odt", ".mhtml")
RECORD_SUFFIXES = JSON_SUFFIXES + TABLE_SUFFIXES

# Of one report saved in several formats, the earliest here is read.
_RANKS = dict.fromkeys(TEXT_SUFFIXES, 0) | {
    suffix: rank for rank, suffix in enumerate(DOCUMENT_SUFFIXES + UNREADABLE_SUFFIXES, 1)
}
_SEED = re.compile(r"seed[-_= ]?([0-9]{1,18})|(?:run|trial)[-_= ]?([0-9]{1,4})|([0-9]{1,4})", re.IGNORECASE)
_TOOL_FOLDERS = ("__MACOSX", "__pycache__")
_LITTER = re.compile("|".join([r"\..*", r"~\$.*", r"Thumbs\.db", r"desktop\.ini", *_TOOL_FOLDERS]), re.DOTALL)
_ABOUT_THE_FOLDER = re.compile(r"(readme|licen[cs]e|changelog)([-_.][a-z]{2}([-_][a-z]{2})?)?", re.IGNORECASE)


@dataclass(frozen=True)
class ReportFile:
    """A file that may hold reports. `system` is its folder's name; `named` is set if the user typed its path."""

    path: Path
    system: str
    seed: int | None
    named: bool


def find_report_files(paths: Sequence[Path], queries: Path | None, remarks: Remarks) -> list[ReportFile]:
    """Every file under `paths` that may hold reports, once each and in a fixed order."""
    roots = [match for path in paths for match in _expand(path)]
    files: dict[Path, ReportFile] = {}
    for root in roots:
        if len(roots) > 1 and root.name in _TOOL_FOLDERS:
            continue
        with remarks.gathering():
            for file in _files_under(root, remarks):
                files.setdefault(_absolute(file.path), file)
    if len(roots) == 1 and [file.named for file in files.values()] == [True]:
        return list(files.values())
    kept, passed_over, copies = [], [], []
    ranks = {path: _RANKS[path.suffix.lower()] for path in files if path.suffix.lower() in _RANKS}
    best = {path.with_suffix(""): ranks[path] for path in sorted(ranks, key=ranks.__getitem__, reverse=True)}
    for path, file in files.items():
        if _is_same_file(path, queries) or _LITTER.fullmatch(path.name):
            continue
        may_hold_reports = path in ranks or path.suffix.lower() in (RECORD_SUFFIXES if file.named else JSON_SUFFIXES)
        if not may_hold_reports or _ABOUT_THE_FOLDER.fullmatch(path.stem) or storm.is_working_file(path):
            passed_over.append(shown(file.path))
        elif path in ranks and ranks[path] > best[path.with_suffix("")]:
            copies.append(shown(file.path))
        else:
            kept.append(file)
    if copies:
        remarks.note("Passed over, as copies of a report in another format", listing(copies))
    if passed_over:
        remarks.note("Passed over, as not reports", listing(passed_over))
    return kept


def seed_of(name: str, bare: bool = True) -> int | None:
    """The seed in a name such as seed_1 or run-2 or, if `bare`, 3."""
    match = _SEED.fullmatch(name)
    return int(match[match.lastindex or 0]) if match and (bare or not match[3]) else None


def _expand(path: Path) -> list[Path]:
    """Windows shells, and quotes, leave patterns to the program."""
    first = next((index for index, part in enumerate(path.parts) if re.search(r"[*?\[]", part)), None)
    if first is None or os.path.lexists(path):
        return [path]
    base = Path(*path.parts[:first])
    with suppress(ValueError, OSError):
        matches = sorted(base.glob("/".join(path.parts[first:])))
        return [match for match in matches if not any(map(_LITTER.fullmatch, match.parts[first:]))] or [path]
    return [path]


def _files_under(root: Path, remarks: Remarks) -> Iterator[ReportFile]:
    try:
        root.stat()
    except OSError as error:
        raise InputError(access_problem(root, error)) from None
    if not root.is_dir():
        yield _report_file(root, _absolute(root).parent, (), named=True)
        return
    for folders, paths in _Walk(remarks).folders(root, (), ()):
        yield from (_report_file(path, _absolute(root), folders, named=False) for path in paths)


def _report_file(path: Path, root: Path, folders: tuple[str, ...], named: bool) -> ReportFile:
    if storm.is_article(path):
        # Its own folder names the query, not the system.
        root, folders = (root, folders[:-1]) if folders else (root.parent, ())
    return ReportFile(path, *_system_and_seed(root, folders), named=named)


def _system_and_seed(root: Path, folders: tuple[str, ...]) -> tuple[str, int | None]:
    """Below the root, one folder may be the seed and the others name the system. Failing them, the root does."""
    names, seed = list(folders), None
    seeds = [name for bare in (False, True) for name in reversed(names) if seed_of(name, bare) is not None]
    if seeds:
        names.remove(seeds[0])
        seed = seed_of(seeds[0])
    # A shell's pattern hands over the inner folders, which must mean what they would mean under their root.
    if seed is None and (seed := seed_of(root.name, bare=not names)) is not None:
        root = root.parent
    elif seed is None and not names:
        seed = seed_of(root.parent.name, bare=False)
    return clean_text("/".join(names) or root.name or "reports"), seed


class _Walk:
    def __init__(self, remarks: Remarks) -> None:
        self._remarks = remarks
        self._entries = 0

    def folders(
        self, folder: Path, names: tuple[str, ...], above: tuple[Path, ...]
    ) -> Iterator[tuple[tuple[str, ...], list[Path]]]:
        """Each folder's names below the root, with its files."""
        real = folder.resolve()
        if any(outer.is_relative_to(real) for outer in above):
            self._remarks.note(shown(folder), "passed over, as it links to a folder that holds it")
            return
        if len(names) > limits.FOLDER_DEPTH:
            raise _too_much(folder, f"folders are nested deeper than the limit of {limits.FOLDER_DEPTH}")
        try:
            entries = sorted(path for path in folder.iterdir() if not _LITTER.fullmatch(path.name))
            inner = [path for path in entries if path.is_dir() and not _is_part_of_saved_page(path)]
            # A broken link is kept, so that it is reported. A pipe is not: reading it would wait for ever.
            files = [path for path in entries if path.is_file() or not path.exists()]
        except OSError as error:
            self._remarks.extend([access_problem(folder, error)])
            return
        self._entries += len(entries)
        if self._entries > limits.FOLDER_ENTRIES:
            raise _too_much(folder, f"the search passed the limit of {limits.FOLDER_ENTRIES:,} files")
        yield names, files
        for path in inner:
            yield from self.folders(path, (*names, path.name), (*above, real))


def _is_part_of_saved_page(folder: Path) -> bool:
    """A browser saves `7.html` with its frames and scripts in `7_files`."""
    page = folder.name.removesuffix("_files")
    return page != folder.name and any((folder.parent / f"{page}{end}").is_file() for end in (".html", ".htm"))


def _too_much(folder: Path, message: str) -> InputError:
    return InputError(Problem(shown(folder), message, "Name the folder that holds the reports alone."))


def _absolute(path: Path) -> Path:
    """Not resolved: a link's own name is the one that the user chose for the system."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def _is_same_file(path: Path, other: Path | None) -> bool:
    with suppress(OSError):
        return other is not None and path.samefile(other)
    return False
