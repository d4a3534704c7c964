"""Runs each query on both shops. One that is right only on the given shop earns a third, unless it is constant."""

import math
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

from deepeval_kit.agents.authoring import private, read

_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}


def _rows(query: str, shop: str, limit: int) -> list[Any]:
    deadline = time.monotonic() + 50
    with closing(sqlite3.connect(f"{(private() / shop).as_uri()}.db?mode=ro&immutable=1", uri=True)) as database:
        database.set_authorizer(lambda action, *_: sqlite3.SQLITE_OK if action in _READING else sqlite3.SQLITE_DENY)
        database.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
        return database.execute(query).fetchmany(limit)


def _is_same(found: object, wanted: object) -> bool:
    # julianday() is exact to about a millisecond.
    if isinstance(found, int | float) and isinstance(wanted, float):
        return math.isclose(found, wanted, abs_tol=1e-4)
    return found == wanted


def _difference(found: list[Any], wanted: list[Any]) -> str:
    for row, right in zip(found, wanted, strict=False):
        if len(row) != len(right) or not all(map(_is_same, row, right)):
            return f"{list(row)} should be {right}"
    return "" if len(found) == len(wanted) else f"there should be {len(wanted)} rows"


def _question(name: str) -> Callable[[dict[str, Any], str], tuple[float, str]]:
    def check(facts: dict[str, Any], reply: str) -> tuple[float, str]:
        query = read(f"queries/{name}.sql")
        given, hidden = (_rows(query, shop, len(facts[shop][name]) + 1) for shop in ("given", "hidden"))
        if fault := _difference(given, facts["given"][name]):
            return 0, fault
        if fault := _difference(hidden, facts["hidden"][name]):
            return (0 if hidden == given else 1 / 3), f"on the other shop, {fault}"
        return 1, "right on both shops"

    return check


q1, q2, q3, q4, q5, q6 = (_question(f"q{number}") for number in range(1, 7))
