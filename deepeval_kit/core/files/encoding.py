"""Bytes to text: the Unicode encodings, and the signs that a file is not text at all."""

import codecs
import re
from contextlib import suppress

from deepeval_kit.core.files.code_pages import decode_code_page

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_SIGNATURES = {
    b"%PDF-": "a PDF document",
    b"PK\x03\x04": "a Word, Excel or ZIP file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"{\\rtf": "a rich-text document",
    b"\x1f\x8b": "a gzip archive",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"SQLite format 3\0": "a database",
}
_SAMPLE = 65_536
# Tabs, line ends, form feeds and the escape of terminal colours all occur in text.
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# Other encodings form UTF-8 sequences by chance, but hardly ever these.
_SURELY_UTF8 = re.compile("^\ufeff|[–—‘’“”€]|[A-Za-z][À-ÿ]")
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")


class UndecodableError(ValueError):
    """The bytes are not text, or their encoding cannot be told."""


def decode(data: bytes) -> str:
    """Decode a text file's bytes."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise UndecodableError(f"this is {kind}, not plain text")
    marked = next((encoding for mark, encoding in _MARKS.items() if data.startswith(mark)), None)
    text = data.decode(marked, "replace") if marked else _decode_unmarked(data)
    if _is_binary(text):
        raise UndecodableError("this is binary data, not text")
    # Ctrl-Z ends files that DOS tools wrote.
    return text.removesuffix("\x1a")


def _decode_unmarked(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        text = data.decode()
        if not _is_binary(text):
            return text
    if (wide := _decode_wide(data)) is not None:
        return wide
    if _is_binary(raw := data[:_SAMPLE].decode("latin-1")):
        return raw
    decoded = _decode_damaged_utf8(data) or decode_code_page(data)
    if decoded is None:
        raise UndecodableError("the text is not UTF-8, and its encoding cannot be told with confidence")
    return decoded


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE]
    return len(_CONTROL.findall(sample)) > len(sample) / 50


def _decode_wide(data: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark. The right byte order shows the most ASCII, if only spaces and line ends."""
    if b"\0" not in data:
        return None
    readings = []
    for encoding in _MARKS.values():
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            sample = "".join(text[:_SAMPLE].split())
            if not _is_binary(text) and sum(not letter.isprintable() for letter in sample) <= len(sample) / 50:
                readings.append(text)
    return max(readings, key=lambda text: len(text[:_SAMPLE].encode("ascii", "ignore")), default=None)


def _decode_damaged_utf8(data: bytes) -> str | None:
    """UTF-8 that was cut short, or into which a few Windows-1252 characters were pasted."""
    text = data.decode("utf-8", "surrogateescape")
    sound = _STRAY_BYTES.sub("", text)
    stray_bytes = len(text) - len(sound)
    sound_characters = len(sound) - len(sound.encode("ascii", "ignore"))
    if sound_characters < 3 * stray_bytes and len(_SURELY_UTF8.findall(text)) <= sound_characters / 4:
        return None
    return _STRAY_BYTES.sub(_mend, text)


def _mend(stray: re.Match[str]) -> str:
    data = stray[0].encode("utf-8", "surrogateescape")
    cut_short = stray.end() == len(stray.string)
    return "\ufffd" if cut_short or len(data) > 2 else data.decode("cp1252", "replace")
