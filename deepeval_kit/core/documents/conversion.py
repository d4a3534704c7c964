"""Choosing a document's reader. Each is imported when first needed, as their libraries are slow to load."""

from pathlib import Path

from deepeval_kit.core.documents.blocks import Block, UnreadableError
from deepeval_kit.core.documents.contents import drop_table_of_contents
from deepeval_kit.core.documents.markdown import write_markdown
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import limits
from deepeval_kit.core.files.text import clean_text, read_bytes, shown

# From the format that keeps the most structure to the one that keeps the least.
DOCUMENT_SUFFIXES = (".html", ".htm", ".docx", ".pdf")


def read_document(path: Path) -> str:
    """A PDF, Word or HTML file as Markdown. Raises `InputError` if it is scanned, locked, damaged or too large."""
    try:
        return clean_text(write_markdown(drop_table_of_contents(_read_blocks(path))))
    except UnreadableError as error:
        raise InputError(Problem(shown(path), error.message, error.remedy)) from None


def _read_blocks(path: Path) -> list[Block]:
    suffix = path.suffix.lower()
    if suffix == ".pdf":
        from deepeval_kit.core.documents.pdf.reader import read_pdf

        return read_pdf(read_bytes(path, limits.DOCUMENT_BYTES))
    if suffix == ".docx":
        from deepeval_kit.core.documents.word.reader import read_word

        return read_word(read_bytes(path, limits.DOCUMENT_BYTES))
    from deepeval_kit.core.documents.web.reader import read_html

    return read_html(read_bytes(path, limits.REPORT_BYTES))
