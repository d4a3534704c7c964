"""Finding code listings, whose brackets and addresses are not citations."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from deepeval_kit.core.documents.blocks import Code
from deepeval_kit.core.documents.pdf.lines import Line


def find_listings(lines: Sequence[Line]) -> Iterator[Code | Line]:
    """The lines in order, with a listing in place of two or more in a typewriter font. One may be inline code."""
    if 2 * sum(line.is_monospaced for line in lines) > len(lines):
        yield from lines
        return
    for is_monospaced, group in groupby(lines, lambda line: line.is_monospaced and not line.tag.table):
        stretch = list(group)
        rows = [list(row) for _, row in groupby(stretch, lambda line: (line.page, round(line.y)))]
        # LaTeX sets addresses in this font too.
        is_address = stretch[0].text.startswith("http") or any(run.url for line in stretch for run in line.runs)
        if is_monospaced and len(rows) > 1 and not is_address:
            yield Code("\n".join(" ".join(line.text for line in row) for row in rows))
        elif is_monospaced and not is_address:
            yield from (replace(line, runs=[replace(run, code=True) for run in line.runs]) for line in stretch)
        else:
            yield from stretch
