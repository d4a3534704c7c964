"""The fixtures of the three jobs that have nothing to do with loggers. Each function returns its answer."""

import sqlite3
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random

from deepeval_kit.agents.authoring import write


def write_service(rng: Random, path: Path, cutoff: date) -> list[list[str]]:
    overdue = []
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE units (id INTEGER PRIMARY KEY, serial TEXT, retired_on TEXT)")
        database.execute("CREATE TABLE visits (unit_id INTEGER, day TEXT, kind TEXT, passed INTEGER)")
        for unit, number in enumerate(rng.sample(range(1000, 9999), 80)):
            retired = rng.choice([None, None, None, "2024-11-30"])
            database.execute("INSERT INTO units VALUES (?, ?, ?)", (unit, f"U{number}", retired))
            is_due = not retired
            for _ in range(rng.randrange(5)):
                day = cutoff + timedelta(days=rng.choice([0, rng.randint(-200, 200)]))
                kind, passed = rng.choice(["calibration", "calibration", "repair"]), rng.choice([1, 1, 0])
                database.execute("INSERT INTO visits VALUES (?, ?, ?, ?)", (unit, str(day), kind, passed))
                is_due &= not (passed and kind == "calibration" and day >= cutoff)
            if is_due:
                overdue.append([f"U{number}"])
    return overdue


def write_outages(rng: Random) -> dict[str, int]:
    rows = []
    down: dict[str, set[int]] = {}
    for _ in range(90):
        site, start, length = rng.choice(["mill", "quay", "yard"]), rng.randrange(6000), rng.randint(5, 240)
        down.setdefault(site, set()).update(range(start, start + length))
        ends = (datetime(2026, 1, 30) + timedelta(minutes=minute) for minute in (start, start + length))
        rows.append(",".join([site, *(f"{end:%Y-%m-%d %H:%M}" for end in ends)]) + "\n")
    write("outages.csv", "site,start,end\n" + "".join(rows))
    return {site: len(minutes) for site, minutes in down.items()}


def write_cables(rng: Random) -> list[str]:
    boxes = [f"J{number}" for number in rng.sample(range(100, 999), 60)]
    count = rng.randint(8, 16)
    cut_off, live = boxes[:count], ["HUB", *boxes[count:]]
    cables = [(box, rng.choice(part[:at]), "ok") for part in (cut_off, live) for at, box in enumerate(part) if at]
    cables += [(rng.choice(live), box, "broken") for box in rng.sample(boxes, 25) if box in cut_off]
    cables += [(one, other, "broken") for one, other in (rng.sample(boxes, 2) for _ in range(15))]
    rows = sorted(",".join([*rng.sample([one, other], 2), state]) + "\n" for one, other, state in cables)
    write("cables.csv", "from,to,state\n" + "".join(rows))
    return cut_off
