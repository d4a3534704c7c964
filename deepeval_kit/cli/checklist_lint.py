from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import Exit, counted, say, say_json, say_wrapped, tell


def lint(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="A query file, or a bundled set's name. Default: the checklists in --db."),
    ] = None,
    db: Annotated[Path | None, typer.Option(metavar="FILE", help="Judge the items by these results too.")] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 3 if there is any complaint.")] = False,
    as_json: options.Json = False,
) -> None:
    """Find compound, vague, duplicate and unanswerable items, and parts of a query that no item covers."""
    from deepeval_kit.reports.checklists.lint.results import FEWEST_REPORTS
    from deepeval_kit.run.lint import lint_checklists

    found = lint_checklists(file, db=db)
    if as_json:
        say_json(asdict(found))
    else:
        for complaint in found.complaints:
            say_wrapped(str(complaint))
        kinds = Counter(complaint.kind.replace("_", " ") for complaint in found.complaints)
        by_kind = ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())
        scope = f"{counted(found.items, 'item')} of {counted(found.queries, 'checklist')}"
        say(f"{counted(len(found.complaints), 'complaint')} about {scope}{': ' if kinds else ''}{by_kind}.")
    if found.items_with_results is not None and (unjudged := found.items - found.items_with_results):
        tell(f"Results were not used for {counted(unjudged, 'item')} with verdicts on under {FEWEST_REPORTS} reports.")
    if strict and found.complaints:
        raise typer.Exit(Exit.GATE_FAILED)
