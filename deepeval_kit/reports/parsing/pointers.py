"""Citations that stand apart from what they support: "Source: [1]" under a table, "Key figures [2]:" over a list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deepeval_kit.reports.parsing.records import Block, Citation

_SOURCE = r"(?:(?:data|table|figure|key|main|relevant) )?(?:sources?|references?|refs?|citations?)(?: ?\(s\))?"
_SOURCE_IN_CHINESE = r"(?:资料|資料|数据|數據|信息|图表)[来來]源|参考(?:资料|来源|文献)"
_POINTER = re.compile(
    rf"\W*(?:(?:{_SOURCE}|{_SOURCE_IN_CHINESE}|[来來]源|参考|出处|(?:详情|详|参|请参|另)?[见阅]|cf|read more|learn more"
    r"|(?:for (?:more|further|details)(?: \w+){0,2}\W+)?see(?: also)?(?: for (?:more|further|details)(?: \w+)?)?"
    r"|(?:table |data )?(?:adapted|compiled|synthesi[sz]ed|data) from)(?:\W|and|和|及)*)?",
    re.IGNORECASE,
)
_NAMED_SOURCE = re.compile(rf"\W*(?:{_SOURCE}|{_SOURCE_IN_CHINESE}) ?[:：] ?(?!We |I ).{{1,100}}", re.IGNORECASE)
_NAMED_UNDER_TABLE = re.compile(r"\W*(?:注[:：] ?)?(?:[来來]源|(?:adapted|compiled|data) from).{1,100}", re.IGNORECASE)
_IN_PARENTHESES = re.compile(r"[(（][^()（）]{1,60}[)）]")
_WORD = re.compile(r"[^\W_]")
_WORD_OR_TWO_CHARACTERS = re.compile(r"[\u3400-\u9fff]{1,2}|[^\W\u3400-\u9fff]+")
_HEADINGS = ("heading", "bold_line")
_TABLE = ("header", "row")
_FEWEST_WORDS_IN_CLAIM = 6
# Keeps the work linear when thousands of pointers follow one long table.
_MOST_SHARERS = 100
_MOST_SHARED = 20


@dataclass
class Piece:
    """A statement in the making. `plain` is its words without the titles of links."""

    block: Block
    start: int
    end: int
    words: str
    plain: str
    citations: list[Citation]


def resolve_pointers(pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces that say something, with the citations of those that only point."""
    kept: list[Piece] = []
    for piece in pieces:
        if kept and piece.citations and _only_points(piece, kept[-1]):
            targets = _supported(piece, kept)
            for target in targets:
                target.citations += piece.citations if target is targets[0] else piece.citations[:_MOST_SHARED]
            kept[-1].end = piece.end
        elif _WORD.search(piece.words) or piece.block.kind == "header":
            kept.append(piece)
    for index, piece in enumerate(kept):
        if piece.citations and piece.words.endswith((":", "：")):
            _hand_down(piece, kept[index + 1 : index + _MOST_SHARERS])
    return kept


def _only_points(piece: Piece, previous: Piece) -> bool:
    if not _WORD.search(piece.words):
        return True
    if piece.block.kind in _HEADINGS or len(piece.plain) > 200:
        return False
    if _WORD.search(piece.plain) and _POINTER.fullmatch(piece.plain):
        # Under a heading, "See [the guide](url)" is all that the section says.
        return previous.block.kind not in _HEADINGS or piece.words == piece.plain
    if _IN_PARENTHESES.fullmatch(piece.words) and piece.block is previous.block and not previous.citations:
        return not any(map(str.isdigit, piece.words))
    # In a list, "Source: coal plants" is as likely to be a claim.
    if piece.block.kind != "paragraph" or previous.block.kind in _HEADINGS:
        return False
    is_under_table = previous.block.kind in _TABLE and _NAMED_UNDER_TABLE.fullmatch(piece.plain)
    return bool(is_under_table or _NAMED_SOURCE.fullmatch(piece.plain))


def _supported(pointer: Piece, before: Sequence[Piece]) -> list[Piece]:
    """A pointer on a line of its own serves the table, list or paragraph above; else the sentence before it."""
    last = before[-1]
    is_labelled = bool(_WORD.search(pointer.words))
    is_within = pointer.block.group == last.block.group and pointer.block.kind != "row"
    if is_within or last.block.kind in _HEADINGS or not (is_labelled or last.block.kind == "row"):
        return [last]
    return [piece for piece in _same_unit(before, pointer) if not piece.citations or _is_shared(piece)] or [last]


def _is_shared(piece: Piece) -> bool:
    """Whether its citations all came from an earlier pointer, and it has room for more."""
    return len(piece.citations) < _MOST_SHARED and piece.citations[0].start >= piece.block.end


def _same_unit(before: Sequence[Piece], pointer: Piece) -> Iterator[Piece]:
    last = before[-1].block
    for piece in reversed(before[-_MOST_SHARERS:]):
        is_same_list = piece.block.kind == last.kind == "item" and piece.block.depth >= pointer.block.depth
        if piece.block.kind == "header" or not (is_same_list or piece.block.group == last.group):
            return
        yield piece
        if piece.end > piece.block.end and piece is not before[-1]:
            return


def _hand_down(lead_in: Piece, following: Sequence[Piece]) -> None:
    """A marker at a lead-in's colon is the source of the list or table that it introduces."""
    closing = tuple(c for c in lead_in.citations if _closes(c, lead_in))[:_MOST_SHARED]
    introduced = []
    for piece in following:
        is_listed = piece.block.kind == "item" and piece.block.depth > lead_in.block.depth
        if not (is_listed or (piece.block.kind in _TABLE and piece.block.group == following[0].block.group)):
            break
        introduced.append(piece)
    # Where the items cite for themselves, the lead-in's source is for the lead-in.
    if not closing or not introduced or any(piece.citations for piece in introduced):
        return
    for piece in introduced:
        piece.citations = [] if piece.block.kind == "header" else list(closing)
    if len(_WORD_OR_TWO_CHARACTERS.findall(lead_in.words)) < _FEWEST_WORDS_IN_CLAIM:
        lead_in.citations = [citation for citation in lead_in.citations if citation not in closing]


def _closes(citation: Citation, lead_in: Piece) -> bool:
    """Whether nothing but other markers, brackets and the colon follows a citation."""
    if not lead_in.start <= citation.start < lead_in.end:
        return False
    spans = {(other.start, other.end) for other in lead_in.citations[-_MOST_SHARED:] if other.start >= citation.start}
    return lead_in.end - citation.start - sum(end - start for start, end in spans) <= 2 * len(spans) + 3
