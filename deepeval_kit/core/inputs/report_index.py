"""LiveResearchBench's index, whose records point to report files instead of holding the text."""

import os
from pathlib import Path, PureWindowsPath

from deepeval_kit.core.documents import DOCUMENT_SUFFIXES
from deepeval_kit.core.files.node import Node, quoted
from deepeval_kit.core.inputs.folders import TEXT_SUFFIXES

PATH_FIELD = "report_file_path"


def indexed_file(node: Node, index: Path) -> Path:
    """An index is often made on another machine, so `<system>/<file>` is also looked for near it."""
    typed = node.text("the report's path")
    # An index may come from someone else, and what it names is sent to the judge.
    if Path(typed).suffix.lower() not in TEXT_SUFFIXES + DOCUMENT_SUFFIXES:
        raise node.error(f"{quoted(typed)} is not a report file", "Name a Markdown, text, HTML, Word or PDF file.")
    parts = PureWindowsPath(typed).parts
    homes = (index.parent, Path(), index.parent / "..")
    tails = [parts[-length:] for length in range(len(parts), 1, -1)]
    places = [*(home / typed for home in homes), *(home.joinpath(*tail) for tail in tails for home in homes)]
    # Unlike Path.is_file, this takes a name that is too long for a file that is absent.
    if found := next((place for place in places if os.path.isfile(place)), None):  # noqa: PTH113
        return found
    raise node.error(f"there is no file {quoted(typed)}", "Correct the path, or give the folder of reports instead.")
