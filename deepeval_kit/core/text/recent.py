"""A cache for work on whole reports, bounded by their length rather than their number."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from functools import update_wrapper
from typing import Generic, TypeVar

T = TypeVar("T")

# A run works on one and a half times as many reports as it has calls in flight. This holds 400 of 25 kB.
_CHARACTERS = 10_000_000
_TEXTS = 512


class ForRecentTexts(Generic[T]):
    """Decorates a function of one text. The latest result is kept however long its text is."""

    def __init__(self, work: Callable[[str], T], characters: int = _CHARACTERS) -> None:
        self._work = work
        self._room = characters
        self._held = 0
        self._results: OrderedDict[str, T] = OrderedDict()
        self._lock = threading.Lock()
        update_wrapper(self, work)

    def __call__(self, text: str) -> T:
        with self._lock:
            if text in self._results:
                self._results.move_to_end(text)
                return self._results[text]
        result = self._work(text)
        with self._lock:
            self._held += 0 if text in self._results else len(text)
            self._results[text] = result
            while len(self._results) > (_TEXTS if self._held <= self._room else 1):
                self._held -= len(self._results.popitem(last=False)[0])
        return result

    def cache_clear(self) -> None:
        with self._lock:
            self._results.clear()
            self._held = 0
