"""Telling a link that is part of its sentence from one that only stands beside it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deepeval_kit.reports.parsing.markers import Marker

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


def set_links_aside(text: str, start: int, end: int, markers: Sequence[Marker]) -> Iterator[Marker]:
    """The markers of `text[start:end]`, with `in_sentence` cleared where the sentence reads well without them."""
    for run in _runs(text, markers):
        before, after = (
            text[max(start, run[0].start - 30) : run[0].start],
            text[run[-1].end : min(end, run[-1].end + 8)],
        )
        aside = any(marker.in_sentence for marker in run) and _stands_aside(before, after, run)
        for marker in run:
            yield replace(marker, in_sentence=False) if aside else marker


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
