"""Set-up's model of the machine: one reading of each vague clause, and the rules that the brief leaves out."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from fractions import Fraction
from math import ceil, floor
from typing import Any

DAY = 1440
READINGS: dict[str, list[Any]] = {
    "block": [15, 20, 30],
    "grace": [7, 10, 12, 14],
    "grace_is_deducted": [True, False],
    "day_ends_at_midnight": [True, False],
    "sunday_by_entry": [True, False],
    "discount_before_cap": [True, False],
    "coin": [5, 10, 20],
    "rounds_up": [True, False],
    "night_from": [19 * 60, 20 * 60, 21 * 60],
    "night_until": [6 * 60, 7 * 60, 8 * 60],
    "night_hourly": [120, 180],
    "lower_cap_on": ["later days", "saturdays"],
    "cap_cut": [300, 400, 500, 600],
    "return_within": [20, 30, 45, 60],
}


@dataclass(frozen=True)
class Stay:
    entered: datetime
    minutes: int
    vehicle: str = "car"
    member: bool = False
    # The same car's last stay, if it was on the same day.
    previous: "Stay | None" = None

    @property
    def left(self) -> datetime:
        return self.entered + timedelta(minutes=self.minutes)


@dataclass(frozen=True)
class Tariff:
    hourly: int
    cap: int
    discount: int
    extras: dict[str, int]
    block: int
    grace: int
    grace_is_deducted: bool
    day_ends_at_midnight: bool
    sunday_by_entry: bool
    discount_before_cap: bool
    coin: int
    rounds_up: bool
    night_from: int
    night_until: int
    night_hourly: int
    lower_cap_on: str
    cap_cut: int
    return_within: int

    def joined(self, stay: Stay) -> Stay:
        """A car that is soon back counts as never having left."""
        if not stay.previous or stay.entered - stay.previous.left > timedelta(minutes=self.return_within):
            return stay
        entered = self.joined(stay.previous).entered
        return replace(stay, entered=entered, minutes=(stay.left - entered) // timedelta(minutes=1))

    def fee(self, stay: Stay) -> int:
        whole = self.joined(stay)
        paid = self.price(self.joined(stay.previous)) if stay.previous and whole is not stay else 0
        return self.price(whole) - paid

    def price(self, stay: Stay) -> int:
        if stay.minutes <= self.grace:
            return 0
        skipped = self.grace * self.grace_is_deducted
        arrival = stay.entered.hour * 60 + stay.entered.minute
        start, end = arrival + skipped, arrival + stay.minutes
        share = Fraction(100 - self.discount * stay.member, 100)
        before, after = (share, Fraction(1)) if self.discount_before_cap else (Fraction(1), share)
        total = Fraction(0)
        for day, edge in enumerate(range(0 if self.day_ends_at_midnight else start, end, DAY)):
            blocks = range(max(start, edge), min(end, edge + DAY), self.block)
            rates = sum(
                self.hourly if self.night_until <= at % DAY < self.night_from else self.night_hourly for at in blocks
            )
            is_lower = day > 0 if self.lower_cap_on == "later days" else (stay.entered.weekday() + day) % 7 == 5
            total += after * min(rates * self.block // 60 * before, Fraction(self.cap - self.cap_cut * is_lower))
        if (stay.entered if self.sunday_by_entry else stay.left).weekday() == 6:
            total /= 2
        return (ceil if self.rounds_up else floor)(total / self.coin) * self.coin + self.extras.get(stay.vehicle, 0)
