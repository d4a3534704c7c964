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


def make_accounts(rng: Random, count: int) -> list[dict[str, Any]]:
    return [
        {
            "id": f"A{number}",
            "plan": rng.choice(["base", "team", "scale"]),
            "overrides": rng.choice([{}, {}, {"included": 0}, {"fee": None}, {"fee": 777}]),
            "anchor": ["2023-12-31", "2024-01-31", "2024-01-01"][number % 3],
            "ends": [None, "2024-03-05", "2024-03-31", "2024-04-09", "2024-05-12"][number % 5],
            "region": rng.choice(REGIONS),
            "credit": rng.choice([0, 700, 6000, 9000]),
            "coupons": make_coupons(rng)[: rng.choice([0, 2, 4])],
            "cost_centres": rng.choice([[1], [1, 1, 1], [5, 3, 3]]),
        }
        for number in range(count)
    ]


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

    def invoices(account: dict[str, Any]) -> tuple[str, list[Any]]:
        dates = [day(date(2024, 1, 1) + timedelta(days=days)) for days in rng.sample(range(180), 40)]
        events = [[rng.choice([account["id"]] * 3 + ["other"]), each, rng.randint(-3, 45)] for each in dates]
        return "invoices.invoices", [account, book, events, 6]

    return {
        "usage": [("usage.read_usage", [make_usage(rng, 3)])],
        "periods": [("periods.period", [day(anchor), index]) for anchor in anchors for index in range(30)],
        "money": [("money.to_cents", [value]) for value in halves]
        + [("money.split", [total, each]) for total in range(25) for each in weights],
        "tiers": [("tiers.charge", [units, tiers]) for units in range(-2, 260)],
        "plans": [("plans.resolve", [book["plans"], name, each]) for name in book["plans"] for each in overrides],
        "coupons": [("coupons.apply", [amount, coupons, each]) for amount in (0, 90, 1001, 7777) for each in days],
        "tax": [("tax.rate", [book["taxes"], region, each]) for region in REGIONS for each in days],
        "invoices": [invoices(account) for account in make_accounts(rng, 120)],
    }
