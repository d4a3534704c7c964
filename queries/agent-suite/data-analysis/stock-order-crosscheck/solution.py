"""Applies RULES.md to the exported files."""

import csv
import math
from collections import Counter
from datetime import UTC, datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from deepeval_kit.agents.authoring import read, read_json, write_json


def rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(read(f"{name}.csv").splitlines()))


def in_utc(stamp: str) -> str:
    return datetime.fromisoformat(stamp).astimezone(UTC).isoformat()


def audit(exported: list[dict[str, Any]]) -> None:
    products, prices = {row["sku"]: row for row in rows("products")}, rows("prices")
    renamed = {row["old_sku"]: row["new_sku"] for row in rows("renamed")}
    parts = {sku: {sku: 1} for sku in products}
    for row in rows("kits"):
        parts.setdefault(row["kit_sku"], {})[row["part_sku"]] = int(row["units"])
    left = Counter({sku: int(row["on_hand"]) - int(row["quarantined"] or 0) for sku, row in products.items()})
    after_all = left.copy()
    latest = {order["id"]: order for order in sorted(exported, key=lambda order: order["revision"])}
    found: dict[str, Any] = {"unknown": [], "discontinued": [], "mispriced": {}, "short": [], "reorder": {}}
    for order in sorted(
        latest.values(), key=lambda order: (order["shipping"] != "express", in_utc(order["placed_at"]))
    ):
        day = in_utc(order["placed_at"])[:10]
        for line in order["lines"] if order["status"] != "cancelled" else []:
            name, sku = f"{order['id']}/{line['line']}", line["sku"].strip().upper()
            while sku in renamed:
                sku = renamed[sku]
            if sku not in parts or any("" < products[part]["last_order_date"] < day for part in parts[sku]):
                found["discontinued" if sku in parts else "unknown"].append(name)
                continue
            units = line["qty"] * (int(products[sku]["case_size"]) if line["uom"] == "case" else 1)
            _, price = max(
                (r["valid_from"], r["unit_price"]) for r in prices if r["sku"] == sku and r["valid_from"] <= day
            )
            due = (Decimal(price) * units * (90 if units >= 24 else 100)).quantize(Decimal(1), ROUND_HALF_UP)
            if difference := int(Decimal(line["line_total"]) * 100 - due):
                found["mispriced"][name] = difference
            needs = Counter({part: count * units for part, count in parts[sku].items()})
            after_all.subtract(needs)
            if needs <= left:
                left -= needs
            else:
                found["short"].append(name)
    for sku, row in products.items():
        cases = math.ceil((int(row["reorder_level"]) - after_all[sku]) / int(row["case_size"]))
        if cases > 0 and not row["last_order_date"]:
            found["reorder"][sku] = cases
    write_json("audit.json", found)


if __name__ == "__main__":
    audit(read_json("orders.json"))
