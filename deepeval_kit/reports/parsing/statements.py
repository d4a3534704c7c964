"""Turning the body's blocks into statements, each with its section and context."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from deepeval_kit.reports.parsing.blocks import Lines
from deepeval_kit.reports.parsing.pointers import Piece, resolve_pointers
from deepeval_kit.reports.parsing.prose import Prose
from deepeval_kit.reports.parsing.records import Block, Citation, Statement, StatementKind
from deepeval_kit.reports.parsing.sentences import split_sentences
from deepeval_kit.reports.parsing.surroundings import Surroundings
from deepeval_kit.reports.parsing.tables import split_cells

_KINDS: dict[str, StatementKind] = {
    "item": "item",
    "header": "row",
    "row": "row",
    "heading": "heading",
    "bold_line": "heading",
}
_WORD = re.compile(r"[^\W_]")
_BULLET_OR_BOX = re.compile(r"^(?:\[[ xX]\] |[-*•·▪◦] (?!\d))")
_CHINESE = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]")
_CHARACTERS_PER_WORD = 1.5
_LONGEST_POINTER = 400


def count_words(statements: Sequence[Statement]) -> int:
    """Runs of non-space that hold a letter or digit, plus Chinese and Japanese characters at 1.5 to the word."""
    spaced, characters = _CHINESE.subn(" ", " ".join(statement.text for statement in statements))
    return sum(1 for word in spaced.split() if _WORD.search(word)) + round(characters / _CHARACTERS_PER_WORD)


def build_statements(
    body: Sequence[tuple[Block, Prose]], citations: Sequence[Citation], lines: Lines
) -> list[Statement]:
    """The statements of the body. Markers with no words of their own join the statements that they support."""
    offsets = [citation.start for citation in citations]
    pieces = []
    for block, prose in body:
        for start, end, words in _pieces(block, prose):
            cited = list(citations[bisect_left(offsets, start) : bisect_left(offsets, end)])
            pieces.append(Piece(block, start, end, words, _without_titles(prose, start, end, words, cited), cited))

    statements, surroundings = [], Surroundings()
    for piece in resolve_pointers(pieces):
        context = surroundings.enter(piece.block, piece.words)
        if _WORD.search(piece.words):
            where = piece.start, piece.end, lines.number(piece.start)
            kind, words = _KINDS.get(piece.block.kind, "sentence"), piece.words.strip(" |")
            section, sources = surroundings.section, tuple(piece.citations)
            statements.append(Statement(words, *where, kind, piece.block.group, section, context, sources))
    return statements


def _pieces(block: Block, prose: Prose) -> Iterator[tuple[int, int, str]]:
    offset = block.start
    if block.kind in ("header", "row"):
        cells = (prose.read(offset + start, offset + end) for start, end in split_cells(prose.shape))
        yield block.start, block.end, " | ".join(cells)
    elif block.kind in ("heading", "bold_line"):
        yield block.start, block.end, prose.read(block.start, block.end)
    else:
        for start, end in split_sentences(prose.shape):
            yield offset + start, offset + end, _BULLET_OR_BOX.sub("", prose.read(offset + start, offset + end))


def _without_titles(prose: Prose, start: int, end: int, words: str, cited: Sequence[Citation]) -> str:
    links = [citation for citation in cited if citation.in_sentence]
    if not links or len(words) > _LONGEST_POINTER:
        return words
    gaps = zip([start, *(link.end for link in links)], [*(link.start for link in links), end], strict=True)
    return " ".join(prose.read(*gap) for gap in gaps).strip()
