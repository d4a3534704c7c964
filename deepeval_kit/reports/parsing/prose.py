"""A block's text with its markup blanked out, character for character, so that offsets still hold."""

import html
import re

from deepeval_kit.reports.parsing.inline import Span, scan

MARKUP, CITED, OPAQUE = "\x00", "\x01", "\x02"

_ENTITY_NAME = re.compile(r'\w*entity\ue202\["[^"]*", ?"([^"]*)"|url\ue202([^\ue202]*)')
_QUOTE_PREFIX = re.compile(r"\n[ \t]*+(?:> ?)++")
_MARKERS = r"\x01(?:[\s,;，；、]*+\x01)*+"
_BRACKETED_MARKERS = re.compile(
    r"[(（\[] ?(?:(?:see(?: also)?|e\.g\.|cf\.|sources?|via|from|(?:资料|数据)?来源|参见|参考|见)[:：,]? ?)?"
    rf"{_MARKERS} ?[)）\]]",
    re.IGNORECASE,
)
_MARKERS_BEFORE_PUNCTUATION = re.compile(rf" ?{_MARKERS}(?: ?(?=[.,;:!?)。，；：！？、）]))?")
_ATTRIBUTION = re.compile(
    rf"^(?:(?:According to|As (?:shown|noted|reported|described) (?:in|by)|Per|In) |根?据 ?){_MARKERS} ?[,，] ?(.)"
)
_MARKER_RUN = re.compile("\x01++(?:[-–—‑~～]\x01++)*+")
_SECOND_STOP = re.compile(r"([.?!。？！][\"”]?) ?\x01[.。]$")
_PLACEHOLDER = re.compile("[\x00-\x02]")
_HTML_ENTITY = re.compile(r"&(?:[a-z]{2,8}|#\d{1,6}|#x[0-9a-fA-F]{1,5});")
_WRAPPED_CHINESE = re.compile(r"(?<=[\u3001-\u9fff，；：])\n(?=[\u4e00-\u9fff])")


class Prose:
    """Two views of `text[start:end]`, each as long as the original.

    In both, markup becomes MARKUP and citation markers become CITED. In `shape` code, formulas, addresses and link
    titles also become OPAQUE, so that nothing inside them is taken for a full stop or a citation.
    """

    def __init__(self, text: str, start: int, end: int, *, nested: bool = False) -> None:
        self.start = start
        self.spans = scan(text, start, end)
        self._words = list(_PLACEHOLDER.sub(" ", text[start:end]))
        self._shape = self._words.copy()
        for prefix in _QUOTE_PREFIX.finditer(text, start, end):
            self._fill(prefix.start() + 1, prefix.end(), MARKUP)
        for span in self.spans:
            self._blank(text, span, nested)

    @property
    def shape(self) -> str:
        return "".join(self._shape)

    def mark_cited(self, start: int, end: int) -> None:
        self._fill(start, end, CITED)

    def keep_only(self, start: int, end: int, kept: int, length: int) -> None:
        """Treat a stretch as markup, but for `length` characters from `kept`."""
        self._fill(start, kept, MARKUP)
        self._fill(kept + length, end, MARKUP)

    def read(self, start: int, end: int) -> str:
        """The words between two offsets of the report."""
        words = "".join(self._words[start - self.start : end - self.start]).replace(MARKUP, "")
        words = " ".join((_WRAPPED_CHINESE.sub("", words) if "\n" in words else words).split())
        if CITED in words:
            words = _BRACKETED_MARKERS.sub(CITED, _MARKER_RUN.sub(CITED, words))
            words = _ATTRIBUTION.sub(lambda rest: rest[1].upper(), words)
            words = _SECOND_STOP.sub(r"\1", words)
            words = " ".join(_MARKERS_BEFORE_PUNCTUATION.sub(_close_gap, words).split())
        return _HTML_ENTITY.sub(lambda entity: html.unescape(entity[0]), words)

    def _blank(self, text: str, span: Span, nested: bool) -> None:
        first, last = span.inner
        if span.kind == "brackets":
            if text[span.start] == "\\":
                self._fill(span.start, span.start + 1, MARKUP)
            elif text.endswith("†embed_image", first, last):
                self._fill(span.start, span.end, MARKUP)
            return
        if span.kind == "token":
            name = _ENTITY_NAME.match(text, first, last)
            first, last = name.span(name.lastindex or 0) if name else (span.end, span.end)
        self._fill(span.start, first, MARKUP)
        self._fill(last, span.end, MARKUP)
        if span.kind == "superscript":
            self._words[first - 1 - self.start] = "^"
        elif text.startswith(("<br", "</td", "</th", "</li", "</p"), span.start):
            self._fill(span.start, span.start + 1, " ")
        elif span.kind == "link" and not nested:
            self._words[first - self.start : last - self.start] = Prose(text, first, last, nested=True)._words
        if span.kind != "markup":
            self._shape[first - self.start : last - self.start] = OPAQUE * (last - first)

    def _fill(self, start: int, end: int, character: str) -> None:
        where = slice(start - self.start, end - self.start)
        self._words[where] = self._shape[where] = character * (end - start)


def _close_gap(markers: re.Match[str]) -> str:
    before = markers.string[markers.start() - 1 : markers.start()]
    after = markers.string[markers.end() : markers.end() + 1]
    return " " if before.isascii() and after.isascii() and after.isalnum() else ""
