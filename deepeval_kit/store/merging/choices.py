"""Which of two records stays, where that takes more than comparing them. Each function sees both sides' rows."""

import json
from collections.abc import Callable
from typing import Any, get_args

from deepeval_kit.core.task import Item
from deepeval_kit.store.batches import State
from deepeval_kit.store.merging.overlap import Choice, Rows, must_match

# These are what a score's signature covers. Addresses, deadlines and prices may differ between machines.
_CHANGE_ANSWERS = ("model", "parameters", "examples")


def between_json(held: Rows, incoming: Rows) -> Choice:
    return must_match(*([json.loads(text) for (text,) in rows] for rows in (held, incoming)))


def between_tasks(held: Rows, incoming: Rows) -> Choice:
    def read(query: str, query_hash: str, checklist: str, attributes: str) -> Rows:
        return [query, query_hash, [Item(**item) for item in json.loads(checklist)], json.loads(attributes)]

    return must_match(read(*held[0]), read(*incoming[0]))


def between_judges(held: Rows, incoming: Rows) -> Choice:
    return must_match(*([json.loads(rows[0][0]).get(name) for name in _CHANGE_ANSWERS] for rows in (held, incoming)))


def between_runs(held: Rows, incoming: Rows) -> Choice:
    """Each row starts with whether the run gave any score."""
    if held != incoming and not (held[0][0] and incoming[0][0]):
        return Choice.INCOMING if incoming[0][0] else Choice.HELD
    return must_match(held, incoming)


def between_labels(held: Rows, incoming: Rows) -> Choice:
    """A rater who went on with a unit has not changed their mind."""

    def statements(rows: Rows) -> set[str]:
        given = json.loads(rows[0][0])
        pairs = [(part, pair) for part in ("answers", "notes") for pair in given[part].items()]
        return {json.dumps(each) for each in (*pairs, *given["added"])}

    old, new = statements(held), statements(incoming)
    if old == new:
        return Choice.SAME
    return Choice.HELD if old > new else Choice.INCOMING if old < new else Choice.CONFLICT


def between_snapshots(held: Rows, incoming: Rows) -> Choice:
    """The user's own copy, else one with text, else one that reached the site; then the later fetch."""

    def rank(rows: Rows) -> tuple[bool, ...]:
        status, _, origin, *_ = rows[0]
        return status == "ok", origin == "user", status not in ("unreachable", "refused", "not_fetched")

    old, new = held[0], incoming[0]
    if choice := _by_rank(held, incoming, rank):
        return choice
    if old[:2] != new[:2] and (old[0], old[2]) == ("ok", "user"):
        return Choice.CONFLICT
    return _by_rank(held, incoming, lambda rows: rows[0][3:]) or Choice.HELD


def between_jobs(held: Rows, incoming: Rows) -> Choice:
    """Copies of one batch job. The one that has got further stays, so that no reply is collected twice."""
    return _by_rank(held, incoming, lambda rows: (get_args(State).index(rows[0][0]), *rows[0][1:])) or Choice.SAME


def between_waits(held: Rows, incoming: Rows) -> Choice:
    """A question that an open job will answer must not be asked again."""
    return _by_rank(held, incoming, lambda rows: rows[0][0] is not None) or Choice.SAME


def between_results(held: Rows, incoming: Rows) -> Choice:
    """Rows are (is current, status, signature, item, value, baseline), with the total first."""
    if choice := _by_rank(held, incoming, lambda rows: (rows[0][0], rows[0][1] != "error")):
        return choice
    is_current, status, signature, *_ = held[0]
    if held == incoming:
        return Choice.SAME
    if not is_current or status == "error":
        return Choice.HELD
    # One machine may have had a page that the other never fetched.
    has_score = signature == incoming[0][2] and _by_rank(held, incoming, lambda rows: rows[0][1] == "ok")
    return has_score or Choice.CONFLICT


def _by_rank(held: Rows, incoming: Rows, rank: Callable[[Rows], Any]) -> Choice | None:
    old, new = rank(held), rank(incoming)
    return None if old == new else Choice.HELD if old > new else Choice.INCOMING
