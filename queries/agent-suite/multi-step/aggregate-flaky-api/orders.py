"""Set-up's sales, and the orders and refunds by which the API tells of them."""

import random
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import accumulate
from typing import Any

Item = dict[str, Any]
FEBRUARY, MARCH, APRIL = (datetime(2025, month, 1) for month in (2, 3, 4))
FIRMWARES = ["3.8", "3.9", "4.0", "4.1", "4.2"]
PROVIDERS = ["kassio", "payloft", "tendera"]


@dataclass
class Platform:
    """What API.md does not say. It is the same for every account."""

    rng: random.Random
    local_time_firmware: str
    running_total_provider: str
    dated_by_original: bool

    def order(self, store: Item, local: datetime) -> tuple[Item, int]:
        rng = self.rng
        prices = [(rng.randint(1, 4), rng.randint(900, 9999)) for _ in range(rng.randint(1, 3))]
        lines = [
            {"quantity": quantity}
            | ({"unit_cents": cents} if store["schema"] == 2 else {"unit_price": f"{cents / 100:g}"})
            for quantity, cents in prices
        ]
        firmware = rng.choice(FIRMWARES)
        stamp = local - timedelta(minutes=store["utc_offset_minutes"] * (firmware != self.local_time_firmware))
        order = {"revision": rng.randint(2, 12), "placed_at": f"{stamp:%Y-%m-%dT%H:%M:%SZ}", "status": "paid"}
        order |= {"lines": lines, "till": {"number": rng.randint(1, 4), "firmware": firmware}}
        return order, sum(quantity * cents for quantity, cents in prices)

    def refund(self, store: Item, order: Item, refunds: list[Item]) -> int:
        """Adds the order's refunds, if any, and gives the sum that was paid back."""
        rng = self.rng
        provider, amounts = (
            rng.choice(PROVIDERS),
            [rng.randint(20, 290) for _ in range(rng.choice([0] * 12 + [1, 2, 3]))],
        )
        states = [rng.choice(["settled", "settled", "pending", "reversed"]) for _ in amounts]
        shown = amounts
        if provider == self.running_total_provider and len(amounts) > 1:
            # All settled, since what a reversal does to a running total would be a guess.
            shown, states = list(accumulate(amounts)), ["settled"] * len(amounts)
        for amount, state in zip(shown, states, strict=True):
            refund = {"id": f"r{rng.getrandbits(48):012x}", "revision": 2, "store": store["id"], "order": order["id"]}
            refunds.append(refund | {"amount_cents": amount, "state": state, "provider": provider})
            if state == "reversed" or (state == "settled" and rng.random() < 0.3):
                refunds.append(refunds[-1] | {"revision": 1, "state": "settled" if state == "reversed" else "pending"})
        return sum(amount for amount, state in zip(amounts, states, strict=True) if state == "settled")

    def sell(self, store: Item, refunds: list[Item], *, is_idle: bool) -> tuple[list[Item], list[tuple[datetime, int]]]:
        """The store's orders as listed, and the local time and net of each sale that counts."""
        rng, orders, sales = self.rng, [], []
        ids = iter(rng.sample(range(1000, 9999), 1000))
        for number in range(rng.randint(380, 440)):
            midnight = rng.choice([MARCH, APRIL]) if number % 16 == 0 else FEBRUARY + timedelta(days=rng.randint(0, 60))
            times = [midnight + timedelta(minutes=rng.randint(-120, 120) if number % 4 == 0 else rng.randint(0, 1439))]
            for _ in range(rng.choice([0] * 26 + [1, 1, 2])):
                times.append(times[-1] + timedelta(minutes=rng.randint(600, 5000)))
            chain: list[Item] = []
            marks = {"test": True} if rng.random() < 0.05 else {}
            for local in times:
                order, gross = self.order(store, local)
                chain.append({"id": f"o{next(ids)}"} | order | marks | ({"origin": chain[-1]["id"]} if chain else {}))
            status = (
                "cancelled" if is_idle else rng.choice(["paid", "paid", "shipped", "shipped", "cancelled", "pending"])
            )
            chain[-1]["status"] = status
            net = gross - self.refund(store, chain[-1], refunds)
            if len(chain) > 1 and number % 2:
                refund = {"id": f"r{rng.getrandbits(48):012x}", "revision": 2, "store": store["id"]}
                amount, provider = (
                    rng.randint(20, 290),
                    rng.choice(sorted({*PROVIDERS} - {self.running_total_provider})),
                )
                refunds.append(
                    refund | {"order": chain[0]["id"], "amount_cents": amount, "state": "settled", "provider": provider}
                )
                net -= amount
            orders += chain * rng.choice([1] * 9 + [2])
            if number % 5 == 0:
                earlier = {"revision": 1, "status": rng.choice(["pending", "paid"]), "lines": chain[-1]["lines"][:1]}
                orders.append(chain[-1] | earlier)
            if status in ("paid", "shipped") and not marks:
                sales.append((times[0 if self.dated_by_original else -1], net))
        return orders, sales
