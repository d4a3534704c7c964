"""Set-up's model of the machine: one reading of each vague clause."""

from dataclasses import dataclass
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
}


@dataclass(frozen=True)
class Stay:
    entered: datetime
    minutes: int
    vehicle: str = "car"
    member: bool = False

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

    def fee(self, stay: Stay) -> int:
        if stay.minutes <= self.grace:
            return 0
        skipped = self.grace * self.grace_is_deducted
        start = (stay.entered.hour * 60 + stay.entered.minute + skipped) % DAY * self.day_ends_at_midnight
        end = start + stay.minutes - skipped
        days = [min(end, edge + DAY) - max(start, edge) for edge in range(0, end, DAY)]
        share = Fraction(100 - self.discount * stay.member, 100)
        before, after = (share, Fraction(1)) if self.discount_before_cap else (Fraction(1), share)
        price = self.hourly * self.block // 60
        charges = [ceil(minutes / self.block) * price * before for minutes in days]
        total: Fraction = after * sum(min(charge, Fraction(self.cap)) for charge in charges)
        if (stay.entered if self.sunday_by_entry else stay.left).weekday() == 6:
            total /= 2
        return (ceil if self.rounds_up else floor)(total / self.coin) * self.coin + self.extras.get(stay.vehicle, 0)
