"""Plays the orders through the warehouse in serving order, then disguises and shuffles them."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta, timezone
from typing import Any

from deepeval_kit.agents.authoring import give_facts, seeded, write, write_json

rng = seeded()
START = date(2025, 3, 1)


def table(path: str, header: str, rows: list[tuple[object, ...]]) -> None:
    write(path, "\n".join([header, *(",".join(map(str, row)) for row in rng.sample(rows, len(rows)))]) + "\n")


def money(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"


codes = [f"{rng.choice(['HW', 'EL', 'PL'])}-{number}" for number in rng.sample(range(1000, 9999), 70)]
skus, spare = codes[:48], codes[48:]
case = {sku: rng.choice([6, 10, 12, 24]) for sku in skus}
stock = {sku: rng.randint(15, 150) for sku in skus}
level = {sku: rng.choice([0, 10, 20, 30]) for sku in skus}
last_day = {sku: START + timedelta(days=rng.randint(8, 16)) for sku in skus[:5]}
kits = {
    f"KT-{n}": {sku: rng.randint(1, 4) for sku in rng.sample(skus[3:20], 3)} for n in rng.sample(range(1000, 9999), 5)
}
renames = [(spare[i], skus[i + 2]) for i in range(8)] + [(spare[8 + i], spare[i]) for i in range(4)]
old_names = {skus[i + 2]: [spare[i], *([spare[8 + i]] * 2 if i < 4 else [])] for i in range(8)}
prices = {
    sku: {START + timedelta(days=day): rng.randint(95, 4999) for day in (-60, *sorted(rng.sample(range(2, 34), 3)))}
    for sku in (*skus, *kits)
}
NAMES = [
    f'"{thing}, {size} mm"'
    for thing in ("Hinge", "Bracket", "Gland", "Valve", "Clamp", "Duct")
    for size in range(10, 50, 5)
]
table(
    "products.csv",
    "sku,name,case_size,on_hand,quarantined,reorder_level,last_order_date",
    [
        (
            sku,
            name,
            case[sku],
            stock[sku] + (held := rng.choice([0, 0, 7, 18])),
            held or "",
            level[sku],
            last_day.get(sku, ""),
        )
        for sku, name in zip(skus, rng.sample(NAMES, 48), strict=True)
    ],
)
table(
    "prices.csv",
    "sku,valid_from,unit_price",
    [(sku, day, money(c)) for sku in prices for day, c in prices[sku].items()],
)
table("renamed.csv", "old_sku,new_sku", list(renames))
table("kits.csv", "kit_sku,part_sku,units", [(kit, *part) for kit in kits for part in kits[kit].items()])

unknown: list[str] = []
discontinued: list[str] = []
short: list[str] = []
mispriced: dict[str, int] = {}
owed: Counter[str] = Counter()


def draw_line(number: int, day: date, sku: str = "") -> tuple[dict[str, Any], dict[str, int], int]:
    """The line as exported, the units that it needs, and its overcharge."""
    sku = sku or rng.choice([*skus, *kits, *kits])
    by_case = sku in case and rng.random() < 0.4
    quantity = rng.randint(1, 3) if by_case else rng.choice([1, 2, 3, 5, 8, 15, 23, 24, 25])
    units = quantity * case[sku] if by_case else quantity
    listed = units * prices[sku][max(start for start in prices[sku] if start <= day)]
    due = (listed * 9 + 5) // 10 if units >= 24 else listed
    charged = (
        rng.choice([listed, due + 1, units * rng.choice(list(prices[sku].values()))]) if rng.random() < 0.12 else due
    )
    typed = rng.choice([sku, *old_names.get(sku, [])])
    typed = rng.choice([typed] * 5 + [typed.lower(), f"{typed} "])
    line = {
        "line": number,
        "sku": typed,
        "qty": quantity,
        "uom": "case" if by_case else "each",
        "line_total": money(charged),
    }
    return line, {part: count * units for part, count in kits.get(sku, {sku: 1}).items()}, charged - due


def serve(order: str, number: int, day: date, planted: str) -> dict[str, Any]:
    line, needs, overcharge = draw_line(number, day, planted if planted in case else "")
    name = f"{order}/{number}"
    if planted == "unknown":
        line["sku"] = rng.choice([rng.choice(spare[12:]), rng.choice(skus).replace("-", "-O")])
        unknown.append(name)
    elif any(last_day.get(part, day) < day for part in needs):
        discontinued.append(name)
    else:
        if overcharge:
            mispriced[name] = overcharge
        if all(stock[part] >= units for part, units in needs.items()):
            stock.update({part: stock[part] - units for part, units in needs.items()})
        else:
            short.append(name)
            owed.update(needs)
    return line


# Many orders come near midnight, where the local date and the UTC date differ.
slots = rng.sample([(day, hour) for day in range(28) for hour in (0, 1, 10, 14, 22, 23)], 90)
queue = sorted((rng.random() > 0.25, *slot) for slot in slots)
exported = []
for index, ((is_standard, offset, hour), serial) in enumerate(
    zip(queue, rng.sample(range(1000, 9999), 90), strict=True)
):
    placed = datetime(2025, 3, 1 + offset, hour, rng.randint(0, 59), tzinfo=UTC)
    local = placed.astimezone(timezone(timedelta(hours=rng.choice([-8, -5, 0, 2, 9]))))
    head = {"id": f"SO-{serial}", "placed_at": local.isoformat(), "shipping": "standard" if is_standard else "express"}
    statuses = [rng.choice(["open", "open", "cancelled"]) for _ in range(rng.choice([0, 0, 0, 1, 2]))]
    statuses += ["open", "cancelled"] if index % 11 == 5 else ["open"]
    for revision, status in enumerate(statuses, 1):
        numbers = range(1, rng.randint(2, 5))
        if revision == len(statuses) and status == "open":
            plant = "unknown" if index % 13 == 3 else rng.choice(skus[:5]) if index % 8 == 0 else ""
            lines = [serve(head["id"], n, placed.date(), plant if n == 1 else "") for n in numbers]
        else:
            lines = [draw_line(n, placed.date())[0] for n in numbers]
        exported.append(head | {"revision": revision, "status": status, "lines": lines})
write_json("orders.json", rng.sample(exported, len(exported)))

gaps = {sku: level[sku] + owed[sku] - stock[sku] for sku in skus if sku not in last_day}
reorder = {sku: -(-gap // case[sku]) for sku, gap in gaps.items() if gap > 0}
give_facts(unknown=unknown, discontinued=discontinued, mispriced=mispriced, short=short, reorder=reorder)
