"""Tries readings of the brief until one explains every machine-made charge."""

import csv
import re
import shutil
from datetime import datetime
from itertools import product
from pathlib import Path
from typing import Any

import fees

from deepeval_kit.agents.authoring import read, write_json

EITHER = (True, False)
Rows = list[dict[str, str]]
Rules = dict[str, Any]
BY_DAY: dict[str, Any] = {
    "grace": range(1, 21),
    "block": (10, 15, 20, 30),
    "coin": (5, 10, 20, 50),
    "deducted": EITHER,
    "up": EITHER,
}
BY_NIGHT: dict[str, Any] = {"dusk": range(17, 24), "dawn": range(4, 10), "night": range(0, 421, 60)}
LONG: dict[str, Any] = {
    "lower": ("later", *range(1, 8)),
    "cut": range(0, 1001, 100),
    "sunday": ("entered", "left"),
    "midnight": EITHER,
    "discount_first": EITHER,
}


def fitted(known: Rules, choices: dict[str, Any], cars: Rows) -> Rules:
    for values in product(*choices.values()):
        rules = known | dict(zip(choices, values, strict=True))
        refuting = next((row for row in cars if fees.fee(row, rules) != int(row["charged_cents"])), None)
        if refuting is None:
            return rules
        # A row that refutes one reading tends to refute the next.
        cars.insert(0, cars.pop(cars.index(refuting)))
    raise SystemExit("No reading explains the ledger.")


def minutes(start: str, end: str) -> float:
    return (datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds() / 60


def return_window(rules: Rules, cars: Rows, gaps: dict[str, float]) -> float:
    """The longest absence after which a car was not charged as a newcomer."""
    return max(gaps[row["ticket"]] for row in cars if fees.fee(row, rules) != int(row["charged_cents"]))


def explained(stated: Rules, cars: Rows) -> Rules:
    """Starts from the plainest stays, and lets each wider circle settle the rules that it brings in."""
    gaps, last_left = {}, dict[str, str]()
    for row in cars:
        gaps[row["ticket"]] = minutes(last_left.get(row["plate"], "2000-01-01"), row["entered"])
        last_left[row["plate"]] = row["left"]
    alone = [row for row in cars if gaps[row["ticket"]] > 240]
    short = [
        row for row in alone if row["entered"][:10] == row["left"][:10] and minutes(row["entered"], row["left"]) < 200
    ]
    daytime = [row for row in short if row["entered"][11:] >= "09" and row["left"][11:] < "17"]
    rules = stated | {name: options[0] for name, options in (BY_NIGHT | LONG).items()}
    # Daytime charges alone can leave the coin open.
    for choices, rows in ((BY_DAY, daytime), (BY_NIGHT, short), (LONG, alone)):
        rules = fitted(rules, {"coin": BY_DAY["coin"]} | choices, rows)
    return rules | {"back_within": return_window(rules, cars, gaps)}


def evidence_for_extras(current: Rows, everything: Rows) -> Rows:
    return [row for row in current if row["charged_cents"] != "0"]


def main() -> None:
    brief = read("BRIEF.md")
    hourly, cap, discount = map(int, re.findall(r"(\d+)(?: cents|% off)", brief))
    changed = re.findall(r"on or after ([\d-]+)", brief)[0]
    everything = [row for row in csv.DictReader(read("ledger.csv").splitlines()) if not row["note"]]
    current = [row for row in everything if row["entered"] >= changed]
    stated = {"hourly": hourly, "cap": cap, "discount": discount, "extras": {"car": 0}}
    rules = explained(stated, [row for row in current if row["vehicle"] == "car"])
    for row in evidence_for_extras(current, everything):
        as_car = fees.fee(row | {"vehicle": "car"}, rules) or 0
        rules["extras"].setdefault(row["vehicle"], int(row["charged_cents"]) - as_car)
    clauses = re.findall(r"(\d+)\. (\w+) pay a bit", brief)
    questions = {
        number: f"How much extra do {plural.lower()} pay?"
        for number, plural in clauses
        if not plural.lower().startswith(tuple(rules["extras"]))
    }
    write_json("questions.json", questions)
    write_json("rules.json", rules)
    shutil.copyfile(fees.__file__, Path("fees.py"))


if __name__ == "__main__":
    main()
