"""The short text that an NLI model reads for a claim."""

from collections.abc import Sequence

from deepeval_kit.judges.support.index import SourceIndex
from deepeval_kit.judges.support.passages import fill

PREMISE_TOKENS = 230
"""The model's time grows with this, and it was trained on short premises."""


def premise_of(index: SourceIndex, best: Sequence[int]) -> str:
    """The best sentences, then the title and their neighbours as room allows, in reading order."""
    neighbours = [position + step for position in best for step in (-1, 1)]
    wanted = [position for position in (*best, 0, *neighbours) if 0 <= position < len(index.sentences)]
    chosen = sorted(fill(index, wanted, PREMISE_TOKENS) or best[:1])
    headers = {index.sentences[position].header for position in chosen}
    return " ".join(_sentence(index, position) for position in chosen if position not in headers)


def as_prose(text: str, header: str = "") -> str:
    """A table row as a sentence, each cell after its column's name. Other text gains only a full stop."""
    if text.count("|") >= 2:
        cells, columns = ([cell.strip() for cell in row.strip("|").split("|")] for row in (text, header))
        if len(cells) == len(columns):
            cells = [f"{column}: {cell}" if column else cell for column, cell in zip(columns, cells, strict=True)]
        text = ", ".join(filter(None, cells))
    return f"{text}." if text[-1:].isalnum() else text


def _sentence(index: SourceIndex, position: int) -> str:
    header = index.sentences[position].header
    return as_prose(index.readings[position].text, "" if header is None else index.readings[header].text)
