"""PDF, Word and HTML reports as Markdown. Nothing outside the file is ever loaded."""

from deepeval_kit.core.documents.conversion import DOCUMENT_SUFFIXES, read_document

__all__ = ["DOCUMENT_SUFFIXES", "read_document"]
