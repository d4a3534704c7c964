"""Keeps long texts as UTF-8 while they wait.

One curly quote makes Python store a whole text at two bytes a character, and one emoji at four. A run holds all its
reports, so that would be most of its memory.
"""

import sys
from typing import Any, TypeVar

T = TypeVar("T")


def compact_text(record: type[T]) -> type[T]:
    """For a dataclass with a field `text`, which is set and read as a `str` just as before."""
    setattr(record, "text", _CompactText())  # noqa: B010
    return record


class _CompactText:
    # The text last read, with its bytes: reading it again is free, and a record made from it shares those bytes.
    _latest = ("", b"")

    def __get__(self, record: object, owner: type) -> Any:
        if record is None:
            return self
        held = vars(record)["text"]
        if not isinstance(held, bytes):
            return held
        text, encoded = _CompactText._latest
        if held is not encoded:
            text = held.decode(errors="surrogatepass")
            _CompactText._latest = (text, held)
        return text

    def __set__(self, record: object, text: str) -> None:
        latest, encoded = _CompactText._latest
        if text is not latest:
            encoded = text.encode(errors="surrogatepass")
        vars(record)["text"] = text if text.isascii() else min(text, encoded, key=sys.getsizeof)
