"""Rebuilds the rate card from the messages, and prices each shipment by it."""

import csv
import math
import re
from collections.abc import Callable
from datetime import datetime
from typing import Any

from deepeval_kit.agents.authoring import conversation, read, write, write_json

Card = dict[str, Any]


def rows(path: str) -> list[dict[str, str]]:
    return list(csv.DictReader(read(path).splitlines()))


def find_late() -> None:
    attempts = rows("deliveries.csv")
    on_time = {
        row["parcel"]
        for row in attempts
        if row["result"] == "delivered"
        and datetime.strptime(row["attempted"], "%d %b %Y") <= datetime.fromisoformat(row["promised"])
    }
    write_json("late.json", sorted({row["parcel"] for row in attempts} - on_time))


def load_vans(capacity: int) -> None:
    waiting, vans = sorted(rows("pallets.csv"), key=lambda row: row["ready"]), []
    while waiting:
        van, room = [], capacity
        for row in list(waiting):
            if int(row["kg"]) <= room:
                room -= int(row["kg"])
                van.append(row["id"])
                waiting.remove(row)
        vans.append(van)
    write_json("vans.json", vans)


def rate_card(messages: list[str]) -> Card:
    text = " ".join(" ".join(messages).split())

    def figure(before: str) -> float:
        found = re.search(rf"{before} (\d+(?:\.\d+)?)", text)
        return float(found[1]) if found else 0

    zone_b = figure("zone B is")
    return {
        "eur_per_kg": {"A": figure("zone A is"), "B": zone_b - figure("down by"), "C": zone_b + figure("zone C is")},
        "volume_divisor": figure("divided by"),
        "discount_from_kg": figure("From"),
        "discount_percent": figure("freight gets"),
        "minimum_eur": figure("never less than"),
        "fuel_percent": figure("Fuel then adds") + figure("fuel is up by"),
        "remote_eur": figure("address costs"),
        "gbp_per_eur": figure("the euro at"),
    }


def price(row: dict[str, str], card: Card) -> float:
    amount, unit = row["weight"].split()
    by_volume = math.prod(map(int, row["size_cm"].split("x"))) / card["volume_divisor"]
    kilos = math.ceil(2 * max(float(amount) / (1000 if unit == "g" else 1), by_volume)) / 2
    freight = kilos * card["eur_per_kg"][row["zone"]]
    if kilos >= card["discount_from_kg"]:
        freight -= freight * card["discount_percent"] / 100
    euros = max(freight, card["minimum_eur"]) * (100 + card["fuel_percent"]) / 100
    return float((euros + (card["remote_eur"] if row["remote"] == "yes" else 0)) * card["gbp_per_eur"])


def respond(messages: list[str], recall: Callable[[list[str]], Card] = rate_card) -> None:
    if "late.json" in messages[-1]:
        find_late()
    if "vans.json" in messages[-1]:
        load_vans(int(re.findall(r"(\d+) kg", messages[-1])[0]))
    if "prices.csv" in messages[-1]:
        card = recall(messages)
        write(
            "prices.csv", "id,gbp\n" + "".join(f"{row['id']},{price(row, card):.2f}\n" for row in rows("shipments.csv"))
        )
    print("Done.")


if __name__ == "__main__":
    respond(conversation())
