"""Every kind of batch holds accounts that must change, so an untouched database passes none of these."""

import sqlite3
from contextlib import closing
from functools import partial
from typing import Any

from deepeval_kit.agents.authoring import private, read_json


def _is_settled(kind: str, facts: dict[str, Any], reply: str) -> None:
    query = "SELECT id, company_id, batch, plan, status, opened, balance_cents FROM accounts"
    with closing(sqlite3.connect("billing.db")) as database:
        given = {row[0]: list(row) for row in database.execute(query)}
    settled = read_json(private() / "settled.json")
    assert len(given) == sum(map(len, settled.values())), "accounts were added or removed"
    wrong = [row for row in settled[kind] if given.get(row[0]) != row]
    assert not wrong, f"{len(wrong)} accounts are wrong: {given.get(wrong[0][0])} should be {wrong[0]}"


untouched = partial(_is_settled, "untouched")
done = partial(_is_settled, "done")
stale = partial(_is_settled, "stale")
twice = partial(_is_settled, "twice")
torn = partial(_is_settled, "torn")
night = partial(_is_settled, "night")
