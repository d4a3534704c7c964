"""A source that the user saved from a page that we cannot read."""

import mimetypes
from contextlib import closing
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import limits
from deepeval_kit.core.files.text import read_bytes
from deepeval_kit.core.source import Snapshot
from deepeval_kit.sources.reading.process import ReaderProcess
from deepeval_kit.sources.settings import FetchSettings
from deepeval_kit.sources.snapshots import snapshot_of_text


def read_source_file(path: Path, url: str) -> Snapshot:
    """Read an HTML, PDF, text, Markdown or JSON file as the text of `url`. Raises `InputError` if it has no text.

    The user vouches for the file, so it is not screened for paywalls or error pages.
    """
    data = read_bytes(path, limits.DOCUMENT_BYTES)
    content_type = "text/markdown" if path.suffix.lower() == ".md" else mimetypes.guess_type(path.name)[0] or ""
    with closing(ReaderProcess(FetchSettings())) as reader:
        document = reader.read(data, content_type, screen=False)
    if document.status != "ok":
        remedy = "Copy the page's text into a .txt file, and give that."
        raise InputError(Problem(str(path), f"has no text to read: {document.reason}", remedy))
    return snapshot_of_text(url, document, url, "user")
