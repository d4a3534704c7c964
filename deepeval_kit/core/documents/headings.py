"""Headings told by their looks, in formats where authors and exporters seldom mark them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from deepeval_kit.core.documents.blocks import Block, Paragraph, Run

_LONGEST_TITLE = 200
_LONGEST_BOLD_TITLE = 100
_LARGER = 1.12
_ENDS_SENTENCE = (".", "。", ",", "，", ";", "；", ":", "：", "]")


def commonest_size(runs: Iterable[Run]) -> float:
    sizes: Counter[float] = Counter()
    for run in runs:
        sizes[run.size] += len(run.text.strip())
    return max(sizes, key=sizes.__getitem__, default=0.0)


def mark_headings(blocks: Sequence[Block]) -> None:
    """Give a level to each short line that is larger than the body or wholly bold. Larger type ranks higher."""
    paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
    # Reference lists are often long and in small type, so they must not set the body's size.
    prose = [paragraph for paragraph in paragraphs if "http" not in paragraph.text] or paragraphs
    body = commonest_size(run for paragraph in prose for run in paragraph.runs if not run.url)
    titles = [(commonest_size(line.runs), line) for line in paragraphs if not line.level and _is_title(line, body)]
    top = max((paragraph.level for paragraph in paragraphs), default=0)
    ranks = {size: rank for rank, size in enumerate(sorted({size for size, _ in titles}, reverse=True), 1)}
    for size, title in titles:
        title.level = ranks[size] + (top if size <= body else 0)
        if title.marker:
            title.runs.insert(0, Run(f"{title.marker} "))


def _is_title(paragraph: Paragraph, body: float) -> bool:
    text, size = paragraph.text, commonest_size(paragraph.runs)
    if not 0 < len(text) <= _LONGEST_TITLE or text.endswith(_ENDS_SENTENCE) or paragraph.marker == "-":
        return False
    if body and size >= _LARGER * body:
        return "http" not in text
    is_bold = all(run.bold and not run.url for run in paragraph.runs if run.text.strip() and not run.raised)
    return is_bold and (size >= body or not size) and len(text) <= _LONGEST_BOLD_TITLE and not paragraph.depth
