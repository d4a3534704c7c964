"""Block structure, from markdown-it, as offsets into the original text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.token import Token

from deepeval_kit.reports.parsing.records import Block, BlockKind

_DEEPEST_LEVEL = 24
_CELL_BORDER = re.compile(r"\\.|\|")
_MARKDOWN_FENCE = re.compile(r"\s*+(`{3,}+)(?:markdown|md) *(?=\n)")
_BOLD_LINE = re.compile(r"(?:[\d.]{1,8} )?\*\*[^*\n]{1,120}(?<![.。!！:：])\*\*")
_SHORT_TITLE = re.compile(r"[^\n]{1,120}(?<![.。\]])")
_INDENTED_PROSE = re.compile(
    r"\A(?:[-*+] |\d{1,3}\. |\*\*)|\]\(http|(?:。|[a-z]{3}\.|[a-z] ?\[\^?\d+\]\.)(?:\[\^?\d+\])?$"
)
_INDENTED_LINE = re.compile(r"[\s>]*+(?:([-*+])\s+|(\d{1,3})[.)]\s+)?(.*)")


class Lines:
    """Converts between offsets and line numbers."""

    def __init__(self, text: str) -> None:
        self._starts = [0, *(match.end() for match in re.finditer("\n", text)), len(text) + 1]

    def number(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def span(self, number: int) -> tuple[int, int]:
        """The line's offsets, without its line end."""
        return self._starts[number - 1], self._starts[number] - 1


def split_cells(row: str) -> list[tuple[int, int]]:
    """The span of each cell. As in GitHub's Markdown, only a backslash protects a `|`."""
    borders = [-1, *(match.start() for match in _CELL_BORDER.finditer(row) if match[0] == "|"), len(row)]
    cells = [(borders[index] + 1, borders[index + 1]) for index in range(len(borders) - 1)]
    for edge in (0, -1):
        if len(cells) > 1 and not row[slice(*cells[edge])].strip():
            del cells[edge]
    return cells


def read_blocks(text: str, lines: Lines) -> list[Block]:
    """Every block of the text, in order."""
    tokens: list[Token] = []
    markdown = _markdown()
    markdown.block.parse(_unwrapped(text), markdown, {}, tokens)
    return list(_blocks(text, lines, tokens))


def _unwrapped(text: str) -> str:
    """Blank out a byte order mark, and the fence that some models put round their whole answer."""
    text = text.replace("\ufeff", " ", 1) if text.startswith("\ufeff") else text
    opening, closed = _MARKDOWN_FENCE.match(text), text.rstrip()
    if opening and closed.endswith(f"\n{opening[1]}"):
        inside = closed[opening.end() : -len(opening[1])]
        return (text[: opening.start(1)] + " " * (opening.end() - opening.start(1)) + inside).ljust(len(text))
    return text


def _flatten_deep_nesting(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    # At its own limit markdown-it drops the rest of the text.
    return state.level >= _DEEPEST_LEVEL and paragraph(state, start, end, silent)


@cache
def _markdown() -> MarkdownIt:
    # Link definitions and HTML stay as paragraphs: `[1]: url` is an entry, and a <div> may hold prose.
    markdown = MarkdownIt("commonmark", {"maxNesting": 2 * _DEEPEST_LEVEL, "html": False})
    markdown.enable("table").disable("reference")
    markdown.block.ruler.before("table", "flatten", _flatten_deep_nesting)
    return markdown


def _blocks(text: str, lines: Lines, tokens: list[Token]) -> Iterator[Block]:
    items: list[int] = []
    marker, table = "", 0
    for index, token in enumerate(tokens):
        if token.type == "list_item_close":
            items.pop()
            marker = ""
        if token.map is None:
            continue
        line = token.map[0] + 1
        start, end = lines.span(line)[0], lines.span(max(token.map[1], line))[1]
        if token.type == "list_item_open":
            items.append(index)
            marker = token.info or token.markup
        elif token.type == "table_open":
            table = index
        elif token.type == "tr_open":
            kind: BlockKind = "header" if tokens[index - 1].type == "thead_open" else "row"
            row = text[start:end]
            yield Block(kind, end - len(row.lstrip(" \t>")), start + len(row.rstrip()), line, table, len(items))
        elif token.type == "code_block" and _INDENTED_PROSE.search(token.content):
            yield from _indented_prose(text, lines, token.map, index, len(items))
        elif token.type in ("fence", "code_block", "hr"):
            yield Block("rule" if token.type == "hr" else "code", start, end, line, index, len(items))
        elif token.type == "heading_open" and not tokens[index + 1].content:
            yield Block("heading", start, end, line, index, int(token.tag[1]))
        elif token.type in ("paragraph_open", "heading_open") and (content := tokens[index + 1].content):
            # The content has lost its prefixes and outer space, so look for its first and last lines.
            first, last = content.partition("\n")[0].strip(), content.rpartition("\n")[2].strip()
            if (found := text.rfind(first, *lines.span(line))) >= 0:
                start = found
            if (found := text.rfind(last, start, end)) >= 0:
                end = found + len(last)
            # A rule straight under a paragraph makes all of it a heading, which no author means.
            if token.type == "heading_open" and (token.markup[0] == "#" or _SHORT_TITLE.fullmatch(content)):
                yield Block("heading", start, end, line, index, int(token.tag[1]), marker)
            elif items:
                yield Block("item", start, end, line, items[-1], len(items), marker)
            else:
                yield Block("bold_line" if _BOLD_LINE.fullmatch(content) else "paragraph", start, end, line, index)
            marker = ""


def _indented_prose(text: str, lines: Lines, rows: list[int], group: int, depth: int) -> Iterator[Block]:
    """Lists and prose that are indented too far: Markdown calls them code, but they make claims and cite."""
    for line in range(rows[0] + 1, rows[1] + 1):
        row = _INDENTED_LINE.match(text, *lines.span(line))
        if row and row[3]:
            marker = row[1] or row[2] or ""
            yield Block("item" if marker else "paragraph", *row.span(3), line, group, depth + bool(marker), marker)
