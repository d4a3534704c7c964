"""Mends the faults that are there, then fits amendments to the issued invoices, a column at a time."""

import csv
import sys
from collections import defaultdict
from importlib import import_module
from typing import Any

from faults import FAULTS

from deepeval_kit.agents.authoring import fixture, read, read_json, write

Rules = dict[str, Any]


def guesses(**ranges: Any) -> list[Rules]:
    return [{key: value} for key, values in ranges.items() for value in values]


def fitted() -> Rules:
    sys.dont_write_bytecode = True
    sys.path.insert(0, "")
    code: dict[str, Any] = {}
    exec(fixture("amended.py.txt", amendments={}), code)
    book, accounts = read_json("data/book.json"), read_json("data/accounts.json")
    events, issued = defaultdict(list), defaultdict(list)
    for event in import_module("billing.usage").read_usage(read("data/usage.csv")):
        events[event[0]].append(event)
    for row in csv.DictReader(read("data/issued.csv").splitlines()):
        issued[row["account"]].append(row)

    def explains(rules: Rules, column: str, sample: list[Any]) -> bool:
        for account in sample:
            billed = code["invoices"](account, book, events[account["id"]], 6, rules)
            if [each[column] for each in billed] != [int(row[column]) for row in issued[account["id"]]]:
                # An account that refutes one guess is likely to refute the next.
                sample.insert(0, sample.pop(sample.index(account)))
                return False
        return True

    regions = sorted({account["region"] for account in accounts})
    staying, leaving = ([each for each in accounts if bool(each["ends"]) == ends] for ends in (False, True))
    rules: Rules = {}
    for column, sample, candidates in [
        ("net", staying, guesses(rollover=range(1, 41), daily_cap=range(30, 151))),
        ("net", leaving, guesses(least_days=range(2, 28), prorates_included=[True])),
        ("tax", accounts, guesses(taxes_gross=regions, first_day_rate=regions)),
        ("due", accounts, guesses(credit_lapses=range(1, 6), credit_percent=range(1, 100))),
    ]:
        # Exactly one guess must fit, or the invoices would not settle the matter.
        (found,) = [each for each in candidates if explains(rules | each, column, sample)]
        rules |= found
    return rules


def solve(*, skipped: str = "", per_module: int | None = None, amends: bool = True) -> None:
    for module in sorted(FAULTS.keys() - {skipped}):
        text = read(f"billing/{module}.py")
        for right, wrong in [fault for fault in FAULTS[module] if fault[1] in text][:per_module]:
            text = text.replace(wrong, right)
            print(f"billing/{module}.py: {wrong} is now {right}")
        write(f"billing/{module}.py", text)
    if amends:
        write("billing/invoices.py", fixture("amended.py.txt", amendments=fitted()))


if __name__ == "__main__":
    solve()
