"""Brings the stored snapshots of cited pages up to date."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from deepeval_kit.core.source import Snapshot
from deepeval_kit.core.urls import page_key
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.settings import Settings
from deepeval_kit.run.workplace import HERE, Workplace
from deepeval_kit.store.snapshots import Snapshots

NETWORK_DOWN = (
    "No cited site could be reached, so this machine's network may be down. That is no evidence of dead links: "
    "the pages count as unchecked, and are tried again when the command is repeated."
)
_SAYS_NOTHING_OF_THE_PAGE = ("unreachable", "refused")


class Fetched(NamedTuple):
    """Notes for the user, and the URLs that could not be reached and keep an earlier snapshot."""

    notes: list[str]
    kept: list[str]


async def fetch_missing(
    urls: Sequence[str],
    snapshots: Snapshots,
    settings: Settings,
    as_of: date,
    progress: Progress,
    place: Workplace = HERE,
) -> list[str]:
    """Fetch, if the settings allow it, what is not yet known. Returns notes for the user."""
    due = snapshots.to_fetch(urls, settings.wayback) if settings.fetch else []
    return (await fetch_pages(due, snapshots, settings, as_of, progress, place)).notes if due else []


async def fetch_pages(
    urls: Sequence[str],
    snapshots: Snapshots,
    settings: Settings,
    as_of: date,
    progress: Progress,
    place: Workplace = HERE,
) -> Fetched:
    from deepeval_kit.sources import fetch_all
    from deepeval_kit.sources.settings import FetchSettings

    total, done, refused = len(set(map(page_key, urls))), 0, 0
    kept: list[str] = []

    def store(snapshot: Snapshot) -> None:
        nonlocal done, refused
        earlier = snapshots.snapshot(snapshot.url).status
        # Failing to get through must not erase what an earlier fetch found.
        if snapshot.status in _SAYS_NOTHING_OF_THE_PAGE and earlier not in ("not_fetched", *_SAYS_NOTHING_OF_THE_PAGE):
            kept.append(snapshot.url)
        else:
            snapshots.save([snapshot], tried_wayback=settings.wayback)
        done, refused = done + 1, refused + (snapshot.status == "refused")
        progress.fetched(done, total)

    progress.fetched(0, total)
    fetch_settings = FetchSettings(allow_hosts=settings.allow_hosts, wayback=settings.wayback, as_of=as_of)
    outcome = await fetch_all(urls, fetch_settings, store, tools=place.fetch_tools(fetch_settings))
    notes = [
        NETWORK_DOWN if outcome.network_down else "",
        f"Addresses refused as private or not on the web: {refused}. --allow-host admits a host." if refused else "",
        f"Pages that could not be reached and keep their earlier snapshot: {len(kept)}." if kept else "",
    ]
    for note in filter(None, notes):
        progress.note(note)
    return Fetched(list(filter(None, notes)), kept)


class Foreseen:
    """For a dry run: the stored pages, and a page of typical length in place of each that would be fetched."""

    def __init__(self, snapshots: Snapshots, unfetched: Sequence[str]) -> None:
        self._snapshots = snapshots
        self._unfetched = set(map(page_key, unfetched))

    def snapshot(self, url: str) -> Snapshot:
        if page_key(url) in self._unfetched:
            return Snapshot(url, "ok", f"{page_key(url)}\n" + "Words of a page. " * 600)
        return self._snapshots.snapshot(url)
