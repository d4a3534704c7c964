"""A list too long for memory, such as the steps of a very large JSON document."""

import marshal
import tempfile
import weakref
from collections.abc import Iterator
from typing import Any

_BATCH = 200


class LongList:
    """Items wait in a nameless temporary file, since the fields that explain a list may come after it."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        # Each batch is its size in the file or, where it holds another long list, the items themselves.
        self._batches: list[int | list[Any]] = []
        self._latest: list[Any] = []

    def append(self, item: Any) -> None:
        self._latest.append(item)
        if len(self._latest) == _BATCH:
            try:
                self._batches.append(self._file.write(marshal.dumps(self._latest)))
            except ValueError:
                self._batches.append(self._latest)
            self._latest = []

    def __iter__(self) -> Iterator[Any]:
        offset = 0
        for batch in self._batches:
            if isinstance(batch, int):
                self._file.seek(offset)
                offset += batch
                yield from marshal.loads(self._file.read(batch))
            else:
                yield from batch
        yield from self._latest
