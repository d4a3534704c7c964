"""The `merge` job."""

import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from deepeval_kit.core.errors import Problems, StoreError
from deepeval_kit.core.result_tables.reading import sqlite_owner
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.settings import PathName
from deepeval_kit.store.merging.files import replacing
from deepeval_kit.store.merging.merger import Merger
from deepeval_kit.store.merging.overlap import Conflict
from deepeval_kit.store.schema import APPLICATION_ID
from deepeval_kit.store.turn import turn

_NOTES = {
    "pages": (
        "Pages whose snapshots differ: {:,}. Each row keeps the text that it was checked against. "
        "The next `score` checks them against the kept snapshot, which can take calls."
    ),
    "addresses": (
        "A judge was reached at different addresses. Its rows are comparable, but `score` reuses only "
        "the judgements made at the address that it is given."
    ),
    "answers": (
        "Questions that were asked twice and answered in different words: {:,}. Each row keeps its own verdict, "
        "until `score` works it out again from the one stored answer."
    ),
    "panel": "Totals with several judges and no panel row: {:,}. Repeat `score` with those judges to add it.",
}


@dataclass(frozen=True)
class Merge:
    """What the merged file holds. `rows` counts the current ones. `conflicts` are those that `prefer` settled."""

    db: Path
    reports: int
    runs: int
    rows: int
    calls: int
    labels: int
    open_jobs: int
    conflicts: tuple[Conflict, ...]
    notes: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return {**asdict(self), "db": str(self.db)}


def merge(
    databases: PathName | Sequence[PathName],
    *,
    db: PathName,
    prefer: Literal["first", "last"] | None = None,
    progress: Progress | None = None,
) -> Merge:
    """Add the databases to `db`, which counts as the first of them if it exists. They are never changed.

    Raises `InputError` with every conflict, and writes nothing, unless `prefer` says which file's version to keep.
    """
    inputs = [Path(databases)] if isinstance(databases, str | PathLike) else [Path(each) for each in databases]
    output, notify = Path(db), (progress or Progress()).note
    _check(inputs, output, prefer)

    async def in_turn() -> Merge:
        async with turn(output, notify):
            folder = output.resolve().parent
            folder.mkdir(parents=True, exist_ok=True)
            # Beside the output: the system's temporary folder is often small, or held in memory.
            with tempfile.TemporaryDirectory(prefix=".merging-", dir=folder) as scratch:
                return _merge(inputs, output, prefer, Merger(Path(scratch)))

    try:
        return run_to_end(in_turn())
    except OSError as error:
        raise StoreError(f"{output}: {error.strerror or error}. Name a file that you can write with --db.") from error


def conflict_text(conflict: Conflict) -> str:
    more = conflict.count - len(conflict.examples)
    examples = "; ".join(conflict.examples) + (f"; and {more:,} more" if more else "")
    return f"{conflict.what} differ from those of {conflict.kept}: {examples}"


def _check(inputs: Sequence[Path], output: Path, prefer: str | None) -> None:
    problems = Problems()
    if prefer not in (None, "first", "last"):
        problems.add("--prefer", f"{prefer!r} is not a choice", "Write first or last.")
    if not inputs:
        problems.add("merge", "no database was named", "Name the files that `score` wrote.")
    for path in inputs:
        if sqlite_owner(path) != APPLICATION_ID:
            fault = "this is not a readable deepeval-kit database" if path.exists() else "there is no such file"
            problems.add(path, fault, "Name a file that `score` or `agent run` wrote.")
        elif output.exists() and output.samefile(path):
            remedy = "To add the others to it, name it with --db alone."
            problems.add(path, "it is both an input, which is never changed, and the output", remedy)
    if output.exists() and sqlite_owner(output) != APPLICATION_ID and (output.is_dir() or output.stat().st_size):
        problems.add(output, "it exists, and is not a deepeval-kit database", "Name another file with --db.")
    problems.raise_any()


def _merge(inputs: Sequence[Path], output: Path, prefer: str | None, merger: Merger) -> Merge:
    with replacing(output, merger.path):
        sources = [output, *inputs] if output.exists() else inputs
        for source in reversed(sources) if prefer == "last" else sources:
            merger.add(source)
        for conflict in () if prefer else merger.conflicts:
            remedy = f"{conflict.remedy}, or choose with --prefer first|last."
            merger.problems.add(conflict.dropped, conflict_text(conflict), remedy)
        merger.problems.raise_any()
        remarks = {**merger.remarks, "panel": merger.lacking_a_panel()}
        runs = merger.count("agent_runs")
        return Merge(
            db=output,
            reports=merger.count("attempts") - runs,
            runs=runs,
            rows=merger.count("current_scores"),
            calls=merger.count("calls"),
            labels=merger.count("labels"),
            open_jobs=merger.open_jobs(),
            conflicts=tuple(merger.conflicts),
            notes=tuple(_NOTES[name].format(count) for name, count in remarks.items() if count),
        )
