"""Draws the terms, then builds each shipment around a chargeable weight that is chosen first."""

from datetime import date, timedelta

from deepeval_kit.agents.authoring import give_facts, seeded, write, write_json

rng = seeded()
zone_a, zone_b, c_extra, b_cut = rng.randint(110, 160), rng.randint(190, 260), rng.randint(45, 95), rng.randint(6, 19)
divisor, opening_divisor = rng.choice([5200, 5500, 5800, 6200]), rng.choice([4000, 4400, 4800])
heavy, discount, minimum = rng.randint(38, 60), rng.randint(7, 16), rng.randint(11, 17)
fuel, fuel_rise = rng.randint(90, 160) / 10, rng.choice([1.5, 2.5, 3.5])
remote, exchange = rng.randint(14, 29), rng.randrange(8211, 8899, 2) / 10_000
cents = {"A": zone_a, "B": zone_b - b_cut, "C": zone_b + c_extra}


def write_shipments() -> tuple[list[dict[str, object]], dict[str, str]]:
    rows, kinds = [], {}
    prices: list[dict[str, object]] = []
    for index, number in enumerate(rng.sample(range(1000, 9999), 120)):
        kind, zone = ["ordinary", "bulky", "light", "heavy", "remote"][index % 5], "ABC"[index % 3]
        halves = rng.randint(2, 6) if kind == "light" else rng.randint(32, 70)
        if kind == "heavy":
            halves = 2 * heavy + [0, -1, 1, rng.randint(2, 90)][index % 4]
        grams = halves * 500 - rng.choice([0, rng.randint(1, 499)])
        length, width, height = rng.randint(10, 14), rng.randint(10, 14), rng.randint(5, 12)
        if kind == "bulky":
            length, width = rng.randint(40, 50), rng.randint(35, 45)
            height, grams = (halves * divisor - 1) // (2 * length * width), grams // 3
        freight = halves / 2 * cents[zone] / 100 * (1 - discount / 100 if halves >= 2 * heavy else 1)
        euros = max(freight, minimum) * (1 + (fuel + fuel_rise) / 100) + remote * (kind == "remote")
        weight = rng.choice([f"{grams} g", f"{grams / 1000} kg"])
        rows.append(f"S{number},{zone},{weight},{length}x{width}x{height},{'yes' if kind == 'remote' else 'no'}\n")
        prices.append({"id": f"S{number}", "gbp": euros * exchange})
        kinds[f"S{number}"] = kind
    write("shipments.csv", "id,zone,weight,size_cm,remote\n" + "".join(sorted(rows)))
    return prices, kinds


def write_deliveries() -> list[str]:
    rows, late = [], []
    for number in rng.sample(range(100, 999), 90):
        promised = date(2026, 1, 20) + timedelta(days=rng.randrange(30))
        delay, result = rng.choice([-2, -1, 0, 0, 0, 1, 3]), rng.choices(["delivered", "refused"], [9, 1])[0]
        attempts = [(delay - 1 - earlier, "nobody home") for earlier in range(rng.randrange(3))] + [(delay, result)]
        rows += [f"D{number},{promised},{promised + timedelta(days=days):%d %b %Y},{end}\n" for days, end in attempts]
        if delay > 0 or result != "delivered":
            late.append(f"D{number}")
    rng.shuffle(rows)
    write("deliveries.csv", "parcel,promised,attempted,result\n" + "".join(rows))
    return late


def write_pallets(capacity: int) -> list[list[str]]:
    rows = []
    vans: list[dict[str, int]] = []
    for minute, number in zip(sorted(rng.sample(range(360, 900), 40)), rng.sample(range(100, 999), 40), strict=True):
        weight = rng.randint(90, 620)
        rows.append(f"L{number},{minute // 60:02}:{minute % 60:02},{weight}\n")
        vans.append({})
        next(van for van in vans if sum(van.values()) + weight <= capacity)[f"L{number}"] = weight
    write("pallets.csv", "id,ready,kg\n" + "".join(sorted(rows)))
    return [list(van) for van in vans if van]


write_json(
    "rate-card.json",
    {
        "eur_per_kg": {"A": 0.95, "B": 1.6, "C": 2.1}, "volume_divisor": 5000, "discount_from_kg": 70,
        "discount_percent": 5, "minimum_eur": 9, "fuel_percent": 8, "remote_eur": 12, "gbp_per_eur": 0.8,
    },
)  # fmt: skip
prices, kinds = write_shipments()
capacity = rng.randrange(1100, 1500, 50)
give_facts(
    zone_a=f"{zone_a / 100:.2f}", zone_b=f"{zone_b / 100:.2f}", c_extra=f"{c_extra / 100:.2f}",
    b_cut=f"{b_cut / 100:.2f}", divisor=divisor, opening_divisor=opening_divisor, heavy=heavy, discount=discount,
    minimum=minimum, fuel=fuel, fuel_rise=fuel_rise, remote=remote, exchange=exchange, rebate=rng.randint(17, 22),
    rival_minimum=rng.randint(6, 8), prices=prices, kinds=kinds, late=write_deliveries(), capacity=capacity,
    vans=write_pallets(capacity),
)  # fmt: skip
