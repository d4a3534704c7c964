"""Block structure, from markdown-it, as offsets into the original text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.token import Token

from deepeval_kit.reports.parsing.fences import close_fences, drop_front_matter, swallows_report, unwrap
from deepeval_kit.reports.parsing.records import Block
from deepeval_kit.reports.parsing.tables import table_of_rows

_DEEPEST_LEVEL = 24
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


def read_blocks(text: str, lines: Lines) -> list[Block]:
    """Every block of the text, in order."""
    source = close_fences(drop_front_matter(unwrap(text)))
    tokens = _tokens(source)
    blocks = list(_blocks(text, lines, tokens))
    if blocks and (last := blocks[-1]).kind == "code" and swallows_report(text[last.start : last.end]):
        # Keep the fence as a block of one line, and read on as if it were not there.
        end = lines.span(last.line)[1]
        rest = _blocks(text, lines, _tokens("\n" * (last.line - 1) + source[end:]))
        return [
            *blocks[:-1],
            replace(last, end=end),
            *(replace(block, group=block.group + len(tokens)) for block in rest),
        ]
    return blocks


def _tokens(source: str) -> list[Token]:
    tokens: list[Token] = []
    _markdown().block.parse(source, _markdown(), {}, tokens)
    return tokens


def _flatten_deep_nesting(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    # At its own limit markdown-it drops the rest of the text.
    return state.level >= _DEEPEST_LEVEL and paragraph(state, start, end, silent)


@cache
def _markdown() -> MarkdownIt:
    # Link definitions and HTML stay as paragraphs: `[1]: url` is an entry, and a <div> may hold prose.
    markdown = MarkdownIt("commonmark", {"maxNesting": 2 * _DEEPEST_LEVEL, "html": False})
    markdown.enable("table").disable("reference")
    markdown.block.ruler.at("table", table_of_rows, {"alt": ["paragraph"]})
    markdown.block.ruler.before("table", "flatten", _flatten_deep_nesting)
    return markdown


def _blocks(text: str, lines: Lines, tokens: list[Token]) -> Iterator[Block]:
    items: list[int] = []
    marker = ""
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
        elif token.type == "table":
            yield from _table_rows(text, lines, token.map, index, len(items))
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


def _table_rows(text: str, lines: Lines, rows: list[int], group: int, depth: int) -> Iterator[Block]:
    header = rows[0] + 1
    for line in (header, *range(header + 2, rows[1] + 1)):
        start, end = lines.span(line)
        row = text[start:end]
        span = end - len(row.lstrip(" \t>")), start + len(row.rstrip())
        yield Block("header" if line == header else "row", *span, line, group, depth)


def _indented_prose(text: str, lines: Lines, rows: list[int], group: int, depth: int) -> Iterator[Block]:
    """Lists and prose that are indented too far: Markdown calls them code, but they make claims and cite."""
    for line in range(rows[0] + 1, rows[1] + 1):
        row = _INDENTED_LINE.match(text, *lines.span(line))
        if row and row[3]:
            marker = row[1] or row[2] or ""
            yield Block("item" if marker else "paragraph", *row.span(3), line, group, depth + bool(marker), marker)
