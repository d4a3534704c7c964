"""A file's text piece by piece, for files that need not fit in memory."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.encoding import UndecodableError, decode
from deepeval_kit.core.files.text import access_problem, shown

_HEAD = 4096
# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")


def read_pieces(path: Path, size: int) -> Iterator[str]:
    """Text in any Unicode encoding, with marks and line ends as they are. Stray bytes are read as Windows-1252."""
    try:
        with path.open("rb") as file:
            data = file.read(_HEAD)
            encoding = _encoding(data, path)
            decoder = codecs.getincrementaldecoder(encoding)("strict" if encoding == "utf-8" else "replace")
            while data:
                try:
                    text = decoder.decode(data)
                except UnicodeDecodeError:
                    decoder.errors = "surrogateescape"
                    text = _STRAY_BYTES.sub(lambda stray: _western(stray[0]), decoder.decode(data))
                    decoder.errors = "strict"
                yield text
                data = file.read(size)
    except OSError as error:
        raise InputError(access_problem(path, error)) from None


def _encoding(head: bytes, path: Path) -> str:
    for encoding in _WIDE:
        if head.startswith("\ufeff".encode(encoding)):
            return encoding
    if b"\0" in head[:4]:
        for encoding in _WIDE:
            if (start := head[:8].decode(encoding, "replace")).isascii() and "\0" not in start:
                return encoding
    try:
        # Only the signs of a binary file are wanted here: a head cut anywhere says little about a code page.
        decode(head.rstrip(b"\0"))
    except UndecodableError as error:
        if str(error).startswith("this is"):
            raise InputError(Problem(shown(path), str(error), "Unpack it, or save it as text in UTF-8.")) from None
    return "utf-8"


def _western(stray: str) -> str:
    return stray.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
