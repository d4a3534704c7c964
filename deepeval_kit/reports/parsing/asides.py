"""Telling a link that is part of its sentence from one that only stands beside it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deepeval_kit.reports.parsing.markers import Marker
from deepeval_kit.reports.parsing.prose import Prose
from deepeval_kit.reports.parsing.records import Block
from deepeval_kit.reports.parsing.tables import SOURCE_HEADER, split_cells

_BETWEEN = re.compile(r"[\s,;，；、*_]{0,6}(?:and )?")
_LEAD = r"(?:see(?: also)?|e\.g\.|cf\.|sources?|via|from|(?:资料|数据)?来源|参见|参考|见)"
_OPENED = re.compile(rf"[(（\[][ *_]*(?:{_LEAD}[:：,]? ?)?$", re.IGNORECASE)
_CLOSED = re.compile(r"[ *_]*[)）\]]")
_SOURCE_LABEL = re.compile(r"(?:\b(?:sources?|references?|citations?)|来源|参考)[*_]*[:：][*_ ]*$", re.IGNORECASE)
_AFTER_STOP = re.compile(r"[.!?。！？][\"”’)*_]*\s*$")
_NOTHING_MORE = re.compile(r"[.。]?[ *_]*(?:\n|\||$)| +[A-Z]")
_DOMAIN = re.compile(r"(?:[\w-]+\.)+(?:com|org|net|edu|gov|io|cn|uk)|source|link|来源|链接", re.IGNORECASE)
_INTRODUCED = re.compile(
    r"(?:\b(?:at|by|from|in|on|of|per|see|to|the|this|like|as|and|with|via|is|visit|use|open)"
    r"|[据见于自如在和与为是问:：]) ?$",
    re.I,
)
_CLAUSE_END = re.compile(r" ?[.,;。，；|\n]|$")
_SENTENCE_END = re.compile(r"[.。]|[ *_]*(?:\n|$)")
_AFTER_WORD = re.compile(r"(?:[^\W_]|[%)）\"”])[*_`]* ?$")
_PAGE_TITLE = re.compile(r" [|–—-] |, (?:19|20)\d\d$")
_LEADS_UP = re.compile(
    r"(?:\b(?:at|by|from|in|on|of|per|see|to|the|an?|this|like|as|and|or|with|for|via|is|are|visit|uses?|using|called"
    r"|include[sd]?|including)"
    r"|(?<![数证])据|[(（，]见|参见|详见|参考|来自|例如|[，、]如|包括|以及|通过|使用|访问|[和与是])[*_]* ?$",
    re.IGNORECASE,
)
_FEWEST_FOR_HABIT = 3
_LONGEST_ROW = 3000


def set_links_aside(text: str, body: Sequence[tuple[Block, Prose]], markers: Sequence[list[Marker]]) -> list[Marker]:
    """Every block's markers, with `in_sentence` cleared where the sentence reads well without them."""
    settled: list[Marker] = []
    trailing: list[Marker] = []
    links = closing = 0
    source_columns: set[int] = set()
    for (block, prose), written in zip(body, markers, strict=True):
        if block.kind == "header":
            cells = enumerate(split_cells(prose.shape))
            source_columns = {column for column, cell in cells if column and SOURCE_HEADER.search(prose.shape, *cell)}
        for run in _runs(text, written):
            if not any(marker.in_sentence for marker in run):
                settled += run
                continue
            before = text[max(block.start, run[0].start - 30) : run[0].start]
            after = text[run[-1].end : min(block.end, run[-1].end + 8)]
            if _stands_aside(before, after, run) or (
                block.kind == "row" and _fills_cell(before, after) and _column(text, block, run[0]) in source_columns
            ):
                settled += _aside(run)
            elif block.kind != "row" and _trails(before, after, run):
                links, closing = links + 1, closing + bool(_SENTENCE_END.match(after))
                trailing += run
            else:
                links += 1
                settled += run
    # "Sales rose [Reuters](url)." looks like "It uses [PyTorch](url).", unless the report does it all the time.
    if closing >= max(_FEWEST_FOR_HABIT, links / 2):
        return settled + _aside(trailing)
    return settled + [_aside([link])[0] if _PAGE_TITLE.search(link.label) else link for link in trailing]


def _aside(run: list[Marker]) -> list[Marker]:
    return [replace(marker, in_sentence=False) for marker in run]


def _trails(before: str, after: str, run: list[Marker]) -> bool:
    """Whether names close a clause that does not lead up to them."""
    are_names = all(marker.style == "link" and not marker.label[:1].islower() for marker in run)
    return are_names and bool(_AFTER_WORD.search(before) and _CLAUSE_END.match(after)) and not _LEADS_UP.search(before)


def _fills_cell(before: str, after: str) -> bool:
    return before.rstrip(" *_").endswith("|") and after.lstrip(" *_")[:1] in ("|", "")


def _column(text: str, row: Block, marker: Marker) -> int:
    if marker.start - row.start > _LONGEST_ROW:
        return -1
    return len(split_cells(text[row.start : marker.start + 1])) - 1


def _runs(text: str, markers: Sequence[Marker]) -> Iterator[list[Marker]]:
    run: list[Marker] = []
    for marker in markers:
        if run and marker.start >= run[-1].end and not _BETWEEN.fullmatch(text, run[-1].end, marker.start):
            yield run
            run = []
        run.append(marker)
    if run:
        yield run


def _stands_aside(before: str, after: str, run: list[Marker]) -> bool:
    if (_OPENED.search(before) and _CLOSED.match(after)) or _SOURCE_LABEL.search(before):
        return True
    if _AFTER_STOP.search(before) and _NOTHING_MORE.match(after):
        return True
    names_a_site = all(marker.style == "url" or _DOMAIN.fullmatch(marker.label) for marker in run)
    return names_a_site and bool(before.strip() and _CLAUSE_END.match(after)) and not _INTRODUCED.search(before)
