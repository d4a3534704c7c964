"""Bytes from the web to text, allowing for labels that are missing or wrong."""

import codecs
import re
from contextlib import suppress

import charset_normalizer

from deepeval_kit.core.files.encoding import UndecodableError, decode

_IN_HEADER = re.compile(r"charset\s*=\s*[\"']?([\w.:-]+)")
_IN_PAGE = re.compile(rb"<(?:meta[^<>]{0,200}?charset|\?xml[^<>]{0,50}?encoding)\s*=\s*[\"']?\s*([\w.:-]+)", re.I)
_HEAD_BYTES = 65_536
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# Browsers read these labels as the wider encodings, and pages rely on it.
_WIDER = {
    "ascii": "cp1252", "iso8859-1": "cp1252", "iso8859-9": "cp1254", "gb2312": "gb18030", "gbk": "gb18030",
    "big5": "big5hkscs", "shift_jis": "cp932", "euc_kr": "cp949",
}  # fmt: skip
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def decode_body(data: bytes, content_type: str) -> str:
    """Raises `UndecodableError` for what is not text."""
    sample = data[:4096]
    if data.startswith(_MARKS) or len(_CONTROL.findall(sample)) > len(sample) / 50 or data.startswith(b"{\\rtf"):
        return decode(data).removeprefix("\ufeff")
    declared = _declared(data, content_type)
    # Text in another encoding is hardly ever valid UTF-8, whereas wrong labels are common.
    if not data.isascii():
        with suppress(UnicodeDecodeError):
            return data.decode()
    for encoding in declared:
        with suppress(LookupError, UnicodeError):
            text = data.decode(encoding, "replace")
            if text.count("\ufffd") <= (len(text) - len(text.encode("ascii", "ignore"))) / 10:
                return text
    try:
        return decode(data)
    except UndecodableError:
        if (guess := charset_normalizer.from_bytes(data).best()) is None:
            raise
        return str(guess)


def _declared(data: bytes, content_type: str) -> list[str]:
    labels = _IN_HEADER.findall(content_type)
    if in_page := _IN_PAGE.search(data[:_HEAD_BYTES]):
        labels.append(in_page[1].decode())
    encodings = []
    for label in labels:
        with suppress(LookupError):
            name = codecs.lookup(label.lower().removeprefix("x-")).name
            if not name.startswith(("utf-16", "utf-32", "utf-7")):
                encodings.append(_WIDER.get(name, name))
    # Servers say Latin-1 by default, and it fits any bytes, so any other label goes first.
    return sorted(encodings, key=lambda name: name == "cp1252")
