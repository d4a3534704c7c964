"""The texts of a page, each rendered once, and the places of quotes in them."""

import re
from dataclasses import dataclass
from functools import cached_property
from html import unescape

from deepeval_kit.core.text.quotes import locate
from deepeval_kit.pages.markdown import language_of, render_markdown

Span = tuple[int, int]

_TAG = re.compile(r"<[^>]*>")
_LIST_NUMBER = re.compile(r"^[\s>]*\d{1,3}[.)]\s")
_DISTINCTIVE_LENGTH = 12


@dataclass(frozen=True)
class Text:
    """`number` is the text's place in the page's list."""

    number: int
    html: str
    language: str

    def find(self, quote: str) -> list[Span]:
        """Where a quote from the Markdown is in the element's `textContent`, in UTF-16 units. Empty if nowhere."""
        spans = self._find_from(0, quote) or self._find_lines(quote)
        return [(self._in_utf16(start), self._in_utf16(end)) for start, end in spans]

    @cached_property
    def _visible(self) -> str:
        return unescape(_TAG.sub("", self.html))

    def _find_from(self, offset: int, quote: str) -> list[Span]:
        found = locate(quote, self._visible[offset:])
        return [] if found.start is None or found.end is None else [(offset + found.start, offset + found.end)]

    def _find_lines(self, quote: str) -> list[Span]:
        """A browser draws the numbers of a list itself, so a quote that includes them is found line by line."""
        spans: list[Span] = []
        for line in quote.splitlines():
            words = _LIST_NUMBER.sub("", line).strip()
            if spans or len(words) >= min(_DISTINCTIVE_LENGTH, len(quote) // 2):
                spans += self._find_from(spans[-1][1] if spans else 0, words)
        return spans

    def _in_utf16(self, offset: int) -> int:
        return len(self._visible[:offset].encode("utf-16-le", "surrogatepass")) // 2


class Texts:
    """Stores a text once, however many parts of the page show it."""

    def __init__(self) -> None:
        self._by_markdown: dict[str, Text] = {}

    def add(self, markdown: str) -> Text:
        if markdown not in self._by_markdown:
            text = Text(len(self._by_markdown), render_markdown(markdown), language_of(markdown))
            self._by_markdown[markdown] = text
        return self._by_markdown[markdown]

    def as_json(self) -> list[dict[str, str]]:
        return [{"html": text.html, "language": text.language} for text in self._by_markdown.values()]
