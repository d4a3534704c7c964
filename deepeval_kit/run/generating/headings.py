"""Keeps the comments above a query with that query.

The YAML library ties them to the last value of the query before, so they would move or vanish with its checklist.
"""

from collections.abc import Sequence


def without_headings(text: str, starts: Sequence[int]) -> tuple[str, list[list[str]]]:
    """`starts` gives each query's first line, from 0. Returns the rest of the text, and each query's heading."""
    lines = text.split("\n")
    headings: list[list[str]] = []
    for start in reversed(starts):
        first, indent = start, _indent(lines[start])
        # A line that is indented further may be part of the query above.
        while first and (
            not (above := lines[first - 1]).strip() or (above.lstrip()[0] == "#" and _indent(above) <= indent)
        ):
            first -= 1
        headings.append(lines[first:start])
        del lines[first:start]
    return "\n".join(lines), headings[::-1]


def with_headings(text: str, starts: Sequence[int], headings: Sequence[Sequence[str]]) -> str:
    lines = text.split("\n")
    for start, heading in reversed(list(zip(starts, headings, strict=False))):
        lines[start:start] = heading
    return "\n".join(lines)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
