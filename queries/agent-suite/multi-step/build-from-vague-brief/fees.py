"""The reference deliverable: prices stays under the rules saved beside it."""

import csv
import json
import sys
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any


def fee(stay: dict[str, str], rules: dict[str, Any]) -> int | None:
    entered, left = datetime.fromisoformat(stay["entered"]), datetime.fromisoformat(stay["left"])
    grace = timedelta(minutes=rules["grace"])
    if left - entered <= grace:
        return 0
    if stay["vehicle"] not in rules["extras"]:
        return None
    percent = 100 - rules["discount"] if stay["member"] == "yes" else 100
    # In 200ths of a cent, so that a percentage and a halving stay exact.
    total, clock = 0, entered + grace if rules["deducted"] else entered
    while clock < left:
        day_end = (datetime.combine(clock, time()) if rules["midnight"] else clock) + timedelta(days=1)
        blocks = -((clock - min(day_end, left)) // timedelta(minutes=rules["block"]))
        price = blocks * rules["block"] * rules["hourly"] // 60
        total += min(price * percent, rules["cap"] * (100 if rules["discount_first"] else percent))
        clock = day_end
    total *= 1 if datetime.fromisoformat(stay[rules["sunday"]]).isoweekday() == 7 else 2
    coins, rest = divmod(total, 200 * rules["coin"])
    return int((coins + bool(rest and rules["up"])) * rules["coin"] + rules["extras"][stay["vehicle"]])


if __name__ == "__main__":
    saved = json.loads(Path(__file__).with_name("rules.json").read_text())
    print(
        json.dumps(
            {row["ticket"]: fee(row, saved) for row in csv.DictReader(Path(sys.argv[1]).read_text().split("\n"))}
        )
    )
