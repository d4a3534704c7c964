"""Names of keys and columns, as people spell and misspell them."""

import re
from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """One spelling for `Query ID`, `queryId` and `query-id`: `query_id`."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return re.sub(r"[\W_]+", "_", words.casefold()).strip("_") or name.strip()


def meant(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is a slip of the fingers away from: one edit, or two in a long name."""
    name = re.sub("ys$", "ies", name)
    allowed = {candidate: 2 if len(candidate) > 7 else 1 for candidate in known}
    close = [
        (edits, candidate)
        for candidate, most in allowed.items()
        if abs(len(candidate) - len(name)) <= most and (edits := _edits(name, candidate)) <= most
    ]
    return min(close)[1] if close else None


@lru_cache(maxsize=4096)
def _edits(first: str, second: str) -> int:
    """Insertions, deletions, replacements and swaps of neighbours. difflib's ratio cannot tell slips from kin."""
    rows = [list(range(len(second) + 1))]
    for i, letter in enumerate(first, 1):
        row = [i]
        for j, other in enumerate(second, 1):
            cost = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != other))
            if i > 1 and j > 1 and letter == second[j - 2] and other == first[i - 2]:
                cost = min(cost, rows[-2][j - 2] + 1)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]
