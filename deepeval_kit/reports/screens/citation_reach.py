"""Which statements a citation can be taken to cover. Doubt goes in the report's favour."""

import re
from collections.abc import Sequence
from itertools import groupby

from deepeval_kit.reports.screens.passages import Passage

# The parser may not resolve these, but the author meant them as citations.
_MARKER = re.compile(
    r"\[\^?\d{1,3}[\d,\s\\-]{0,40}\]|\[\^\w|【\d|https?://|<sup>|\[(?:cite|ref|web|source)"
    r"|(?:\bsources?|来源|出处)\**\s?[:：]|\([A-Z][^()\n]{1,60}, (?:19|20)\d\d[a-z]?\)|\bibid\b|同上",
    re.I,
)
_SENTENCES_AFTER_CITATION = 2
_SOURCE_LINE = re.compile(
    r"\W*(?:(?:data |table )?sources?|notes?|data|these|this|the above)\b|\W*(?:注|数据|资料|来源|以上|上述|这些)", re.I
)

Run = list[Passage]


def covered_statements(passages: Sequence[Passage], report: str) -> set[int]:
    """The indexes of the statements that have a citation, or that one nearby can stand for."""
    cited = {
        passage.index
        for passage in passages
        if passage.statement.citations or _MARKER.search(report, passage.statement.start, passage.statement.end)
    }
    covered = set(cited)
    for _, block in groupby(passages, key=lambda passage: passage.statement.block):
        covered.update(_within_block(list(block), cited))
    runs = [list(run) for _, run in groupby(passages, key=_run_key)]
    for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        if run[0].statement.kind in ("item", "row") and _shares_a_source(before, run, after, cited):
            covered.update(passage.index for passage in run)
    return covered


def _run_key(passage: Passage) -> tuple[str, int]:
    """Equal for the statements of one paragraph, one table or one whole list."""
    statement = passage.statement
    return statement.kind, 0 if statement.kind == "item" else statement.block


def _within_block(block: Run, cited: set[int]) -> set[int]:
    places = [passage.index for passage in block if passage.index in cited]
    if not places or block[0].statement.kind == "row":
        return set()
    # A citation closes the sentences before it, and the next few often go on from the same source.
    return {passage.index for passage in block if passage.index <= places[-1] + _SENTENCES_AFTER_CITATION}


def _shares_a_source(before: Run, run: Run, after: Run, cited: set[int]) -> bool:
    """Whether a list or table is cited as a whole: in its lead-in, its header, its last entry or a line below."""
    if before and before[0].statement.kind in ("sentence", "heading"):
        lead_in = before[-1 - _SENTENCES_AFTER_CITATION :]
        if any(passage.index in cited for passage in lead_in):
            return True
    if after and after[0].index in cited and _SOURCE_LINE.match(after[0].text):
        return True
    if run[0].statement.kind == "row" and (run[0].index in cited or re.search(r"(?i)source|来源", run[0].text)):
        return True
    # Where most entries have a citation of their own, the last one's is its own too.
    return run[-1].index in cited and 2 * sum(passage.index in cited for passage in run) <= len(run)
