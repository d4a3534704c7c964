"""A sentence as the checkers see it: its plain text, words and figures."""

import re
import unicodedata
from dataclasses import dataclass

from deepeval_kit.core.text.figures import LABEL, Figure, find_figures
from deepeval_kit.core.text.folding import HIDDEN, fold, hide_markup
from deepeval_kit.judges.support.synonyms import MONTHS, comparable_words

_MARKER = re.compile(r"\[\^?\d{1,3}(?:\s?[,;-]\s?\d{1,3}){0,30}+\]|https?://[^\s<>()|\u3000-\u9fff]{1,2000}+")
_MARKUP = re.compile(r"[]<&*`\\\u00ad\u200b-\u200d\u2060\ufeff]")
"""Most sentences have none of these, and are read much faster for skipping the full search."""
_BULLET = re.compile(r"^\s*(?:#{1,6}|[-+•>]|\d{1,2}[.)]) ")
_BROKEN_WORD = re.compile(r"-(?<=[a-z]{2}-)\r?\n(?=[a-z]{2})|\s(?<=[\u3400-\u9fff]\s)\s*+(?=[\u3400-\u9fff])")
_ACCENTED = re.compile("[À-ɏḀ-ỿ]")
_LIGATURE = re.compile("[ﬀ-ﬆ]")
_ISO_DATE = re.compile(r"(?<!\d)(?:19|20)\d\d[-/](0?[1-9]|1[0-2])[-/]([0-3]?\d)(?!\d)")


@dataclass(frozen=True, slots=True)
class Reading:
    """`figures` are located in `text`, which has no markup, citation markers or accents."""

    text: str
    words: tuple[str, ...]
    figures: tuple[Figure, ...]

    def written(self, figure: Figure) -> str:
        return self.text[figure.start : figure.end]


def read(text: str) -> Reading:
    plain = plain_text(text)
    words, figures = comparable_words(plain), find_figures(plain)
    for date in _ISO_DATE.finditer(plain) if figures else ():
        # Written out, so that 2024-03-05 bears out both 5 March and 3月5日.
        words += comparable_words(MONTHS[int(date[1]) - 1])
        figures += [Figure(*date.span(), int(part), int(part), LABEL) for part in date.groups()]
    return Reading(plain, tuple(words), tuple(figures))


def plain_text(text: str) -> str:
    text = _MARKER.sub("", fold(hide_markup(text) if _MARKUP.search(text) else text).replace(HIDDEN, ""))
    text = _BROKEN_WORD.sub("", _BULLET.sub("", text))
    if not text.isascii():
        text = _ACCENTED.sub(lambda match: unicodedata.normalize("NFD", match[0])[0], text)
        text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    return " ".join(text.replace("[", "").replace("]", "").split())
