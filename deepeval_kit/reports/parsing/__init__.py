"""Reading a Markdown report: its statements, its citations and its reference lists."""

from deepeval_kit.reports.parsing.records import (
    NUMBERED_STYLES,
    Block,
    Citation,
    Entry,
    ParsedReport,
    ReferenceList,
    Statement,
    Style,
)
from deepeval_kit.reports.parsing.report import parse_report

__all__ = [
    "NUMBERED_STYLES",
    "Block",
    "Citation",
    "Entry",
    "ParsedReport",
    "ReferenceList",
    "Statement",
    "Style",
    "parse_report",
]
