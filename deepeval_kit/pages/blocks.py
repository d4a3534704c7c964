"""Compressed JSON that a page decodes only when the reader asks for it."""

import base64
import json
import zlib


class Blocks:
    """Stores a value once, however often it is added."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def add(self, value: object) -> int:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        packed = base64.b64encode(zlib.compress(text.encode(errors="backslashreplace"))).decode()
        return self._numbers.setdefault(packed, len(self._numbers))

    def encoded(self) -> list[str]:
        return list(self._numbers)
