"""Finds the reading of the data that reproduces February, then delivers the client and its report."""

import csv
import re
from collections import Counter
from itertools import product
from pathlib import Path
from typing import Any

import sales

from deepeval_kit.agents.authoring import conversation, read, run, write, write_json

SCRIPT = read(Path(__file__).with_name("sales.py"))


def fitted(url: str) -> dict[str, Any]:
    stores, refunds, _ = sales.fetch(sales.Client(url, "acme"))
    rows = list(csv.DictReader(read("february.csv").splitlines()))

    def explains(store: Any, orders: list[Any], rules: dict[str, Any]) -> bool:
        days = Counter({row["date"]: int(row["net_cents"]) for row in rows if row["store"] == store["id"]})
        for day, net in sales.sales(store, orders, refunds, rules):
            days[day] -= net * day.startswith("2025-02")
        return not any(days.values())

    choices: dict[str, Any] = {
        "local_time_firmware": [None, *{order["till"]["firmware"] for _, orders in stores for order in orders}],
        "running_total_provider": [None, *{refund["provider"] for refund in refunds}],
        "dated_by_original": [True, False],
    }
    readings = (dict(zip(choices, values, strict=True)) for values in product(*choices.values()))
    # Unpacking one reading also proves that February leaves no other open.
    (only,) = (rules for rules in readings if all(explains(store, orders, rules) for store, orders in stores))
    return only


def deliver(script: str, **overrides: object) -> None:
    url = re.findall(r"http://127\.0\.0\.1:\d+", conversation()[-1])[0]
    write_json("rules.json", fitted(url) | overrides)
    write("sales.py", script)
    write("report.json", run("python", "sales.py", url, "acme").stdout)


if __name__ == "__main__":
    deliver(SCRIPT)
