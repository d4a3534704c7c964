"""Opens the file, brings its schema up to date, and turns SQLite's failures into plain words."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import StoreError
from deepeval_kit.store.schema import APPLICATION_ID, MIGRATIONS

_SECONDS_TO_WAIT_FOR_A_WRITER = 120
_KEPT = "Everything finished so far is saved."
_REMEDIES = {
    sqlite3.SQLITE_FULL: f"Free some disk space and repeat the command. {_KEPT}",
    sqlite3.SQLITE_IOERR: f"The disk may be full. Free some space and repeat the command. {_KEPT}",
    sqlite3.SQLITE_BUSY: f"Another program has it locked. Close that and repeat the command. {_KEPT}",
    sqlite3.SQLITE_NOTADB: "It was left as it is. Name another file with --db.",
    sqlite3.SQLITE_CORRUPT: "Restore a copy, or salvage it with the sqlite3 shell's .recover command.",
}


class Database:
    """One connection. It uses SQLite's rollback journal, not WAL, so the one file holds every finished write."""

    def __init__(self, path: Path | None, *, create: bool = True) -> None:
        """With no path, the database lives in memory."""
        self.path = path
        if path is not None and not create and not path.is_file():
            raise StoreError(f"{path}: there is no such database. Name the file that `score` wrote with --db.")
        with self._explained():
            if path is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                path or ":memory:", timeout=_SECONDS_TO_WAIT_FOR_A_WRITER, isolation_level=None
            )
        try:
            self._migrate()
        except BaseException:
            self._connection.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """All rows at once: a half-read cursor would lock out writers."""
        with self._explained():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction: all of it is stored, or none. Inside another, it is part of that one."""
        if self._connection.in_transaction:
            yield self._connection
            return
        with self._explained(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield self._connection

    def keep_text(self, text: str) -> str:
        """Store a text once, within `writing`, and return its hash."""
        name = digest(text)
        self._connection.execute("INSERT OR IGNORE INTO texts VALUES (?, ?)", (name, text))
        return name

    def _migrate(self) -> None:
        if self._version() == len(MIGRATIONS):
            return
        with self.writing() as connection:
            # Another process may have got here first.
            for migration in MIGRATIONS[self._version() :]:
                for statement in migration.split(";"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _version(self) -> int:
        [(owner, version, tables)] = self.read(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        if owner != APPLICATION_ID and (tables or owner or version):
            raise StoreError(f"{self.path}: this is another program's database. Name another file with --db.")
        if version > len(MIGRATIONS):
            raise StoreError(f"{self.path}: a newer deepeval-kit wrote this database. Upgrade to open it.")
        return int(version)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise
        except (sqlite3.DatabaseError, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            remedy = _REMEDIES.get(
                code, "Check that it is a file in a folder you can write to, or name another with --db."
            )
            raise StoreError(f"{self.path}: {error}. {remedy}") from error
