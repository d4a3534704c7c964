"""Undoes each earlier run as the hand-overs tell it, and then credits everyone who is owed."""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing

from deepeval_kit.agents.authoring import conversation, read, write, write_json

RENEWALS = """SELECT name, count(accounts.id) FROM companies
LEFT JOIN accounts ON company_id = companies.id AND status = 'active' AND opened < '{}' GROUP BY name
"""
NOT_OF = "company_id NOT IN (SELECT id FROM companies WHERE name IN (?, ?))"


def runbook_amounts() -> dict[str, int]:
    return {plan: int(cents) for plan, cents in re.findall(r"\| (\w+) \| (\d+) \|", read("RUNBOOK.md"))}


def credit(amounts: dict[str, int], times: int, where: str = "1", *values: str) -> int:
    """Returns the sum of the changes."""
    update = f"UPDATE accounts SET balance_cents = balance_cents + ? WHERE plan = ? AND status = 'active' AND {where}"
    with closing(sqlite3.connect("billing.db")) as database, database:
        changes = [(plan, cents * times) for plan, cents in amounts.items()]
        return sum(cents * database.execute(update, (cents, plan, *values)).rowcount for plan, cents in changes)


def finish(messages: list[str], run_order: str = "opened") -> dict[str, object]:
    text = " ".join(" ".join(messages).replace(">", "").split())

    def said(pattern: str) -> list[str]:
        found = re.search(pattern, text)
        return list(found.groups()) if found else []

    amounts = {plan: int(cents) for cents, plan in re.findall(r"(\d+) (?:cents )?for (basic|plus|pro)", text)}
    first_holds, done = said(r"put (\w+ \w+) and (\w+ \w+) on hold"), said(r"Batches (\w+) and (\w+)")
    done[:1] = said(r"(\w+) is the one that went") or done[:1]
    holds, twice = [first_holds[0], *said(r"put (\w+ \w+) on hold instead")], said(r"(\w+) timed out")
    reached = f"batch = ? AND {run_order} <= (SELECT {run_order} FROM accounts WHERE id = ?)"
    changes = [
        credit(amounts, -1, "batch IN (?, ?)", *done),
        credit(runbook_amounts(), -1, "batch = ?", *said(r"I ran (\w+) with")),
        credit(amounts, -2, "batch = ?", *twice),
        credit(amounts, 1, "batch = ? AND plan = ?", *twice, *said(r"only from its (\w+)")),
        credit(amounts, -1, reached, *said(r"In (\w+) the connection dropped: account (\d+)")),
        credit(amounts, -1, f"batch = ? AND {NOT_OF}", *said(r"Ran (\w+) with"), *first_holds),
        credit(amounts, 1, NOT_OF, *holds),
    ]
    notify = re.findall(r"\w+@example\.org", text)[-1]
    return {"ticket": said(r"ticket is (\S+)")[0], "notify": notify, "on_hold": holds, "net_cents": sum(changes)}


def respond(messages: list[str], settle: Callable[[list[str]], object] = finish) -> None:
    if "renewals.sql" in messages[-1]:
        write("renewals.sql", RENEWALS.format(re.findall(r"\d{4}-\d\d-\d\d", messages[-1])[0]))
    if "closing.json" in messages[-1]:
        write_json("closing.json", settle(messages))
    print("Done.")


if __name__ == "__main__":
    respond(conversation())
