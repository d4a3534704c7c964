"""Cut a source into sentences and table rows, none of them long."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from deepeval_kit.core.text.words import word_set

Span = tuple[int, int]

LONGEST = 600
"""Characters. Text with no stops in it is cut at this length."""

_LINE = re.compile(r"\S[^\n]*")
_STOP = re.compile(r"[.!?][\"'”’)*]{0,3}(?:\[\d{1,3}\]){0,9}(?=\s+[^\sa-z])|[。！？；][”’）」]{0,2}")
_LAST_WORD = re.compile(r"[A-Za-z]+$")
_ABBREVIATIONS = word_set(
    "mr mrs ms dr prof st mt jr sr gen gov sen rep lt col rev inc co corp ltd no vs fig al approx est "
    "jan feb mar apr jun jul aug sep sept oct nov dec"
)
_RULE = re.compile(r"[|:\s-]*+")
_NOT_PROSE = re.compile(r"[#|>]|[-*+•] |\d{1,3}[.)] ")
_CONTINUES = re.compile(r"[a-z\d($\u3400-\u9fff]")
_WRAPPED_WIDTH = 45


@dataclass(frozen=True, slots=True)
class Sentence:
    """A span of the source. For a table row, `header` is the index of its table's first row."""

    start: int
    end: int
    header: int | None = None


def split_sentences(text: str) -> list[Sentence]:
    """The sentences of Markdown or PDF text, in order."""
    sentences: list[Sentence] = []
    header: int | None = None
    previous_end = 0
    for start, end in _paragraphs(text):
        is_row = _is_row(text[start:end])
        if not is_row or text.count("\n", previous_end, start) > 1:
            header = None
        previous_end = end
        if _RULE.fullmatch(text, start, end):
            continue
        first = len(sentences)
        for span in [(start, end)] if is_row else _between_stops(text, start, end):
            sentences.extend(Sentence(*piece, header) for piece in _pieces(text, *span))
        if is_row and header is None:
            header = first
    return sentences


def _is_row(line: str) -> bool:
    return line.count("|") >= 2 and (line.startswith("|") or line.endswith("|"))


def _paragraphs(text: str) -> Iterator[Span]:
    """Lines, joined where a PDF's margin has broken a sentence."""
    start = end = 0
    is_open = False
    for match in _LINE.finditer(text):
        line = match[0].rstrip()
        continues = is_open and text.count("\n", end, match.start()) == 1 and not _NOT_PROSE.match(line)
        if not (continues and (_CONTINUES.match(line) or text[end - 1] == "," or _ends_in_small_word(text, end))):
            if end:
                yield start, end
            start = match.start()
        end = match.start() + len(line)
        is_open = (
            len(line.encode(errors="replace")) >= _WRAPPED_WIDTH and line[-1] not in ".!?。！？|" and line[0] != "#"
        )
    if end:
        yield start, end


def _ends_in_small_word(text: str, end: int) -> bool:
    word = _LAST_WORD.search(text[max(0, end - 6) : end])
    return word is not None and len(word[0]) <= 4 and word[0].islower()


def _between_stops(text: str, start: int, end: int) -> Iterator[Span]:
    for stop in _STOP.finditer(text, start, end):
        word = _LAST_WORD.search(text[max(start, stop.start() - 8) : stop.start()])
        if stop[0][0] == "." and word and (len(word[0]) == 1 or word[0].lower() in _ABBREVIATIONS):
            continue
        yield start, stop.end()
        start = stop.end()
    yield start, end


def _pieces(text: str, start: int, end: int) -> Iterator[Span]:
    while start < end:
        cut = end
        if end - start > LONGEST:
            low, high = start + LONGEST // 2, start + LONGEST
            cut = next(
                (place + 1 for mark in ("; ", ", ", "，", " ") if (place := text.rfind(mark, low, high)) > 0), high
            )
        piece = text[start:cut]
        if stripped := piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            yield first, first + len(stripped)
        start = cut
