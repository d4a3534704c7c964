"""The text of a PDF."""

import io
import math
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from pypdf import PageObject, PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError

from deepeval_kit.core.source import REST_UNREAD
from deepeval_kit.sources.reading.document import MAX_CHARACTERS, Document, unreadable

_MAX_PAGES = 1000
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_BROKEN_WORD = re.compile(r"(?<=[a-z]{2})-\n(?=[a-z]{2})")
_EXPONENT = re.compile(r"[-−–+]?\d{1,3}|[-−–]")
# Scans often carry a page number or a stamp as real text.
_LEAST_LETTERS_A_PAGE = 8


def read_pdf(data: bytes) -> Document:
    try:
        reader = PdfReader(io.BytesIO(data))
        count = min(len(reader.pages), _MAX_PAGES)
    except FileNotDecryptedError:
        return unreadable("the PDF is encrypted")
    except DependencyError:
        return unreadable("the PDF is encrypted, and opening it needs the package cryptography")
    pages, size = [], 0
    for number in range(count):
        pages.append(_page_text(reader.pages[number]))
        size += len(pages[-1])
        if size > MAX_CHARACTERS:
            break
    text = "\n\n".join(filter(None, pages))
    if sum(map(str.isalpha, text)) < _LEAST_LETTERS_A_PAGE * max(len(pages), 1):
        return unreadable("the PDF has no text: it may be a scan")
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    total = len(reader.pages)
    reason = f"cut at page {len(pages):,} of {total:,}; {REST_UNREAD}" if len(pages) < total else ""
    return Document(text=_BROKEN_WORD.sub("", text), title=_title(reader), reason=reason, kind="pdf")


def _title(reader: PdfReader) -> str:
    with suppress(Exception):
        return str(reader.metadata.title or "") if reader.metadata else ""
    return ""


def _page_text(page: PageObject) -> str:
    runs = _Runs()
    try:
        text = page.extract_text(visitor_text=runs.add, visitor_operand_before=runs.note_rise)
    except MemoryError:
        raise
    except Exception:
        # One damaged page should not cost the others.
        return ""
    return runs.mark_exponents(text).strip()


class _Runs:
    """Notes small raised digits that follow a digit, which pypdf would join to it."""

    def __init__(self) -> None:
        self._runs: list[tuple[str, bool]] = []
        self._last = ("", 0.0, 0.0)
        self._rise = self._rise_of_run = 0.0

    def note_rise(self, operator: bytes, operands: Sequence[float], *_matrices: object) -> None:
        if operator == b"Ts" and operands:
            self._rise = float(operands[0])
        elif operator in (b"Tj", b"TJ"):
            self._rise_of_run = self._rise

    def add(self, text: str, page: Sequence[float], line: Sequence[float], _font: object, font_size: float) -> None:
        if not (run := text.strip()):
            return
        height = line[4] * page[1] + (line[5] + self._rise_of_run * line[3]) * page[3] + page[5]
        size = font_size * math.hypot(line[2], line[3]) * math.hypot(page[2], page[3])
        before, base_height, base_size = self._last
        raised = size < 0.9 * base_size and 0.15 * base_size < height - base_height < 0.8 * base_size
        self._runs.append((run, raised and before[-1:].isdigit() and bool(_EXPONENT.fullmatch(run))))
        self._last = run, height, size

    def mark_exponents(self, text: str) -> str:
        pieces, done, position = [], 0, 0
        for run, is_exponent in self._runs:
            if (start := text.find(run, position)) < 0:
                continue
            if is_exponent:
                pieces += [text[done:start].rstrip(), "^"]
                done = start
            position = start + len(run)
        return "".join(pieces) + text[done:]
