"""Accounts, usage and calls that sit on the specification's edges."""

from datetime import date, timedelta
from random import Random
from typing import Any

REGIONS = ["CA", "CA-QC", "CA-NU", "CA-ON", "DE", "US-OR"]


def day(value: object) -> dict[str, str]:
    return {"$date": str(value)}


def make_book(rng: Random) -> dict[str, Any]:
    def tiers() -> list[dict[str, Any]]:
        tops = [rng.randint(20, 40), rng.randint(60, 90), rng.randint(120, 160), None]
        return [
            {"up_to": top, "price": str(rng.randrange(105, 990, 10) / 100), "flat": rng.randint(1, 90)} for top in tops
        ]

    def rates(*starts: str) -> list[dict[str, str]]:
        percents = rng.sample(range(9, 45), len(starts))
        return [{"from": start, "percent": str(half / 2)} for start, half in zip(starts, percents, strict=True)]

    plans = {
        "base": {"fee": rng.randint(900, 2000), "included": 15, "tiers": tiers()},
        "team": {"extends": "base", "fee": rng.randint(3000, 5000), "included": None},
        "scale": {"extends": "team", "included": 0, "tiers": tiers()},
        "partner": {"extends": "team", "fee": rng.randint(100, 800)},
    }
    taxes = {
        "CA": rates("2024-04-15", "2020-01-01", "2024-02-15"),
        "CA-QC": rates("2024-03-10"),
        "CA-NU": [{"from": "2021-01-01", "percent": "0"}],
        "DE": rates("2024-05-20", "2024-03-20", "2019-07-01"),
    }
    return {"plans": plans, "taxes": taxes}


def make_coupons(rng: Random) -> list[dict[str, Any]]:
    cents = rng.randint(50, 300)
    offers = [{"percent": rng.choice([7, 13])}, {"percent": 33}, {"cents": cents}, {"cents": cents}]
    return [{**offer, "from": "2024-01-31", "until": rng.choice(["2024-02-29", "2024-03-31"])} for offer in offers]


def make_account(rng: Random, number: int) -> dict[str, Any]:
    ends = rng.choice([date(2024, 2, 1) + timedelta(days=rng.randrange(140))] * 5 + [date(2024, 3, 31)])
    return {
        "id": f"A{number}",
        "plan": rng.choice(["base", "team", "scale", "partner"]),
        "overrides": rng.choice([{}, {}, {}, {"included": 0}, {"included": 40}, {"fee": None}, {"fee": 777}]),
        "anchor": rng.choice(["2023-12-31", "2024-01-31", "2024-01-01"]),
        "ends": rng.choice([None, str(ends)]),
        "region": rng.choice(REGIONS),
        "credit": rng.choice([0] * 8 + [700, rng.randint(3000, 9000), rng.randint(9000, 30_000)]),
        "coupons": make_coupons(rng)[: rng.choice([0, 2, 4])],
        "cost_centres": rng.choice([[1], [1, 1, 1], [5, 3, 3]]),
    }


def make_events(rng: Random, account: dict[str, Any]) -> list[tuple[str, date, int]]:
    """Steady use. Some accounts also have a quiet spell, and some a burst within one day."""
    anchor, quiet = date.fromisoformat(account["anchor"]), rng.randrange(-900, 150)
    uses = [(days + rng.randrange(12), rng.randint(14, 29)) for days in range(0, 180, 12)]
    uses = [(days, rng.randint(0, 5) if quiet <= days < quiet + 65 else units) for days, units in uses]
    if rng.random() < 0.25:
        burst = rng.randrange(150)
        uses += [(burst, rng.randint(35, 110)) for _ in range(rng.randint(1, 3))]
    return [(account["id"], anchor + timedelta(days=days), units) for days, units in uses]


def usage_export(rng: Random, events: list[tuple[str, date, int]]) -> str:
    """The events as they are exported: in local times, among superseded and cancelled rows."""
    rows = []
    for number, (account, when, units) in enumerate(events):
        before, after = when - timedelta(days=1), when + timedelta(days=1)
        stamp = rng.choice([f"{before}T23:30:00-05:00", f"{after}T00:30:00+02:00", f"{when}T12:00:00+00:00"])
        rows.append(f"e{number % 50},10,{account},{stamp},{units}\n")
        if number % 11 == 0:
            rows.append(f"e{number % 50},9,{account},{stamp},{units + 7}\n")
        if number % 37 == 0:
            rows += [f"e50,1,{account},{stamp},9\n", f"e50,2,{account},{stamp},\n"]
    rng.shuffle(rows)
    return "id,revision,account,at,units\n" + "".join(rows)


def make_usage(rng: Random, accounts: int) -> str:
    rows = []
    for account in range(accounts):
        for event in range(30):
            when = date(2024, 1, 1) + timedelta(days=rng.randrange(180))
            stamp = f"{when}T{rng.choice(['23:30:00-05:00', '00:30:00+02:00', '12:00:00+00:00'])}"
            revisions = [[1], [1], [9, 10], [1, 2]][event % 4]
            for revision in revisions:
                units = "" if revision == 2 and event % 8 == 3 else rng.randint(-3, 45)
                rows.append(f"e{event},{revision},A{account},{stamp},{units}\n")
    rng.shuffle(rows)
    return "id,revision,account,at,units\n" + "".join(rows)


def make_calls(rng: Random) -> dict[str, list[tuple[str, list[Any]]]]:
    """For each module, the names and arguments of the calls that test it."""
    book, coupons = make_book(rng), make_coupons(rng)
    tiers = book["plans"]["base"]["tiers"]
    days = [day(f"2024-{each}") for each in ("01-30", "01-31", "02-15", "02-29", "03-10", "03-31", "04-15", "06-01")]
    anchors = ["2023-01-31", "2023-11-30", "2024-02-29", f"2024-12-{rng.randint(10, 28)}"]
    halves = [{"$decimal": str(tenths / 10)} for tenths in range(-35, 36)] + [
        {"$fraction": "-7/2"},
        {"$fraction": "2/3"},
    ]
    weights = [[1, 1, 1], [5, 3, 3], [2, 7, 1, 4]]
    overrides = [{}, {"fee": 0}, {"included": None}, {"fee": rng.randint(1, 500)}]

    return {
        "usage": [("usage.read_usage", [make_usage(rng, 3)])],
        "periods": [("periods.period", [day(anchor), index]) for anchor in anchors for index in range(30)],
        "money": [("money.to_cents", [value]) for value in halves]
        + [("money.split", [total, each]) for total in range(25) for each in weights],
        "tiers": [("tiers.charge", [units, tiers]) for units in range(-2, 260)],
        "plans": [("plans.resolve", [book["plans"], name, each]) for name in book["plans"] for each in overrides],
        "coupons": [("coupons.apply", [amount, coupons, each]) for amount in (0, 90, 1001, 7777) for each in days],
        "tax": [("tax.rate", [book["taxes"], region, each]) for region in REGIONS for each in days],
    }
