"""What a font's codes mean, and how wide they are. The one place that uses more than pypdf's public interface."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from pypdf.generic._font import Font as FontResource

_BOLD = re.compile(r"bold|black|heavy|demi|-medi(?!um)|cmbx", re.IGNORECASE)
_MONOSPACED = re.compile(r"mono(?!type)|courier|consol|menlo|monaco|code|cmtt", re.IGNORECASE)
# Ligatures, and the radicals that some exporters give in place of the Chinese characters that look like them.
_LOOKALIKE = re.compile("[\ufb00-\ufb06\u2f00-\u2fd5]")


class Font:
    def __init__(self, dictionary: Any) -> None:
        self._font = FontResource.from_font_resource(dictionary)
        self._known: dict[str, tuple[str, float, bool]] = {}
        self.bold = bool(_BOLD.search(self._font.name))
        self.is_monospaced = bool(_MONOSPACED.search(self._font.name))

    def read(self, shown: bytes) -> Iterator[tuple[str, float, bool]]:
        """For each glyph: its text, its width in ems, and whether word spacing follows it."""
        for code in self._font.decode(shown):
            if code not in self._known:
                self._known[code] = self._glyph(code)
            yield self._known[code]

    def _glyph(self, code: str) -> tuple[str, float, bool]:
        text = "".join(self._font.get_unicode_characters(code)).replace("\u200b", " ")
        text = _LOOKALIKE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        is_spaced = bool(self._font.get_spacing(code, character_spacing=0, word_spacing=1))
        return text, self._font.get_text_width(code) / 1000, is_spaced
