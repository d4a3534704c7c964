"""The `sources` jobs: list, refresh, export, import and supply the snapshots of cited pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.snapshot_files import read_snapshots, web_address_problem
from deepeval_kit.core.source import Snapshot
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.fetching import fetch_pages
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.settings import PathName, database_path, read_settings
from deepeval_kit.store.attempts import date_for_run
from deepeval_kit.store.database import Database
from deepeval_kit.store.snapshots import Snapshots


@dataclass(frozen=True)
class SourceChanges:
    """The URLs that were stored, those that already stood so, and those left because a better snapshot is stored."""

    changed: tuple[str, ...]
    unchanged: tuple[str, ...]
    kept: tuple[str, ...] = ()


def export_sources(db: PathName | None = None) -> Iterator[Snapshot]:
    """Every stored snapshot, with its text."""
    with Database(database_path(db), create=False) as database:
        yield from Snapshots(database)


def import_sources(file: PathName, *, db: PathName | None = None) -> SourceChanges:
    """Store the snapshots of a file. They replace stored ones, except that a failure never replaces a page's text."""
    incoming = read_snapshots(Path(file))
    with Database(database_path(db)) as database:
        snapshots = Snapshots(database)
        changed: list[Snapshot] = []
        unchanged: list[Snapshot] = []
        kept: list[Snapshot] = []
        for new in incoming:
            old = snapshots.snapshot(new.url)
            (kept if old.text and not new.text else unchanged if _same(old, new) else changed).append(new)
        snapshots.save(changed)
    return SourceChanges(*(tuple(snapshot.url for snapshot in group) for group in (changed, unchanged, kept)))


def add_source(url: str, file: PathName, *, db: PathName | None = None) -> Snapshot:
    """Supply a page that you can read and the fetcher cannot, saved as HTML, PDF or text."""
    from deepeval_kit.sources import read_source_file

    if problem := web_address_problem(url):
        raise InputError(Problem("URL", *problem))
    snapshot = read_source_file(Path(file), url)
    with Database(database_path(db)) as database:
        Snapshots(database).save([snapshot])
    return snapshot


def refresh_sources(
    urls: Sequence[str] = (),
    *,
    statuses: Sequence[str] = (),
    db: PathName | None = None,
    allow_hosts: Sequence[str] | None = None,
    wayback: bool | None = None,
    progress: Progress | None = None,
) -> SourceChanges:
    """Fetch pages again: those named, or else all that the user did not supply; narrowed to `statuses`, if given."""
    progress = progress or Progress()
    settings = read_settings(None, {"db": db, "allow_hosts": allow_hosts, "wayback": wayback}, progress)

    async def refresh() -> SourceChanges:
        with Database(settings.db, create=False) as database:
            snapshots = Snapshots(database)
            chosen = map(snapshots.snapshot, urls) if urls else (each for each in snapshots if each.origin != "user")
            before = {each.url: (each.status, each.hash) for each in chosen if not statuses or each.status in statuses}
            as_of = date_for_run(database, settings.as_of)
            kept = (await fetch_pages(list(before), snapshots, settings, as_of, progress)).kept
            after = {url: (each.status, each.hash) for url in before for each in [snapshots.snapshot(url)]}
        changed = tuple(url for url in before if before[url] != after[url])
        accounted_for = {*changed, *kept}
        return SourceChanges(changed, tuple(url for url in before if url not in accounted_for), tuple(kept))

    return run_to_end(refresh())


def _same(old: Snapshot, new: Snapshot) -> bool:
    return (old.status, old.text, old.reason) == (new.status, new.text, new.reason)
