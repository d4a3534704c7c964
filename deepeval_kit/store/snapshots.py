"""Snapshots of cited pages, one for each page."""

import json
from collections.abc import Iterator, Sequence

from deepeval_kit.core.digest import digest
from deepeval_kit.core.source import Snapshot
from deepeval_kit.core.urls import page_key
from deepeval_kit.store.database import Database

_WITH_TEXT = """
    SELECT url, status, text, title, reason, final_url, time, origin FROM snapshots JOIN texts ON hash = text_hash
"""
_AMONG = "page IN (SELECT value FROM json_each(?))"


class Snapshots:
    """The stored sources. Judging reads only these, so a run replays exactly without fetching."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def snapshot(self, url: str) -> Snapshot:
        rows = self._database.read(f"{_WITH_TEXT} WHERE page = ?", [page_key(url)])
        return Snapshot(*rows[0]) if rows else Snapshot(url, "not_fetched", reason="the page has not been fetched")

    def state(self, urls: Sequence[str]) -> str:
        """A hash that changes whenever what is known of these pages does."""
        query = f"SELECT page, status, text_hash, reason, origin FROM snapshots WHERE {_AMONG} ORDER BY page"
        return digest(self._database.read(query, [_pages(urls)]))

    def to_fetch(self, urls: Sequence[str], wayback: bool) -> list[str]:
        """One URL for each page that is new, that may do better this time, or that the archive may yet supply."""
        unsettled = "status IN ('unreachable', 'refused') OR (status IN ('dead', 'blocked') AND tried_wayback < ?)"
        rows = self._database.read(f"SELECT page FROM snapshots WHERE NOT ({unsettled})", [wayback])
        settled = {page for (page,) in rows}
        first_urls = {page_key(url): url for url in reversed(urls)}
        return [url for page, url in reversed(first_urls.items()) if page not in settled]

    def urls(self) -> list[str]:
        return [url for (url,) in self._database.read("SELECT url FROM snapshots ORDER BY page")]

    def __iter__(self) -> Iterator[Snapshot]:
        """One at a time, since the texts may be gigabytes in all."""
        return map(self.snapshot, self.urls())

    def save(self, snapshots: Sequence[Snapshot], *, tried_wayback: bool = False) -> None:
        with self._database.writing() as connection:
            for each in snapshots:
                facts = (each.url, each.status, each.title, each.reason, each.final_url, each.time, each.origin)
                row = (page_key(each.url), *facts, self._database.keep_text(each.text), tried_wayback)
                connection.execute(f"INSERT OR REPLACE INTO snapshots VALUES (?{', ?' * (len(row) - 1)})", row)


def _pages(urls: Sequence[str]) -> str:
    return json.dumps([page_key(url) for url in urls])
