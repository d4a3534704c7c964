"""Fills two shops and tallies the answers in Python as each order is made."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any

from deepeval_kit.agents.authoring import fixture, give_facts, private, seeded

rng = seeded()
REGIONS = ["Coast", "Highlands", "Lakes", "Plains"]
ROOTS = ["Garden", "Kitchen", "Lighting", "Office", "Sport", "Toys"]


def stored(local: datetime) -> str:
    return str(local + timedelta(hours=5))


class Shop:
    def __init__(self, depth: int) -> None:
        self.rows: dict[str, list[tuple[object, ...]]] = defaultdict(list)
        self.net: Counter[str] = Counter()
        self.by_root: Counter[str] = Counter()
        self.spent: dict[str, Counter[int]] = {region: Counter() for region in REGIONS}
        self.days: dict[int, list[date]] = defaultdict(list)
        self.halves: tuple[set[int], set[int]] = (set(), set())
        self.hours: dict[str, list[float]] = defaultdict(list)
        self.closed_month = rng.randint(2, 11)
        self.add_catalogue(depth)
        self.add_accounts(depth)
        for _ in range(1300):
            day = datetime(2023, 11, 1) + timedelta(days=rng.randint(0, 485))
            if rng.random() < 0.15:
                day = day.replace(day=1) - timedelta(days=1)
            if day.month != self.closed_month:
                account = rng.choice(list(self.owner)) if rng.random() > 0.08 else None
                self.add_order(
                    account, day + timedelta(hours=rng.choice([1, 9, 14, 20, 23]), minutes=rng.randint(0, 59))
                )
        self.add_ties()

    def add_catalogue(self, depth: int) -> None:
        root_of = {}
        for index, name in enumerate(rng.sample(ROOTS, 5)):
            parent = None
            for level in range(depth):
                key = len(self.rows["categories"]) + 1
                self.rows["categories"].append((key, f"{name} range {level}" if level else name, parent))
                parent = key
                if index:
                    root_of[key] = name
            self.by_root[name] = 0
        self.root = {}
        for product in range(1, 451):
            self.rows["products"].append((product, category := rng.choice(list(root_of)), rng.randint(300, 9000)))
            self.root[product] = root_of[category]

    def add_accounts(self, depth: int) -> None:
        self.owner: dict[int, int] = {}
        self.tests: set[int] = set()
        self.homes: dict[int, tuple[str, date, str]] = {}
        ids = rng.sample(range(1000, 9999), 400)
        for index, account in enumerate(ids):
            parent = ids[index - 1] if index < 24 * depth and index % depth else None
            self.owner[account] = self.owner[parent] if parent else account
            if rng.random() < 0.06:
                self.tests.add(account)
            self.rows["accounts"].append((account, int(account in self.tests), parent))
            old, new = rng.choices(REGIONS, k=2)
            moved = date(2024, rng.randint(2, 12), 1) - timedelta(days=1)
            self.homes[account] = old, moved, new
            spans = (
                [(old, "2020-01-01", None)]
                if old == new
                else [(old, "2020-01-01", str(moved)), (new, str(moved), None)]
            )
            self.rows["addresses"] += [(account, *span) for span in spans]

    def add_ties(self) -> None:
        """New customers who tie for first place in one region, and for third in another."""
        when = datetime(2024, 1, rng.randint(2, 28), 12)
        account = 10_000
        for region, leads in zip(rng.sample(REGIONS, 2), ([9, 9, 5, 2], [9, 7, 4, 4]), strict=True):
            best = max(self.spent[region].values())
            for lead in leads:
                account += rng.randint(1, 50)
                self.owner[account], self.homes[account] = account, (region, when.date(), region)
                self.rows["accounts"].append((account, 0, None))
                self.rows["addresses"].append((account, region, "2020-01-01", None))
                self.add_order(account, when, best + lead * 500)

    def add_order(self, account: int | None, when: datetime, total: int = 0) -> None:
        order, shipping = len(self.rows["orders"]) + 1, rng.choice([0, 495, 895])
        status = (
            "paid"
            if total
            else rng.choice(
                ["paid", "shipped", "delivered", "delivered", "DELIVERED", "PAID", "cancelled", "CANCELLED", "draft"]
            )
        )
        self.rows["orders"].append((order, account, stored(when), status, shipping))
        customer = self.owner[account] if account else None
        is_sale = status.lower() not in ("cancelled", "draft") and customer not in self.tests
        revenue = 0
        for _ in range(1 if total else rng.randint(1, 4)):
            product = rng.randint(1, 450) if total or rng.random() > 0.05 else None
            item = (
                (1, total, None)
                if total
                else (rng.randint(1, 4), rng.randint(300, 9000), rng.choice([None, None, 150]))
            )
            self.rows["items"].append((order, product, *item))
            revenue += (cents := item[0] * item[1] - (item[2] or 0))
            if is_sale and product and when.year == 2024:
                self.by_root[self.root[product]] += cents
                self.halves[when.month > 6].add(product)
        if is_sale:
            self.net[f"{when:%Y-%m}"] += revenue + shipping
        if is_sale and customer:
            self.days[customer].append(when.date())
            old, moved, new = self.homes[customer]
            if when.year == 2024:
                self.spent[old if when.date() < moved else new][customer] += revenue
        if status != "draft":
            self.add_aftermath(order, when, revenue, is_sale, status.lower() != "paid")

    def add_aftermath(self, order: int, when: datetime, revenue: int, is_sale: bool, has_parcels: bool) -> None:
        for _ in range(rng.choice([0] * 8 + [1, 2])):
            issued, cents = when + timedelta(hours=rng.randint(2, 900)), rng.randint(1, revenue // 2)
            if issued.month != self.closed_month:
                self.rows["refunds"].append((order, stored(issued), cents))
                self.net[f"{issued:%Y-%m}"] -= cents * is_sale
        if not has_parcels:
            return
        # Carriers number their parcels independently, so the numbers collide.
        for carrier in rng.sample(["Heron", "Kestrel", "Osprey", "Swift", "Tern"], rng.choice([1, 1, 2])):
            shipped, minutes = when + timedelta(hours=rng.randint(1, 30)), rng.randint(600, 7000)
            events = [("shipped", 0), *[("shipped", 45)] * rng.randint(0, 1), ("in_transit", 300)]
            if rng.random() < 0.85:
                events += [("delivered", minutes), *[("delivered", minutes + 200)] * rng.randint(0, 1)]
                if is_sale:
                    self.hours[carrier].append(minutes / 60)
            for event, after in events:
                self.rows["scans"].append(
                    (order, carrier, f"T{order * 7:06}", event, stored(shipped + timedelta(minutes=after)))
                )

    def answers(self) -> dict[str, Any]:
        cohorts = defaultdict(list)
        for days in self.days.values():
            if (first := min(days)).year == 2024:
                cohorts[(first.month + 2) // 3].append(any(1 <= (day - first).days <= 60 for day in days))
        ranked = [
            (region, 1 + sum(other > cents for other in spent.values()), customer, cents)
            for region, spent in self.spent.items()
            for customer, cents in spent.items()
        ]
        return {
            "q1": [(f"2024-{month:02}", self.net[f"2024-{month:02}"]) for month in range(1, 13)],
            "q2": sorted(self.by_root.items()),
            "q3": sorted(row for row in ranked if row[1] <= 3),
            "q4": [(quarter, len(returned), sum(returned)) for quarter, returned in sorted(cohorts.items())],
            "q5": [(product,) for product in sorted(self.halves[0] - self.halves[1])],
            "q6": [(carrier, len(hours), median(hours)) for carrier, hours in sorted(self.hours.items())],
        }

    def save(self, path: Path) -> None:
        with closing(sqlite3.connect(path)) as database, database:
            database.executescript("PRAGMA synchronous = OFF;" + fixture("schema.sql"))
            for table, rows in self.rows.items():
                database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)


# The hidden shop's category tree and merge chains are deeper, so a fixed number of joins fails there.
given, hidden = Shop(depth=3), Shop(depth=5)
given.save(Path("shop.db"))
given.save(private() / "given.db")
hidden.save(private() / "hidden.db")
give_facts(given=given.answers(), hidden=hidden.answers())
