from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

import deepeval_kit
from deepeval_kit.cli import options
from deepeval_kit.cli.evidence import one_line
from deepeval_kit.cli.terminal import counted, say, say_json, tell

if TYPE_CHECKING:
    from deepeval_kit import SourceChanges

app = Typer(help="List, refresh, export, import or supply the snapshots of cited pages.", no_args_is_help=True)


class Status(StrEnum):
    OK = "ok"
    DEAD = "dead"
    BLOCKED = "blocked"
    UNREADABLE = "unreadable"
    UNREACHABLE = "unreachable"
    REFUSED = "refused"


Statuses = Annotated[list[Status] | None, Option(help="Only pages with this status. Repeatable.")]


@app.command("list")
def list_(db: options.Db = None, status: Statuses = None, as_json: options.Json = False) -> None:
    """Show each stored page with its status."""
    pages = [each.summary() for each in deepeval_kit.export_sources(db) if not status or each.status in status]
    if as_json:
        say_json({"sources": pages})
        return
    for page in pages:
        about = page["reason"] or f"{page['characters']:,} characters"
        say(f"{page['status']:<11} {page['time'][:10]} {page['origin']:<7} {page['url']} ({one_line(about)})")
    tell(f"{counted(len(pages), 'page')}.")


@app.command()
def refresh(
    urls: Annotated[
        list[str] | None, Argument(metavar="[URL]...", help="Default: all that you did not supply.")
    ] = None,
    db: options.Db = None,
    status: Statuses = None,
    allow_host: options.AllowHost = None,
    wayback: options.Wayback = False,
    as_json: options.Json = False,
) -> None:
    """Fetch stored pages again. Claims on pages that changed are judged again by the next run."""
    from deepeval_kit.cli.progress_bar import ProgressBar

    with ProgressBar() as progress:
        changes = deepeval_kit.refresh_sources(
            urls or (),
            statuses=status or (),
            db=db,
            allow_hosts=allow_host or None,
            wayback=wayback or None,
            progress=progress,
        )
    _show(changes, as_json)


@app.command()
def export(
    db: options.Db = None,
    as_json: Annotated[bool, Option("--json", help="The output is JSON Lines with or without this.")] = False,
) -> None:
    """Print every snapshot with its text, as JSON Lines."""
    for snapshot in deepeval_kit.export_sources(db):
        say_json({**snapshot.summary(), "text": snapshot.text}, indent=None)


@app.command("import")
def import_(
    file: Annotated[Path, Argument(metavar="FILE", help='An export, or lines of {"url", "text"}.')],
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Store the snapshots of a file."""
    _show(deepeval_kit.import_sources(file, db=db), as_json)


@app.command()
def add(
    url: Annotated[str, Argument(metavar="URL", help="The address that the report cites.")],
    file: Annotated[Path, Argument(metavar="FILE", help="The page, saved as HTML, PDF or text.")],
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Supply a page that you can read and the fetcher cannot."""
    snapshot = deepeval_kit.add_source(url, file, db=db)
    if as_json:
        say_json(snapshot.summary())
    else:
        cut = f" ({snapshot.reason})" if snapshot.reason else ""
        say(f"Stored {counted(len(snapshot.text), 'character')} for {url}{cut}. Repeat your command to use them.")


def _show(changes: "SourceChanges", as_json: bool) -> None:
    if as_json:
        say_json(asdict(changes))
        return
    kept = f", {len(changes.kept):,} left as stored" if changes.kept else ""
    say(f"{counted(len(changes.changed), 'page')} new or changed, {len(changes.unchanged):,} unchanged{kept}.")
