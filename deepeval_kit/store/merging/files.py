"""Copies whole databases: an input to the scratch folder, and the merged file to its place."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from deepeval_kit.core.errors import StoreError
from deepeval_kit.store.database import Database

_SECONDS_TO_WAIT_FOR_A_WRITER = 120
_REMEDY = "Check that it is whole, that no program has it locked and that the disk has room. Nothing was merged."


def copy_up_to_date(source: Path, copy: Path) -> None:
    """The source is only read. Its copy gets the current schema."""
    copy.unlink(missing_ok=True)
    with _explained(source), _connected(source, "ro") as original, closing(sqlite3.connect(copy)) as scratch:
        # A backup would wait for a lock without end; a read gives up.
        original.execute("BEGIN")
        original.execute("SELECT 1 FROM sqlite_master").fetchall()
        original.backup(scratch)
        if scratch.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("the file is damaged")
    try:
        with Database(copy):
            pass
    except StoreError as error:
        raise StoreError(str(error).replace(str(copy), str(source))) from error


@contextmanager
def replacing(target: Path, merged: Path) -> Iterator[None]:
    """Once the block has written `merged`, it becomes `target` in one step, unless another program wrote there."""
    changed = StoreError(f"{target}: another program wrote to it meanwhile. Repeat the command. Nothing was merged.")
    if not target.exists():
        yield
        if target.exists():
            raise changed
        merged.rename(target.resolve())
        return
    # A rename would leave programs that have the file open writing to the old one.
    with _explained(target), _connected(target, "rw") as connection:
        before = connection.execute("PRAGMA data_version").fetchall()
        yield
        # In this mode the lock outlasts the transaction, so nothing can come between the check and the backup.
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("BEGIN EXCLUSIVE")
        connection.execute("COMMIT")
        if connection.execute("PRAGMA data_version").fetchall() != before:
            raise changed
        with closing(sqlite3.connect(merged)) as finished:
            finished.backup(connection)


def _connected(path: Path, mode: str) -> closing[sqlite3.Connection]:
    address = f"{path.resolve().as_uri()}?mode={mode}"
    return closing(sqlite3.connect(address, uri=True, timeout=_SECONDS_TO_WAIT_FOR_A_WRITER, isolation_level=None))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_ROLLBACK":
            raise StoreError(
                f"{path}: a run was killed while writing it. Open it once, as with `deepeval-kit export --db`."
            ) from error
        raise StoreError(f"{path}: {error}. {_REMEDY}") from error
