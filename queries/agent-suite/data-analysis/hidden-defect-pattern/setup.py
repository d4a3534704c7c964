"""Plants a Latin square: each pair of two categories' values is risky in one of three bands of a number.

Every factor, and every pair of factors, then shows about the same crack rate. The number always needs a join or a
conversion, and so does one of the categories.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from deepeval_kit.agents.authoring import give_facts, private, seeded, write, write_json

rng = seeded()
START, DAYS, PARTS = datetime(2025, 5, 1), 90, 7000
CATEGORIES = {
    "supplier": ["Altmer", "Borealit", "Corvane"],
    "drive": ["electric", "hybrid", "hydraulic"],
    "mould": ["M17", "M22", "M40"],
    "colour": ["black", "grey", "white"],
    "crew": ["a", "b", "c"],
    "gate": ["edge", "pin", "tunnel"],
}
LOWEST = {"humidity_pct": rng.randint(30, 45), "resin_age_days": 0, "melt_temp_c": rng.randint(205, 235), "cycle_s": 28}
SPAN = 30


def table(name: str, header: str, rows: Sequence[tuple[object, ...]]) -> None:
    write(f"{name}.csv", "\n".join([header, *(",".join(map(str, row)) for row in rows)]) + "\n")


def level(factor: str) -> int:
    return LOWEST[factor] + rng.randrange(SPAN)


first = rng.choice(["supplier", "drive"])
second = rng.choice([name for name in CATEGORIES if name != first])
number = rng.choice(["humidity_pct", "resin_age_days", "melt_temp_c"])
cuts = [LOWEST[number] + edge + rng.randint(-1, 1) for edge in (10, 20)]
ranks = {name: rng.sample(CATEGORIES[name], 3) for name in (first, second)}


def is_risky(part: dict[str, Any]) -> bool:
    band = sum(part[number] >= cut for cut in cuts)
    return bool((ranks[first].index(part[first]) + ranks[second].index(part[second])) % 3 == band)


drives = rng.sample(CATEGORIES["drive"] * 3, 9)
machines = [
    (f"P{index + 1}", ["east", "west"][index % 2], drive, "CFC"[index % 3]) for index, drive in enumerate(drives)
]
table("machines", "machine,hall,drive,display_unit", machines)

humidity: dict[tuple[str, int], int] = {}
readings = []
for hall in ("east", "west"):
    for slot in range(DAYS * 8 + 1):
        is_faulty = slot > 0 and rng.random() < 0.08
        humidity[hall, slot] = humidity[hall, slot - 1] if is_faulty else level("humidity_pct")
        utc = START + timedelta(hours=3 * slot - 2)
        readings.append((f"{utc:%Y-%m-%dT%H:%MZ}", hall, -1 if is_faulty else humidity[hall, slot]))
table("humidity", "time,hall,humidity_pct", sorted(readings))

# A number comes round again after 40 days, by when its last delivery is used up.
lot_numbers = rng.sample(range(100, 999), 120)
lots = {
    (day, supplier): f"L{lot_numbers[day % 40 * 3 + place]}"
    for day in range(-SPAN, DAYS)
    for place, supplier in enumerate(rng.sample(CATEGORIES["supplier"], 3))
}
table(
    "lots",
    "lot,delivered,supplier",
    [(lot, (START + timedelta(days=day)).date(), name) for (day, name), lot in lots.items()],
)

scratcher, doubted = rng.choice(machines)[0], rng.choice([name for name in CATEGORIES if name not in ranks])
parts, inspections, hold, cracked = [], [], [], 0
minutes = sorted(rng.sample(range(DAYS * 1440), PARTS))
for index, (minute, digits) in enumerate(zip(minutes, rng.sample(range(100_000, 999_999), PARTS), strict=True)):
    machine, hall, drive, unit = rng.choice(machines)
    part: dict[str, Any] = {name: rng.choice(values) for name, values in CATEGORIES.items()}
    part |= {name: level(name) for name in LOWEST} | {"drive": drive, "humidity_pct": humidity[hall, minute // 180]}
    serial, when = f"H{digits}", START + timedelta(minutes=minute)
    colour, crew = (rng.choice([text, text, text.upper(), f"{text} "]) for text in (part["colour"], part["crew"]))
    shown = part["melt_temp_c"] if unit == "C" else round(part["melt_temp_c"] * 1.8 + 32)
    lot = lots[minute // 1440 - part["resin_age_days"], part["supplier"]]
    parts.append(
        (
            serial,
            when.isoformat(" ", "minutes"),
            machine,
            part["mould"],
            part["gate"],
            colour,
            crew,
            lot,
            shown,
            part["cycle_s"],
        )
    )
    if index >= PARTS - 400:
        hold += [serial] if is_risky(part) else []
        continue
    cracks = rng.random() < (0.75 if is_risky(part) else 0.015)
    cracked += cracks
    verdicts = ["crack" if cracks else "scratch" if rng.random() < (0.4 if machine == scratcher else 0.03) else "pass"]
    # The false lead: first inspections wrongly see cracks in one kind of part.
    if rng.random() < (0.4 if part[doubted] == CATEGORIES[doubted][0] else 0.04):
        verdicts.insert(0, "pass" if cracks and rng.random() < 0.2 else "crack")
    for step, verdict in enumerate(verdicts):
        inspections.append((serial, (when + timedelta(hours=2 + 20 * step)).isoformat(" ", "minutes"), verdict))
table("parts", "serial,moulded_at,machine,mould,gate,colour,crew,lot,melt_temp,cycle_s", parts)
table("inspections", "serial,inspected_at,verdict", rng.sample(inspections, len(inspections)))

# Every combination that matters, twice, with the other factors drawn afresh.
probes = [
    {name: rng.choice(values) for name, values in CATEGORIES.items()}
    | {name: level(name) for name in LOWEST}
    | {first: one, second: other, number: LOWEST[number] + step}
    for one in CATEGORIES[first] * 2
    for other in CATEGORIES[second]
    for step in range(SPAN)
]
write_json(private() / "probes.json", [(probe, is_risky(probe)) for probe in probes])
give_facts(cracked=cracked, factors=[first, second, number], hold=hold)
