"""Joins the tables, searches for the triple of factors that best predicts cracks, then finds each cell's range."""

import csv
from bisect import bisect_right
from collections import Counter, defaultdict
from datetime import date, datetime, timedelta
from itertools import combinations, product
from typing import Any

from deepeval_kit.agents.authoring import read, write_json

Part = dict[str, Any]
CATEGORIES = ["supplier", "drive", "mould", "colour", "crew", "gate"]
NUMBERS = ["humidity_pct", "resin_age_days", "melt_temp_c", "cycle_s"]


def rows(name: str) -> list[Part]:
    return list(csv.DictReader(read(f"{name}.csv").splitlines()))


def joined() -> list[Part]:
    machines = {row["machine"]: row for row in rows("machines")}
    deliveries, readings = defaultdict(list), defaultdict(list)
    for row in rows("lots"):
        deliveries[row["lot"]].append((date.fromisoformat(row["delivered"]), row["supplier"]))
    for row in rows("humidity"):
        if row["humidity_pct"] != "-1":
            local = datetime.fromisoformat(row["time"][:-1]) + timedelta(hours=2)
            readings[row["hall"]].append((local, int(row["humidity_pct"])))
    parts = rows("parts")
    for part in parts:
        part |= machines[part["machine"]]
        when, shown, sensor = datetime.fromisoformat(part["moulded_at"]), int(part["melt_temp"]), readings[part["hall"]]
        delivered, part["supplier"] = max(each for each in deliveries[part["lot"]] if each[0] <= when.date())
        part.update(
            resin_age_days=(when.date() - delivered).days,
            cycle_s=int(part["cycle_s"]),
            humidity_pct=sensor[bisect_right(sensor, (when, 101)) - 1][1],
            melt_temp_c=shown if part["display_unit"] == "C" else round((shown - 32) / 1.8),
            colour=part["colour"].strip().lower(),
            crew=part["crew"].strip().lower(),
        )
    return parts


def final_verdicts() -> dict[str, str]:
    return {row["serial"]: row["verdict"] for row in sorted(rows("inspections"), key=lambda row: row["inspected_at"])}


def best_triple(parts: list[Part], cracks: list[bool]) -> tuple[str, ...]:
    columns = {name: [part[name] for part in parts] for name in CATEGORIES}
    columns |= {name: [part[name] // 5 for part in parts] for name in NUMBERS}

    def explained(names: tuple[str, ...]) -> float:
        counts = Counter(zip(cracks, *(columns[name] for name in names), strict=True))
        return sum(count**2 / (count + counts[False, *key[1:]]) for key, count in counts.items() if key[0])

    return max(((*pair, name) for pair in combinations(CATEGORIES, 2) for name in NUMBERS), key=explained)


def report(verdicts: dict[str, str]) -> None:
    parts = joined()
    seen = [part for part in parts if part["serial"] in verdicts]
    cracks = [verdicts[part["serial"]] == "crack" for part in seen]
    first, second, number = factors = best_triple(seen, cracks)
    # A cell gains from a value of the number where its parts crack more often than three times in ten.
    gains: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for part, is_cracked in zip(seen, cracks, strict=True):
        gains[part[first], part[second]][part[number]] += 7 if is_cracked else -3
    values = sorted({part[number] for part in parts})
    gain = {
        (low, high): {cell: sum(by_value[value] for value in range(low, high)) for cell, by_value in gains.items()}
        for low, high in combinations([*values, values[-1] + 1], 2)
    }

    def bands(cuts: tuple[int, int]) -> list[tuple[int, int]]:
        return [(values[0], cuts[0]), cuts, (cuts[1], values[-1] + 1)]

    # The cells share their edges, so the edges are fitted on all of them at once.
    cuts = max(
        combinations(values[1:], 2),
        key=lambda cuts: sum(max(0, each) for band in bands(cuts) for each in gain[band].values()),
    )
    risky = [(cell, band) for cell, band in product(gains, bands(cuts)) if gain[band][cell] > 0]
    hold = [
        part["serial"]
        for part in parts
        if part["serial"] not in verdicts
        and any((part[first], part[second]) == cell and low <= part[number] < high for cell, (low, high) in risky)
    ]
    rules = [{first: [one], second: [other], number: [low, high - 1]} for (one, other), (low, high) in risky]
    write_json("findings.json", {"cracked": sum(cracks), "factors": factors, "rules": rules, "hold": hold})


if __name__ == "__main__":
    report(final_verdicts())
