"""Temporary files for a job's input and results, which can be too large to hold in memory."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from deepeval_kit.core.errors import StoreError


@contextmanager
def scratch_file() -> Iterator[IO[bytes]]:
    """The system removes it even if the process is killed."""
    with disk_faults_explained():
        file = tempfile.TemporaryFile()  # noqa: SIM115
    try:
        yield file
    finally:
        # On a full disk, closing fails again, which would hide the explained failure.
        with suppress(OSError):
            file.close()


@contextmanager
def disk_faults_explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(
            f"A batch job's temporary file: {error}. Free some space, or set TMPDIR, and repeat the command."
        ) from error
