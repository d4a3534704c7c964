"""Turning the body's blocks into statements, each with its section and context."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from deepeval_kit.reports.parsing.blocks import Lines
from deepeval_kit.reports.parsing.prose import Prose
from deepeval_kit.reports.parsing.records import Block, Citation, Statement, StatementKind
from deepeval_kit.reports.parsing.sentences import split_sentences
from deepeval_kit.reports.parsing.tables import split_cells

_KINDS: dict[str, StatementKind] = {
    "item": "item",
    "header": "row",
    "row": "row",
    "heading": "heading",
    "bold_line": "heading",
}
_WORD = re.compile(r"[^\W_]")
_SOURCE_LABEL = re.compile(r"\W{0,3}(?:sources?|references?|citations?|(?:资料|数据)?来源|参考)\W{0,4}", re.IGNORECASE)
_TASK_BOX = re.compile(r"\[[ xX]\] ")
_CHINESE = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]")
_CHARACTERS_PER_WORD = 1.5
_LONGEST_CONTEXT = 500


def count_words(statements: Sequence[Statement]) -> int:
    """Runs of non-space that hold a letter or digit, plus Chinese and Japanese characters at 1.5 to the word."""
    spaced, characters = _CHINESE.subn(" ", " ".join(statement.text for statement in statements))
    return sum(1 for word in spaced.split() if _WORD.search(word)) + round(characters / _CHARACTERS_PER_WORD)


def build_statements(
    body: Sequence[tuple[Block, Prose]], citations: Sequence[Citation], lines: Lines
) -> list[Statement]:
    """The statements of the body. Markers with no words of their own join the statement before them."""
    pieces: list[tuple[Block, int, int, str]] = []
    offsets = [citation.start for citation in citations]

    def cited(start: int, end: int) -> tuple[Citation, ...]:
        return tuple(citations[bisect_left(offsets, start) : bisect_left(offsets, end)])

    for block, prose in body:
        for start, end, words in _pieces(block, prose):
            if pieces and (not _WORD.search(words) or _SOURCE_LABEL.fullmatch(words)) and cited(start, end):
                pieces[-1] = (pieces[-1][0], pieces[-1][1], end, pieces[-1][3])
            elif _WORD.search(words):
                pieces.append((block, start, end, words))

    statements, surroundings = [], _Surroundings()
    for block, start, end, words in pieces:
        kind = _KINDS.get(block.kind, "sentence")
        context = surroundings.enter(block, kind, words)
        line, section = lines.number(start), surroundings.section
        statements.append(Statement(words, start, end, line, kind, block.group, section, context, cited(start, end)))
    return statements


def _pieces(block: Block, prose: Prose) -> Iterator[tuple[int, int, str]]:
    offset = block.start
    if block.kind in ("header", "row"):
        cells = (prose.read(offset + start, offset + end) for start, end in split_cells(prose.shape))
        yield block.start, block.end, " | ".join(cells).strip(" |")
    elif block.kind in ("heading", "bold_line"):
        yield block.start, block.end, prose.read(block.start, block.end)
    else:
        for start, end in split_sentences(prose.shape):
            words = prose.read(offset + start, offset + end)
            yield offset + start, offset + end, words[4:] if _TASK_BOX.match(words) else words


class _Surroundings:
    """What a reader has just read, as the statements go by."""

    def __init__(self) -> None:
        self.section = ""
        self._previous = ""
        self._group = -1
        self._header = ""
        # The last words at each depth of list: depth 0 holds the sentence that introduces the list.
        self._lead_ins: dict[int, str] = {}

    def enter(self, block: Block, kind: StatementKind, words: str) -> str:
        """Move on to a statement, and give its context."""
        words = words[:_LONGEST_CONTEXT]
        previous = self._previous if block.group == self._group else ""
        self._group, self._previous = block.group, words
        if kind == "heading":
            self.section, self._lead_ins = words, {}
            return ""
        if block.kind == "header":
            self._header = words
            return self._lead_ins.get(0, "")
        if block.kind == "row":
            return self._header
        if block.kind != "item":
            previous, self._lead_ins = self._lead_ins.get(0, ""), {0: words}
            return previous
        above = {depth: lead_in for depth, lead_in in self._lead_ins.items() if depth < block.depth}
        self._lead_ins = {**above, block.depth: words}
        return " ".join(filter(None, [*list(above.values())[-2:], previous]))
