"""Dropping a table of contents, whose lines would be read as statements or as a second reference list."""

import re
from collections.abc import Sequence

from deepeval_kit.core.documents.blocks import Block, Paragraph

_TITLES = ("contents", "tableofcontents", "目录", "目錄")
_NOT_LETTERS = re.compile(r"[\W\d_]+")


def drop_table_of_contents(blocks: Sequence[Block]) -> list[Block]:
    """Without a title such as "Contents" and the lines under it, if those repeat the document's headings."""
    names = [_NOT_LETTERS.sub("", block.text).casefold() if isinstance(block, Paragraph) else "" for block in blocks]
    start = next((index for index, name in enumerate(names) if name in _TITLES), len(blocks))
    last = {name: index for index, name in enumerate(names) if name}
    end = start + 1
    while end < len(blocks) and last.get(names[end], 0) > end:
        end += 1
    return [*blocks[:start], *blocks[end:]] if end - start > 2 else list(blocks)
