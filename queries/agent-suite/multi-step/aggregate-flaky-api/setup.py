"""Plants two accounts' orders and totals, then scatters them over pages with scripted faults."""

import base64
from datetime import datetime, timedelta
from typing import Any

from deepeval_kit.agents.authoring import give_facts, private, seeded, write_json

Item = dict[str, Any]
MARCH, APRIL = datetime(2025, 3, 1), datetime(2025, 4, 1)
rng = seeded()


def paged(items: list[Item], size: int) -> list[Item]:
    """Each list has an empty page before its end, and one that first comes back partial."""
    rng.shuffle(items)
    chunks = []
    while items:
        count = rng.randint(size // 2, size)
        chunks.append(items[:count])
        items = items[count:]
    chunks.insert(rng.randrange(len(chunks)), [])
    pages: list[Item] = [
        {
            # Plus signs have to be escaped in a query.
            "cursor": "+" + base64.b64encode(rng.randbytes(7)).decode() if index else "",
            "items": chunk,
            "faults": rng.choice([[], [], [], [503], ["cut"], [502, 500], [503, "cut", 500, 503]]),
        }
        for index, chunk in enumerate(chunks)
    ]
    max(pages, key=lambda page: len(page["items"]))["faults"] = ["partial"]
    return pages


def sell(store: Item, refunds: list[Item], *, is_idle: bool) -> tuple[list[Item], dict[str, int]]:
    orders, totals = [], {"orders": 0, "net_cents": 0}
    for number in range(1, rng.randint(70, 110)):
        near_edge = rng.choice([MARCH, APRIL]) + timedelta(minutes=rng.randint(-200, 200))
        local = near_edge if number % 4 == 0 else MARCH + timedelta(minutes=rng.randint(-4000, 48_000))
        prices = [(rng.randint(1, 4), rng.randint(300, 9999)) for _ in range(rng.randint(1, 3))]
        lines = [
            {"quantity": quantity}
            | ({"unit_cents": cents} if store["schema"] == 2 else {"unit_price": f"{cents / 100:g}"})
            for quantity, cents in prices
        ]
        status = "cancelled" if is_idle else rng.choice(["paid", "paid", "shipped", "shipped", "cancelled", "pending"])
        placed = f"{local - timedelta(minutes=store['utc_offset_minutes']):%Y-%m-%dT%H:%M:%SZ}"
        order = {
            "id": f"o{number}",
            "revision": rng.randint(2, 12),
            "placed_at": placed,
            "status": status,
            "lines": lines,
        }
        order |= {"test": True} if rng.random() < 0.06 else {}
        orders += [order] * rng.choice([1] * 9 + [2])
        if number % 5 == 0:
            orders.append(order | {"revision": 1, "status": rng.choice(["pending", "paid"]), "lines": lines[:1]})
        net = sum(quantity * cents for quantity, cents in prices)
        for _ in range(rng.choice([0] * 8 + [1, 2])):
            state, amount = rng.choice(["settled", "settled", "pending", "reversed"]), rng.randint(20, 150)
            refund = {"id": f"r{rng.getrandbits(48):012x}", "revision": 2, "store": store["id"], "order": order["id"]}
            refunds.append(refund | {"amount_cents": amount, "state": state})
            if state != "pending":
                refunds.append(refunds[-1] | {"revision": 1, "state": "settled" if state == "reversed" else "pending"})
            net -= amount * (state == "settled")
        if status in ("paid", "shipped") and "test" not in order and MARCH <= local < APRIL:
            totals = {"orders": totals["orders"] + 1, "net_cents": totals["net_cents"] + net}
    return orders, totals


def account(size: int, failing: int) -> tuple[dict[str, list[Item]], Item]:
    names = [f"st-{number}" for number in rng.sample(range(100, 999), size)]
    down, idle = names[:failing], names[-1]
    lists, report = {}, {}
    stores: list[Item] = []
    refunds: list[Item] = []
    for index, name in enumerate(names):
        stores.append(
            {"id": name, "utc_offset_minutes": rng.choice([-210, -60, 60, 120, 180]), "schema": 1 + index % 2}
        )
        orders, totals = sell(stores[-1], refunds, is_idle=name == idle)
        pages = lists[f"stores/{name}/orders"] = paged(orders, 40)
        if name in down:
            pages[-1]["is_down"] = True
        else:
            report[name] = totals
    lists |= {"stores": paged(stores, 4), "refunds": paged(refunds, 60)}
    total = sum(totals["net_cents"] for totals in report.values())
    return lists, {"stores": report, "unavailable": sorted(down), "total_net_cents": total}


ours, our_report = account(7, 1)
theirs, their_report = account(6, 2)
other = f"shop{rng.getrandbits(40):010x}"
write_json(private() / "accounts.json", {"acme": ours, other: theirs})
give_facts(**our_report, other_account=other, other_report=their_report)
