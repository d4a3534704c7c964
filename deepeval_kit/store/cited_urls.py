"""Each report's cited URLs. They are kept, since parsing would be most of a repeated run's time."""

import json
from collections.abc import Callable

from deepeval_kit.core.digest import digest
from deepeval_kit.store.database import Database

_REPORTS_A_WRITE = 100


class CitedUrls:
    """`parser` names the version of `find`. Call `save` at the end; what a killed run loses is only found again."""

    def __init__(self, database: Database, parser: str, find: Callable[[str], list[str]], *, saves: bool) -> None:
        self._database = database
        self._parser = parser
        self._find = find
        self._saves = saves
        self._unsaved: dict[str, list[str]] = {}

    def of(self, report: str) -> list[str]:
        name = digest(report)
        query = "SELECT urls FROM cited_urls WHERE report_hash = ? AND parser = ?"
        if rows := self._database.read(query, [name, self._parser]):
            return list(json.loads(rows[0][0]))
        if name not in self._unsaved:
            if len(self._unsaved) >= _REPORTS_A_WRITE:
                self.save()
            self._unsaved[name] = self._find(report)
        return self._unsaved[name]

    def save(self) -> None:
        if self._unsaved and self._saves:
            with self._database.writing() as connection:
                rows = [(name, self._parser, json.dumps(urls)) for name, urls in self._unsaved.items()]
                connection.executemany("INSERT OR REPLACE INTO cited_urls VALUES (?, ?, ?)", rows)
        self._unsaved.clear()
