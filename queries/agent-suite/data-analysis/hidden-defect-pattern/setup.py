"""Plants a Latin square: each pair of two categories' values is risky in one of three bands of a number.

Every factor, and every pair of factors, then shows about the same crack rate. Under it lies a rarer cause: a box
in two other numbers, for one value of a third category. Undocumented faults blur both, and only the audits settle them.
Some faults begin after the last inspected part, where no crack can give them away.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import product
from typing import Any

from deepeval_kit.agents.authoring import give_facts, private, seeded, write, write_json

rng = seeded()
START, DAYS, PARTS = datetime(2025, 5, 1), 90, 14_000
INSPECTED_DAYS = 80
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
number = rng.choice(["humidity_pct", "melt_temp_c"])
cuts = [LOWEST[number] + edge + rng.randint(-1, 1) for edge in (10, 20)]
ranks = {name: rng.sample(CATEGORIES[name], 3) for name in (first, second)}
third = rng.choice([name for name in CATEGORIES if name not in ranks])
weak = rng.choice(CATEGORIES[third])
box = {
    name: range(low := LOWEST[name] + rng.randint(2, 15), low + rng.randint(10, 12))
    for name in (
        "melt_temp_c" if number == "humidity_pct" else "humidity_pct",
        rng.choice(["resin_age_days", "cycle_s"]),
    )
}


def in_box(part: dict[str, Any]) -> bool:
    return part[third] == weak and all(part[name] in values for name, values in box.items())


def is_risky(part: dict[str, Any]) -> bool:
    return in_square(part) or in_box(part)


def in_square(part: dict[str, Any]) -> bool:
    band = sum(part[number] >= cut for cut in cuts)
    return bool((ranks[first].index(part[first]) + ranks[second].index(part[second])) % 3 == band)


drives = rng.sample(CATEGORIES["drive"] * 3, 9)
machines = [
    (f"P{index + 1}", ["east", "west"][index % 2], drive, "CFC"[index % 3]) for index, drive in enumerate(drives)
]
table("machines", "machine,hall,drive,display_unit", machines)


def fault_days() -> dict[str, int]:
    """The day on which each of a few machines goes wrong. One of them does so after the inspections end."""
    late, *early = rng.sample([machine[0] for machine in machines], rng.randint(3, 4))
    return {late: INSPECTED_DAYS + rng.randint(0, 2)} | {name: rng.randint(20, 65) for name in early}


moved, miscalibrated = fault_days(), fault_days()
offsets = {name: rng.choice([-1, 1]) * rng.randint(3, 7) for name in miscalibrated}
other_unit = {rng.choice(machines)[0]: rng.randint(30, 75)} if rng.random() < 0.7 else {}
# A logger that is set to plant time, and goes on writing Z.
local_time = {rng.choice(["east", "west"]): rng.randint(30, 75)} if rng.random() < 0.7 else {}

humidity: dict[tuple[str, int], int] = {}
readings = []
for hall in ("east", "west"):
    for slot in range(DAYS * 8 + 1):
        is_faulty = slot > 0 and rng.random() < 0.08
        humidity[hall, slot] = humidity[hall, slot - 1] if is_faulty else level("humidity_pct")
        utc = START + timedelta(hours=3 * slot - (0 if slot // 8 >= local_time.get(hall, DAYS + 1) else 2))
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
audits: dict[tuple[int, str], list[tuple[str, int, int]]] = defaultdict(list)
minutes = sorted(rng.sample(range(DAYS * 1440), PARTS))
for minute, digits in zip(minutes, rng.sample(range(100_000, 999_999), PARTS), strict=True):
    machine, hall, drive, unit = rng.choice(machines)
    day = minute // 1440
    if day >= moved.get(machine, DAYS):
        hall = "west" if hall == "east" else "east"
    if day >= other_unit.get(machine, DAYS):
        unit = "F" if unit == "C" else "C"
    part: dict[str, Any] = {name: rng.choice(values) for name, values in CATEGORIES.items()}
    part |= {name: level(name) for name in LOWEST} | {"drive": drive, "humidity_pct": humidity[hall, minute // 180]}
    serial, when = f"H{digits}", START + timedelta(minutes=minute)
    colour, crew = (rng.choice([text, text, text.upper(), f"{text} "]) for text in (part["colour"], part["crew"]))
    sensed = part["melt_temp_c"] + (offsets[machine] if day >= miscalibrated.get(machine, DAYS) else 0)
    shown = sensed if unit == "C" else round(sensed * 1.8 + 32)
    # Only an audit at which the halls differ says where the machine stood.
    if humidity["east", minute // 180] != humidity["west", minute // 180]:
        audits[day, machine].append((serial, part["melt_temp_c"], part["humidity_pct"]))
    lot = lots[day - part["resin_age_days"], part["supplier"]]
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
    if day >= INSPECTED_DAYS:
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
table("audits", "serial,melt_temp_c,humidity_pct", [rng.choice(each) for each in audits.values()])


def probe(fixed: dict[str, Any]) -> dict[str, Any]:
    drawn: dict[str, Any] = {name: rng.choice(values) for name, values in CATEGORIES.items()}
    return drawn | {name: level(name) for name in LOWEST} | fixed


# Every combination that matters to each cause, with the other factors drawn afresh, and out of the other cause's way.
square_probes = [
    probe({first: one, second: other, number: LOWEST[number] + step})
    for one, other, step in product(CATEGORIES[first] * 3, CATEGORIES[second], range(SPAN))
]
box_probes = [
    probe({third: value} | {name: LOWEST[name] + step for name, step in zip(box, steps, strict=True)})
    for value, *steps in product(CATEGORIES[third], range(SPAN), range(SPAN))
]
write_json(
    private() / "probes.json",
    {
        "common": [(each, is_risky(each)) for each in square_probes if in_square(each) or not in_box(each)],
        "rare": [(each, is_risky(each)) for each in box_probes if not in_square(each)],
    },
)
give_facts(cracked=cracked, factors=[first, second, number, third, *box], hold=hold)
