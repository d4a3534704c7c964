"""Makes runs on one database take turns, so that they do not both pay for the same judgements."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from deepeval_kit.core.digest import digest


@asynccontextmanager
async def turn(database: Path, notify: Callable[[str], None]) -> AsyncIterator[None]:
    """The system frees the lock if its holder is killed. SQLite keeps the data safe with or without it."""
    try:
        lock = FileLock(Path(tempfile.gettempdir(), f"deepeval-kit-{digest(str(database.resolve()))}.lock"))
        if not _try(lock):
            notify(f"Another run is using {database}. Waiting for it to finish.")
            while not _try(lock):
                await asyncio.sleep(0.2)
    except OSError:
        lock = None
    try:
        yield
    finally:
        if lock is not None:
            lock.release()


def _try(lock: FileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True
