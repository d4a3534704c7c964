"""Fences that would hide a report's text, or pass for it. Repairs write spaces, so that offsets hold."""

import re

_WHOLE_ANSWER = re.compile(r"\s*+(`{3,}+)(?:markdown|md) *(?=\n)")
_FRONT_MATTER = re.compile(
    r"\s*+---[ \t]*+\n(?=[a-z_]|Title|Author|Date)[\w-]++:.*+\n"
    r"(?:(?:[\w-]++:|[ \t#]|- ).*+\n|\n)*+(?:---|\.\.\.)[ \t]*+$"
    r"|\s*+\+\+\+\n(?:(?:[\w.-]++ ?=|[ \t#\[\]]).*+\n|\n)++\+\+\+$",
    re.MULTILINE,
)
_CITED_FENCE = re.compile(r"^( *+`{3,}+)((?: ?\[\^?[\d_, ]{1,20}\])++)(?= *$)", re.MULTILINE)
_OPENING = re.compile(r"[\s>]*+(?:[-*+] +|\d+[.)] +)?(`{3,}|~{3,})")
_REPORT_LINE = re.compile(r"\n\n#{2,6} \S|\n\[\^?\d+\]:? ")


def unwrap(text: str) -> str:
    """Blank out a byte order mark, and the fence that some models put round their whole answer."""
    text = f" {text[1:]}" if text.startswith("\ufeff") else text
    opening, closed = _WHOLE_ANSWER.match(text), text.rstrip()
    if opening and closed.endswith(f"\n{opening[1]}"):
        inside = closed[opening.end() : -len(opening[1])]
        return (text[: opening.start(1)].ljust(opening.end()) + inside).ljust(len(text))
    return text


def drop_front_matter(text: str) -> str:
    """Blank out the YAML or TOML that opens a file, which is metadata and not the report."""
    matter = _FRONT_MATTER.match(text)
    return re.sub(".", " ", matter[0]) + text[matter.end() :] if matter else text


def close_fences(text: str) -> str:
    """Blank out citations after a closing fence, which Markdown then takes for more code."""
    return _CITED_FENCE.sub(lambda fence: fence[1].ljust(len(fence[0])), text)


def is_unclosed(code: str) -> bool:
    """Whether a code block opens with a fence, and does not end with one alone on its line."""
    fence = _OPENING.match(code)
    _, newline, last = code.rstrip().rpartition("\n")
    last = last.strip(" \t>")
    return fence is not None and not (newline and last.startswith(fence[1]) and not last.strip(fence[1][0]))


def swallows_report(code: str) -> bool:
    """Whether a fence left open has taken in headings or references."""
    return is_unclosed(code) and bool(_REPORT_LINE.search(code))
