"""Rejoining lines: mending words and addresses that a line end broke."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from deepeval_kit.core.documents.blocks import Run, merge_runs
from deepeval_kit.core.documents.pdf.lines import Line

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]{1,40})[-‐]$")
_OPEN_ADDRESS = re.compile(r"(?:https?:|doi:|\b10\.\d{4,9}/)[!-~]*$")
_ADDRESS_GOES_ON = re.compile(r"(?!https?:|\[\d|\(|\d{1,3}\.(?: |$))[!-~]*?(?:[/_=&%#?]|[\w][.-]\w|[a-z]\d|\d[a-z])")
_LAST_PIECE = re.compile(r"[a-z\d]+[.)]*$")
_PAGE_ENDING = re.compile(r"\.(?:s?html?|pdf|php|aspx?)\.?$|[),;]\.?$")
_CHINESE = re.compile("[\u2e80-\u9fff\uff00-\uffef]")
_LONGEST_TAIL = 500


class Joiner:
    """Joins lines, going by how the rest of the document spells its words."""

    def __init__(self, lines: Sequence[Line]) -> None:
        texts = [line.text for line in lines]
        self._words = {word for text in texts for word in _WORD.findall(text.lower())}
        breaks = [halves for pair in pairwise(texts) if (halves := _halves(*pair))]
        whole, hyphenated = (sum(glue.join(halves) in self._words for halves in breaks) for glue in ("", "-"))
        self._hyphenates = whole > hyphenated

    def join(self, lines: Iterable[Line]) -> list[Run]:
        runs: list[Run] = []
        tail, previous = "", None
        for line in lines:
            added = _trimmed(line.runs)
            if previous:
                if line.size < 0.85 * previous.size and line.text.replace(",", "").isdigit():
                    # A superscript that wrapped has no neighbour to be higher than.
                    added = [replace(run, raised=True) for run in added]
                tail = self._mend(runs, tail, added, line)
            runs += added
            tail, previous = (tail + line.text)[-_LONGEST_TAIL:], line
        return merge_runs(runs)

    def _mend(self, runs: list[Run], tail: str, added: list[Run], line: Line) -> str:
        """Put what belongs at the break onto `runs`, and give the text so far."""
        last, first, text = runs[-1], added[0], line.text
        is_one_link = bool(last.url) and last.url == first.url
        if _OPEN_ADDRESS.search(tail.rpartition(" ")[2]):
            if is_one_link or (not last.url and _continues_address(tail, text)):
                return tail
        elif self._is_added_hyphen(tail, text, is_one_link):
            runs[-1] = replace(last, text=last.text[:-1])
            return tail[:-1]
        elif first.raised or re.search(r"\S[-‐–—/\xad]$|\[$", tail) or _CHINESE.search(tail[-1] + text[0]):
            return tail
        runs.append(Run(" ", last.url if is_one_link else "", last.bold and first.bold, size=last.size))
        return f"{tail} "

    def _is_added_hyphen(self, tail: str, text: str, is_one_link: bool) -> bool:
        if halves := _halves(tail, text):
            return "-".join(halves) not in self._words and (self._hyphenates or "".join(halves) in self._words)
        # Some typesetters hyphenate even between or inside citation markers.
        return bool(re.search(r"[\[\].,]-$", tail) or (is_one_link and re.search(r"\[\d+-$", tail)))


def _halves(before: str, after: str) -> tuple[str, str] | None:
    first, second = _BROKEN_WORD.search(before[-50:]), _WORD.match(after)
    return (first[1].lower(), second[0].lower()) if first and second and after[0].islower() else None


def _continues_address(tail: str, text: str) -> bool:
    if tail.endswith(("-", "_", "=", "?", "&", "%", "//", ":", "#")):
        return True
    if _PAGE_ENDING.search(tail):
        return False
    return bool(_ADDRESS_GOES_ON.match(text.partition(" ")[0]) or _LAST_PIECE.fullmatch(text))


def _trimmed(runs: Sequence[Run]) -> list[Run]:
    kept = list(runs)
    while not kept[-1].text.strip():
        kept.pop()
    kept[-1] = replace(kept[-1], text=kept[-1].text.rstrip())
    return kept
