from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import counted, say, say_json, tell


class Prefer(StrEnum):
    FIRST = "first"
    LAST = "last"


def merge(
    databases: Annotated[list[Path], Argument(help="The databases to join. They are not changed.")],
    db: Annotated[Path, Option(metavar="FILE", help="The merged database. If it exists, it counts as the first.")],
    prefer: Annotated[
        Prefer | None, Option(help="Whose version to keep in a conflict. Default: list the conflicts and stop.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Join databases from separate machines into one, with all their evidence."""
    from deepeval_kit.run import merge as job
    from deepeval_kit.run.progress import Progress

    class Telling(Progress):
        def note(self, message: str) -> None:
            tell(message)

    result = job.merge(databases, db=db, prefer=prefer.value if prefer else None, progress=Telling())
    if as_json:
        say_json(result.as_json())
        return
    for conflict in result.conflicts:
        tell(f"{conflict.dropped}: {job.conflict_text(conflict)}. Kept {conflict.kept}'s.")
    for note in result.notes:
        tell(note)
    held = {"report": result.reports, "agent run": result.runs, "score row": result.rows}
    held |= {"judge call": result.calls, "labelled unit": result.labels, "open batch job": result.open_jobs}
    say(f"{result.db} holds {', '.join(counted(n, noun) for noun, n in held.items() if n) or 'no scores'}.")
