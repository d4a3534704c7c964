"""Joins the tables, corrects them by the audits, fits the strongest triple of factors, then a box to what is left."""

import csv
from bisect import bisect_right
from collections import Counter, defaultdict
from datetime import date, datetime, timedelta
from itertools import combinations, product
from typing import Any

from deepeval_kit.agents.authoring import read, write_json

Part = dict[str, Any]
Rule = dict[str, list[Any]]
CATEGORIES = ["supplier", "drive", "mould", "colour", "crew", "gate"]
NUMBERS = ["humidity_pct", "resin_age_days", "melt_temp_c", "cycle_s"]


def rows(name: str) -> list[Part]:
    return list(csv.DictReader(read(f"{name}.csv").splitlines()))


def sensors() -> dict[str, list[tuple[datetime, int]]]:
    """Each hall's valid readings in plant time. Loggers keep a steady beat, so a break in it is a change of clock."""
    readings = defaultdict(list)
    for hall in ("east", "west"):
        log = [row for row in rows("humidity") if row["hall"] == hall]
        start, following = (datetime.fromisoformat(row["time"][:-1]) + timedelta(hours=2) for row in log[:2])
        for beat, row in enumerate(log):
            if row["humidity_pct"] != "-1":
                readings[hall].append((start + beat * (following - start), int(row["humidity_pct"])))
    return readings


def joined(use_audits: bool = True) -> list[Part]:
    machines = {row["machine"]: row for row in rows("machines")}
    deliveries, readings = defaultdict(list), sensors()
    for row in rows("lots"):
        deliveries[row["lot"]].append((date.fromisoformat(row["delivered"]), row["supplier"]))
    audits = {row["serial"]: row for row in rows("audits") if use_audits}
    parts, audited = rows("parts"), {}
    for part in parts:
        part |= machines[part["machine"]]
        when, shown = datetime.fromisoformat(part["moulded_at"]), int(part["melt_temp"])
        delivered, part["supplier"] = max(each for each in deliveries[part["lot"]] if each[0] <= when.date())
        part.update(
            day=when.date(),
            resin_age_days=(when.date() - delivered).days,
            cycle_s=int(part["cycle_s"]),
            halls={hall: log[bisect_right(log, (when, 101)) - 1][1] for hall, log in readings.items()},
            melt_temp_c=shown if shown < 330 else round((shown - 32) / 1.8),
            colour=part["colour"].strip().lower(),
            crew=part["crew"].strip().lower(),
        )
        if audit := audits.get(part["serial"]):
            hall = next(hall for hall, value in part["halls"].items() if value == int(audit["humidity_pct"]))
            audited[part["machine"], part["day"]] = hall, part["melt_temp_c"] - int(audit["melt_temp_c"])
    for part in parts:
        hall, offset = audited.get((part["machine"], part["day"]), (part["hall"], 0))
        part.update(humidity_pct=part["halls"][hall], melt_temp_c=part["melt_temp_c"] - offset)
    return parts


def final_verdicts() -> dict[str, str]:
    return {row["serial"]: row["verdict"] for row in sorted(rows("inspections"), key=lambda row: row["inspected_at"])}


def best_triple(parts: list[Part], cracks: list[bool], categories: int) -> tuple[str, ...]:
    columns = {name: [part[name] for part in parts] for name in CATEGORIES}
    columns |= {name: [part[name] // 5 for part in parts] for name in NUMBERS}

    def explained(names: tuple[str, ...]) -> float:
        counts = Counter(zip(cracks, *(columns[name] for name in names), strict=True))
        return sum(count**2 / (count + counts[False, *key[1:]]) for key, count in counts.items() if key[0])

    triples = product(combinations(CATEGORIES, categories), combinations(NUMBERS, 3 - categories))
    return max((kinds + numbers for kinds, numbers in triples), key=explained)


def meets(part: Part, rule: Rule) -> bool:
    return all(each[0] <= part[name] <= each[-1] for name, each in rule.items())


def fit_box(parts: list[Part], cracks: list[bool]) -> Rule:
    """The rectangle in two numbers, for one value of a category, with the greatest gain."""
    kind, across, down = best_triple(parts, cracks, 1)
    gains: Counter[tuple[str, int, int]] = Counter()
    for part, is_cracked in zip(parts, cracks, strict=True):
        gains[part[kind], part[across], part[down]] += 7 if is_cracked else -3
    values, columns, lines = (sorted({part[name] for part in parts}) for name in (kind, across, down))
    best, rule = 0, {}
    for value, left in product(values, columns):
        sums: Counter[int] = Counter()
        for right in columns[columns.index(left) :]:
            total, top = 0, lines[0]
            for line in lines:
                sums[line] += gains[value, right, line]
                total, top = (total + sums[line], top) if total > 0 else (sums[line], line)
                if total > best:
                    best, rule = total, {kind: [value], across: [left, right], down: [top, line]}
    return rule


def report(verdicts: dict[str, str], use_audits: bool = True, look_again: bool = True) -> None:
    parts = joined(use_audits)
    seen = [part for part in parts if part["serial"] in verdicts]
    cracks = [verdicts[part["serial"]] == "crack" for part in seen]
    first, second, number = best_triple(seen, cracks, 2)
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
    rules: list[Rule] = [
        {first: [one], second: [other], number: [low, high - 1]} for (one, other), (low, high) in risky
    ]
    if look_again:
        rest = [part for part in seen if not any(meets(part, rule) for rule in rules)]
        rules.append(fit_box(rest, [verdicts[part["serial"]] == "crack" for part in rest]))
    waiting = [part for part in parts if part["serial"] not in verdicts]
    hold = [part["serial"] for part in waiting if any(meets(part, rule) for rule in rules)]
    factors = sorted({name for rule in rules for name in rule})
    write_json("findings.json", {"cracked": sum(cracks), "factors": factors, "rules": rules, "hold": hold})


if __name__ == "__main__":
    report(final_verdicts())
