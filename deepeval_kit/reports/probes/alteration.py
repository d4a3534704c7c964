"""A changed report, and the ways of adding to one that leave the rest as it was."""

import random
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass

from deepeval_kit.core.digest import digest
from deepeval_kit.reports.parsing import Block, parse_report
from deepeval_kit.reports.rules import RULES

Span = tuple[int, int]

_BREAKS = ("heading", "bold_line", "rule")


class InapplicableError(Exception):
    """The probe has no valid change to make here. The message says why."""


@dataclass(frozen=True)
class Alteration:
    """`change` tells a reader what was done. `planted` is where a fault now stands in `text`, if one was added."""

    text: str
    change: str
    planted: Span | None = None


def chance_for(probe: str, text: str, seed: int) -> random.Random:
    """The same report and seed get the same change, so that a repeated run finds its judgements stored."""
    return random.Random(digest(probe, text, seed))


def section_ends(text: str) -> list[int]:
    """Where a paragraph can be added: after each section's last line of body text, and so before its references."""
    report = parse_report(text)
    statements = [statement for statement in report.statements if statement.kind != "heading"]
    # A note such as "Source: [1]" is no statement, but must stay with its table.
    starts = sorted([*(statement.start for statement in statements), *(cited.start for cited in report.citations)])

    def body_end(block: Block) -> int | None:
        last = bisect_left(starts, block.end) - 1
        if block.kind in _BREAKS or last < 0 or starts[last] < block.start:
            return None
        lists = [listed.start for listed in report.reference_lists if starts[last] < listed.start < block.end]
        end = len(text[: min(lists, default=block.end)].rstrip())
        return line_end(text, end)

    ends: list[int] = []
    latest = None
    for block in report.blocks:
        if block.kind in _BREAKS and latest is not None:
            ends.append(latest)
            latest = None
        latest = body_end(block) or latest
    if latest is not None:
        ends.append(latest)
    if not ends:
        raise InapplicableError("the report has no body text")
    return ends


def line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def with_paragraphs(text: str, paragraphs: Mapping[int, str]) -> str:
    """The text with a paragraph at each offset. Refuses if that would disturb its citations or its rules."""
    altered = text
    for offset in sorted(paragraphs, reverse=True):
        gap = "" if altered.startswith("\n\n", offset) else "\n"
        altered = f"{altered[:offset]}\n\n{paragraphs[offset]}{gap}{altered[offset:]}"
    if _structure(altered) != _structure(text):
        raise InapplicableError("added text would disturb the report's citations or layout")
    return altered


def _structure(text: str) -> object:
    report = parse_report(text)
    cited = [(each.text, [citation.label for citation in each.citations]) for each in report.statements]
    return (
        [pair for pair in cited if pair[1]],
        [(entry.labels, entry.urls) for entry in report.entries],
        [rule(text).answer for rule in RULES.values()],
    )


def clipped(text: str, most: int = 240) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1]}…"
