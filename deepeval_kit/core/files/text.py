"""A file's text, whatever saved it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import limits
from deepeval_kit.core.files.encoding import UndecodableError, decode

_SURROGATE = re.compile("[\ud800-\udfff]")
_LINE_END = re.compile("\r{1,2}\n|\r")  # Windows makes \r\r\n of a \r\n that is written in text mode.


def read_text(path: Path, max_bytes: int = limits.FILE_BYTES) -> str:
    """The text of a file in any common encoding, with `\\n` line ends and no byte-order mark."""
    try:
        return clean_text(decode(read_bytes(path, max_bytes))).lstrip("\ufeff")
    except UndecodableError as error:
        is_spreadsheet = path.suffix.lower() in (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
        form = "CSV" if is_spreadsheet else "plain text"
        raise _refusal(path, str(error), f"Save it as {form} in UTF-8.") from None


def read_bytes(path: Path, max_bytes: int) -> bytes:
    """A file's bytes, if it has no more than `max_bytes`."""
    try:
        return _read_bytes(path, max_bytes)
    except OSError as error:
        raise InputError(access_problem(path, error)) from None


@contextmanager
def within_memory(path: Path) -> Iterator[None]:
    """A file that is within the limits may still be too much for a small machine."""
    try:
        yield
    except MemoryError:
        raise _refusal(path, "there is not enough memory to read it", "Split it into smaller files.") from None


def clean_text(text: str) -> str:
    """Give `text` plain line ends, and take out the NULs and lone surrogates that break databases and requests."""
    if "\0" in text:
        text = text.replace("\0", "")
    if "\r" in text:
        text = _LINE_END.sub("\n", text)
    if not text.isascii() and _SURROGATE.search(text):
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text


def shown(path: Path) -> str:
    """A path for messages. Names that are not valid UTF-8 hold surrogates."""
    return clean_text(str(path))


def access_problem(path: Path, error: OSError) -> Problem:
    """Why the system would not open a file or folder."""
    if isinstance(error, FileNotFoundError):
        return Problem(shown(path), "there is no such file or folder", "Check the path.")
    if isinstance(error, IsADirectoryError):
        return Problem(shown(path), "this is a folder", "Name a file.")
    return Problem(shown(path), f"it cannot be read ({error.strerror})", "Check the path and its permissions.")


def _read_bytes(path: Path, max_bytes: int) -> bytes:
    if path.stat().st_size <= max_bytes:
        with path.open("rb") as file:
            data = bytearray()
            # In pieces, because a pipe or a device does not know its size.
            while len(data) <= max_bytes and (piece := file.read(limits.MEGABYTE)):
                data += piece
        if len(data) <= max_bytes:
            return bytes(data)
    message = f"the file is larger than the limit of {max_bytes / limits.MEGABYTE:g} MB"
    raise _refusal(path, message, "Check that it is the right file, or split it.")


def _refusal(path: Path, message: str, remedy: str) -> InputError:
    return InputError(Problem(shown(path), message, remedy))
