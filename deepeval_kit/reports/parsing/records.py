"""What the parser finds. Offsets index the report's text, ends are exclusive, and lines count from 1."""

from dataclasses import dataclass
from typing import Literal

Style = Literal[
    "numbered",
    "footnote",
    "superscript",
    "numbered_link",
    "link",
    "url",
    "identifier",
    "author_year",
    "line_marker",
    "hidden_token",
]
StatementKind = Literal["sentence", "item", "row", "heading"]
BlockKind = Literal["paragraph", "item", "header", "row", "heading", "bold_line", "code", "rule"]

NUMBERED_STYLES: frozenset[Style] = frozenset({"numbered", "footnote", "superscript", "numbered_link"})


@dataclass(frozen=True)
class Citation:
    """One source cited at one place. `[1, 2]` and `[1-2]` each give two citations with the same span.

    `label` is the number, the link's title or the author and year. `urls` are as cited, and empty when the citation
    cannot be resolved. `in_sentence` says that its words are part of the sentence, as in "per [Reuters](url)".
    `entry` is the listed source that it refers to, if any.
    """

    style: Style
    label: str
    urls: tuple[str, ...]
    start: int
    end: int
    line: int
    in_sentence: bool = False
    entry: "Entry | None" = None


@dataclass(frozen=True)
class Entry:
    """One source in a reference list. `labels` is empty in an unnumbered list, and `urls` where none is given."""

    labels: tuple[str, ...]
    title: str
    urls: tuple[str, ...]
    start: int
    end: int
    line: int


@dataclass(frozen=True)
class ReferenceList:
    """A run of entries. `heading` is empty when the list has none; the span includes the heading."""

    heading: str
    entries: tuple[Entry, ...]
    start: int
    end: int
    line: int


@dataclass(frozen=True)
class Statement:
    """A sentence of a paragraph or list item, a whole table row, or a heading.

    `text` has no markup or citation markers; the span has both. `block` is shared by the statements of one
    paragraph, list item or table. `context` is the previous sentence, the list's lead-in or the table's header.
    `citations` may lie outside the span, and be shared, as when "Source: [1]" stands under a table.
    """

    text: str
    start: int
    end: int
    line: int
    kind: StatementKind
    block: int
    section: str
    context: str
    citations: tuple[Citation, ...]


@dataclass(frozen=True)
class Block:
    """A stretch of Markdown as a renderer sees it. The span leaves out the opening bullet, `#` or `>`.

    `group` is shared by the blocks of one list item or table. `depth` is a heading's level, or how many lists enclose
    the block. `marker` is the bullet or the written number of the list item that the block opens. A `bold_line` is a
    paragraph that imitates a heading; a `header` is a table's first row.
    """

    kind: BlockKind
    start: int
    end: int
    line: int
    group: int
    depth: int = 0
    marker: str = ""


@dataclass(frozen=True)
class ParsedReport:
    """A report's body, citations and reference lists, each in reading order.

    `words` is the body's length. Chinese and Japanese count 1.5 characters to the word. `blocks` covers the whole
    text, code and reference lists included.
    """

    statements: tuple[Statement, ...]
    citations: tuple[Citation, ...]
    reference_lists: tuple[ReferenceList, ...]
    words: int
    blocks: tuple[Block, ...]

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(entry for listed in self.reference_lists for entry in listed.entries)
