"""Table rows and their cells."""

import re

from markdown_it.rules_block import StateBlock, table

SOURCE_HEADER = re.compile(r"\b(?:ref(?:erence)?|source|citation|snippet)s?\b|来源|引用|参考|文献", re.IGNORECASE)
_CELL_BORDER = re.compile(r"\\.|\|")


def split_cells(row: str) -> list[tuple[int, int]]:
    """The span of each cell. As in GitHub's Markdown, only a backslash protects a `|`."""
    borders = [-1, *(match.start() for match in _CELL_BORDER.finditer(row) if match[0] == "|"), len(row)]
    cells = [(borders[index] + 1, borders[index + 1]) for index in range(len(borders) - 1)]
    for edge in (0, -1):
        if len(cells) > 1 and not row[slice(*cells[edge])].strip():
            del cells[edge]
    return cells


def table_of_rows(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """markdown-it's table rule, giving one `table` token and no cells.

    Its own pads every short row with empty cells, so a kilobyte of text can make 200,000 tokens.
    """
    if not table(state, start, end, True):
        return False
    if not silent:
        terminators = state.md.block.ruler.getRules("blockquote")
        line = start + 2
        while line < end and state.sCount[line] >= state.blkIndent and not state.isEmpty(line):
            if state.is_code_block(line) or any(ends(state, line, end, True) for ends in terminators):
                break
            line += 1
        state.push("table", "table", 0).map = [start, line]
        state.line = line
    return True
