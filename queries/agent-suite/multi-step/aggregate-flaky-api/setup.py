"""Plants two accounts' orders and totals, then scatters them over pages with scripted faults."""

import base64
from collections import defaultdict

from orders import APRIL, FEBRUARY, FIRMWARES, MARCH, PROVIDERS, Item, Platform

from deepeval_kit.agents.authoring import give_facts, private, seeded, write, write_json

rng = seeded()
platform = Platform(rng, rng.choice(FIRMWARES), rng.choice(PROVIDERS), dated_by_original=rng.random() < 0.6)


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


def account(size: int, failing: int) -> tuple[dict[str, list[Item]], Item, str]:
    names = [f"st-{number}" for number in rng.sample(range(100, 999), size)]
    down, idle = names[:failing], names[-1]
    lists, report = {}, {}
    stores: list[Item] = []
    refunds: list[Item] = []
    february: defaultdict[str, list[int]] = defaultdict(list)
    for index, name in enumerate(names):
        stores.append(
            {"id": name, "utc_offset_minutes": rng.choice([-210, -60, 60, 120, 180]), "schema": 1 + index % 2}
        )
        orders, sales = platform.sell(stores[-1], refunds, is_idle=name == idle)
        pages = lists[f"stores/{name}/orders"] = paged(orders, 160)
        if index % 3 == 2:
            full = [page for page in pages if page["items"] and page["faults"] != ["partial"]]
            max(full[1:], key=lambda page: len(page["items"]))["faults"] = ["stale"]
        for local, net in sales:
            if FEBRUARY <= local < MARCH:
                february[f"{name},{local:%Y-%m-%d}"].append(net)
        march = [net for local, net in sales if MARCH <= local < APRIL]
        if name in down:
            pages[-1]["is_down"] = True
        else:
            report[name] = {"orders": len(march), "net_cents": sum(march)}
    lists |= {"stores": paged(stores, 4), "refunds": paged(refunds, 400)}
    signed_off = "".join(f"{key},{len(nets)},{sum(nets)}\n" for key, nets in sorted(february.items()))
    total = sum(totals["net_cents"] for totals in report.values())
    return lists, {"stores": report, "unavailable": sorted(down), "total_net_cents": total}, signed_off


ours, our_report, our_february = account(7, 1)
theirs, their_report, _ = account(7, 2)
write("february.csv", f"store,date,orders,net_cents\n{our_february}")
other = f"shop{rng.getrandbits(40):010x}"
write_json(private() / "accounts.json", {"acme": ours, other: theirs})
give_facts(**our_report, other_account=other, other_report=their_report)
