"""A sentence as the checkers see it: its plain text, words and figures."""

import re
import unicodedata
from dataclasses import dataclass

from deepeval_kit.core.text.figures import Figure, find_figures
from deepeval_kit.core.text.folding import HIDDEN, fold, hide_markup
from deepeval_kit.core.text.words import content_words

_MARKER = re.compile(r"\[\^?\d{1,3}(?:\s?[,;-]\s?\d{1,3}){0,30}+\]|https?://[^\s<>()|\u3000-\u9fff]{1,2000}+")
_ACCENTED = re.compile("[À-ɏḀ-ỿ]")


@dataclass(frozen=True, slots=True)
class Reading:
    """`figures` are located in `text`, which has no markup, citation markers or accents."""

    text: str
    words: tuple[str, ...]
    figures: tuple[Figure, ...]


def read(text: str) -> Reading:
    plain = plain_text(text)
    return Reading(plain, tuple(content_words(plain)), tuple(find_figures(plain)))


def plain_text(text: str) -> str:
    text = _MARKER.sub("", fold(hide_markup(text)).replace(HIDDEN, ""))
    text = _ACCENTED.sub(lambda match: unicodedata.normalize("NFD", match[0])[0], text)
    return " ".join(text.replace("[", "").replace("]", "").split())
