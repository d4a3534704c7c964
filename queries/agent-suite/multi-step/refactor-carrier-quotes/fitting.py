"""Fits a tariff to a log, from the plainest parcels outwards, keeping every guess that explains them."""

import json
import math
import re
import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import product
from pathlib import Path
from typing import Any

from hidden.probe import outcome

from deepeval_kit.agents.authoring import read

Tariff = dict[str, Any]
Row = dict[str, Any]
EITHER = (False, True)
# The latest third, which is taken to be free of price changes. If it were not, nothing would fit.
WINDOW = slice(-1700, None)


def varied(tariffs: Iterable[Tariff], **choices: Iterable[Any]) -> Iterator[Tariff]:
    for tariff, values in product(tariffs, product(*choices.values())):
        yield tariff | dict(zip(choices, values, strict=True))


def steps(tariff: Tariff, row: Row) -> int:
    grams: float = max(row["parcel"]["grams"], math.prod(row["parcel"]["cm"]) // tariff["divisor"]) / tariff["step"]
    return round(grams) if tariff["rounds_weight"] else math.ceil(grams)


def dearest(rows: list[Row]) -> Row:
    return max(rows, key=lambda row: row["answer"])


class Log:
    def __init__(self, path: Path) -> None:
        sys.path.insert(0, "")
        self.engine, self.name = import_module("shipping.quotes"), path.stem
        self.rows = [json.loads(line) for line in read(path).splitlines()[WINDOW]]
        self.priced = [row for row in self.rows if isinstance(row["answer"], int)]

    def plain(self, zone: str, sides: range = range(90)) -> list[Row]:
        rows = [row for row in self.priced if "account" not in row["parcel"]]
        return [row for row in rows if row["parcel"]["zone"] == zone and max(row["parcel"]["cm"]) in sides]

    def answer(self, tariff: Tariff, row: Row) -> Any:
        self.engine.TARIFFS[self.name] = tariff
        return outcome(lambda parcel: self.engine.quote(self.name, parcel), row["parcel"])

    def explaining(self, rows: list[Row], tariffs: Iterable[Tariff]) -> list[Tariff]:
        return [each for each in tariffs if all(self.answer(each, row) == row["answer"] for row in rows)]

    def solved(self, tariff: Tariff, key: str, row: Row) -> Tariff:
        """The tariff with the fee, or the zone's fee, that gives this row's price."""

        def charging(fee: int) -> Tariff:
            return tariff | ({"zones": tariff["zones"] | {key: fee}} if key in tariff["zones"] else {key: fee})

        return charging(bisect_left(range(4096), row["answer"], key=lambda fee: self.answer(charging(fee), row)))


def _freight(log: Log, blank: Tariff) -> Iterator[Tariff]:
    home = log.plain("home")
    top, low = (
        dearest(home),
        min((row for row in home if row["answer"] > blank["minimum"]), key=lambda row: row["answer"]),
    )
    for scale in varied([blank], divisor=range(3, 8), step=(250, 500, 1000), rounds_weight=EITHER):
        pairs = {(steps(scale, row), row["answer"]) for row in home}
        if len(pairs) == len(dict(pairs)):
            slope = (top["answer"] - low["answer"]) / (steps(scale, top) - steps(scale, low))
            for each in varied([scale], fuel=range(31), rounds_fuel=EITHER):
                yield log.solved(each | {"per_step": round(slope * 100 / (100 + each["fuel"]))}, "base", top)


def fitted(path: Path) -> Tariff:
    log = Log(path)
    zones = sorted({row["parcel"]["zone"].lower() for row in log.priced})
    blank = {"zones": dict.fromkeys(zones, 0), "minimum": min(row["answer"] for row in log.plain("home"))}
    blank |= dict.fromkeys(["zone_first", "limits_billed", "long_at_limit", "fuel_on_all", "minimum_last"], False)
    blank |= {"limit": int(re.findall(r"over (\d+) kg", read(path))[-1]) * 1000, "long": 90, "long_fee": 0}
    blank |= {"folds_zone": True, "any_account": False, "discount": 0}
    fits = log.explaining(log.plain("home"), _freight(log, blank))
    fits = list(varied(fits, fuel_on_all=EITHER, away_per_step=range(60)))
    for zone in zones:
        if zone != "home":
            rows = log.plain(zone)
            fits = log.explaining(rows, [log.solved(each, zone, dearest(rows)) for each in fits])
    longest = dearest(log.plain("home", range(121, 999)))
    fits = [log.solved(each, "long_fee", longest) for each in fits]
    fits = log.explaining(log.plain("home", range(90, 999)), varied(fits, long=range(90, 125)))
    contracts = [row for row in log.priced if row["parcel"].get("account")]
    cap = max(log.answer(fits[0], row) - row["answer"] for row in contracts)
    guesses = varied(fits, discount=range(31), minimum_last=EITHER, discounts_freight=EITHER, discount_cap=(10**9, cap))
    fits = log.explaining(contracts, guesses)
    guesses = varied(fits, zone_first=EITHER, folds_zone=EITHER, limits_billed=EITHER, any_account=EITHER)
    # The first has no cap on the discount, unless the log demands one.
    return log.explaining(log.rows, guesses)[0]
