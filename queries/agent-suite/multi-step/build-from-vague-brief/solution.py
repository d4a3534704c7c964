"""Tries readings of the brief until one explains every machine-made charge."""

import csv
import re
import shutil
from itertools import product
from pathlib import Path
from typing import Any

import fees

from deepeval_kit.agents.authoring import read, write_json

EITHER = (True, False)
CHOICES = {
    "grace": range(1, 21),
    "block": (10, 15, 20, 30),
    "coin": (5, 10, 20, 50),
    "sunday": ("entered", "left"),
    **dict.fromkeys(("deducted", "midnight", "discount_first", "up"), EITHER),
}
Rows = list[dict[str, str]]


def fitted(stated: dict[str, Any], cars: Rows) -> dict[str, Any]:
    for values in product(*CHOICES.values()):
        rules = stated | dict(zip(CHOICES, values, strict=True))
        refuting = next((row for row in cars if fees.fee(row, rules) != int(row["charged_cents"])), None)
        if refuting is None:
            return rules
        # A row that refutes one reading tends to refute the next.
        cars.insert(0, cars.pop(cars.index(refuting)))
    raise SystemExit("No reading explains the ledger.")


def evidence_for_extras(current: Rows, everything: Rows) -> Rows:
    return [row for row in current if row["charged_cents"] != "0"]


def main() -> None:
    brief = read("BRIEF.md")
    hourly, cap, discount = map(int, re.findall(r"(\d+)(?: cents|% off)", brief))
    changed = re.findall(r"on or after ([\d-]+)", brief)[0]
    everything = [row for row in csv.DictReader(read("ledger.csv").splitlines()) if not row["note"]]
    current = [row for row in everything if row["entered"] >= changed]
    stated = {"hourly": hourly, "cap": cap, "discount": discount, "extras": {"car": 0}}
    rules = fitted(stated, [row for row in current if row["vehicle"] == "car"])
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
