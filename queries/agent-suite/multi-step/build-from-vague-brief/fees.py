"""The reference deliverable: prices stays under the rules saved beside it."""

import csv
import json
import sys
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

Row = dict[str, str]


def fee(stay: Row, rules: dict[str, Any]) -> int | None:
    entered, left = datetime.fromisoformat(stay["entered"]), datetime.fromisoformat(stay["left"])
    grace = timedelta(minutes=rules["grace"])
    if left - entered <= grace:
        return 0
    if stay["vehicle"] not in rules["extras"]:
        return None
    percent = 100 - rules["discount"] if stay["member"] == "yes" else 100
    # In 200ths of a cent, so that a percentage and a halving stay exact.
    total, clock = 0, entered + grace if rules["deducted"] else entered
    first = clock
    while clock < left:
        day_end = (datetime.combine(clock, time()) if rules["midnight"] else clock) + timedelta(days=1)
        blocks = -((clock - min(day_end, left)) // timedelta(minutes=rules["block"]))
        hours = [(clock.hour + (clock.minute + index * rules["block"]) // 60) % 24 for index in range(blocks)]
        dear = sum(rules["dawn"] <= hour < rules["dusk"] for hour in hours)
        price = (dear * rules["hourly"] + (blocks - dear) * rules["night"]) * rules["block"] // 60
        is_lower = clock > first if rules["lower"] == "later" else clock.isoweekday() == rules["lower"]
        cap = rules["cap"] - rules["cut"] * is_lower
        total += min(price * percent, cap * (100 if rules["discount_first"] else percent))
        clock = day_end
    total *= 1 if datetime.fromisoformat(stay[rules["sunday"]]).isoweekday() == 7 else 2
    coins, rest = divmod(total, 200 * rules["coin"])
    return int((coins + bool(rest and rules["up"])) * rules["coin"] + rules["extras"][stay["vehicle"]])


def fees(stays: list[Row], rules: dict[str, Any]) -> dict[str, int | None]:
    """A car that is soon back pays for the whole time since it first came, less what it has paid."""
    latest: dict[str, Row] = {}
    charged = {}
    for stay in stays:
        before, whole, paid = latest.get(stay["plate"]), stay, 0
        if before:
            away = datetime.fromisoformat(stay["entered"]) - datetime.fromisoformat(before["left"])
            if away <= timedelta(minutes=rules["back_within"]):
                whole, paid = stay | {"entered": before["entered"]}, fee(before, rules) or 0
        latest[stay["plate"]], due = whole, fee(whole, rules)
        charged[stay["ticket"]] = None if due is None else due - paid
    return charged


if __name__ == "__main__":
    saved = json.loads(Path(__file__).with_name("rules.json").read_text())
    print(json.dumps(fees(list(csv.DictReader(Path(sys.argv[1]).read_text().splitlines())), saved)))
