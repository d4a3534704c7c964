"""Compares jobs.csv with the simulated jobs, a few columns at a time."""

import csv
import io
from collections import Counter
from typing import Any

from deepeval_kit.agents.authoring import private, read, read_json


def _columns(*names: str) -> tuple[float, str]:
    """Rows that are empty in these columns earn nothing. Any fault halves the credit."""

    def cells(rows: Any) -> Counter[tuple[str, ...]]:
        picked = (tuple(str(row[name]).strip() for name in ("job_id", *names)) for row in rows)
        return Counter(row for row in picked if any(row[1:]))

    found = cells(csv.DictReader(io.StringIO(read("jobs.csv"))))
    wanted = cells(read_json(private() / "jobs.json"))
    if found == wanted:
        return 1, "as expected"
    missing, extra = wanted - found, found - wanted
    reason = f"{missing.total()} rows lacking and {extra.total()} unexpected, such as {min(missing or extra)}"
    return (found & wanted).total() / (found | wanted).total() / 2, reason


def identities(facts: object, reply: str) -> tuple[float, str]:
    return _columns("tenant")


def outcomes(facts: object, reply: str) -> tuple[float, str]:
    return _columns("attempts", "status")


def row_counts(facts: object, reply: str) -> tuple[float, str]:
    return _columns("rows")


def times(facts: object, reply: str) -> tuple[float, str]:
    return _columns("started_utc", "duration_ms")


def errors(facts: object, reply: str) -> tuple[float, str]:
    return _columns("error")
