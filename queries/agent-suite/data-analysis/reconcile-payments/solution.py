"""Nets each source by its own rules, then compares the nets."""

import csv
import re
from collections import Counter
from datetime import UTC, datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from deepeval_kit.agents.authoring import read, read_json, write

EXPORT = read_json("processor.json")
LISTED = [charge for page in EXPORT["charge_pages"] for charge in page["charges"]]
CHARGES = list({charge["id"]: charge for charge in LISTED}.values())


def serial(text: str) -> int:
    return int(re.findall(r"\d+", text)[-1])


def agreed_fee(charge: dict[str, Any]) -> int:
    is_early = charge["created"] < datetime(2025, 4, 16, tzinfo=UTC).timestamp()
    rate = "0.014" if charge["card_country"] in ("DE", "FR", "IE", "NO") else "0.029" if is_early else "0.025"
    return int((Decimal(rate) * charge["gross_eur"]).quantize(Decimal(1), ROUND_HALF_UP)) + 25


def received(joint: str) -> Counter[str]:
    entries: list[list[str]] = []
    for line in read("statement.txt").splitlines():
        if line[:1].isdigit():
            entries.append([line[12:46], line[46:60].strip()])
        elif line.startswith(" ") and entries:
            entries[-1][0] += joint + line[12:]
    totals: Counter[str] = Counter()
    for text, amount in entries:
        if (quoted := re.search(r"PO_\w+", text)) and not text.startswith("BANK CHARGE"):
            totals[quoted[0].lower()] += int(re.sub(r"\D", "", amount)) * (-1 if amount.endswith("-") else 1)
    return totals


def reconcile(charges: list[dict[str, Any]] = CHARGES, joint: str = "") -> None:
    rows = ["kind,ref,difference"]

    def report(kind: str, ref: str, minor: int, currency: str = "EUR") -> None:
        if minor:
            rows.append(f"{kind},{ref},{minor if currency.upper() == 'JPY' else Decimal(minor) / 100}")

    ledger = list(csv.DictReader(read("invoices.csv").splitlines()))
    invoices = {serial(row["number"]): row for row in ledger if row["type"] == "invoice"}
    owed: Counter[int] = Counter()
    collected: Counter[int] = Counter()
    for row in ledger:
        if row["status"] != "void":
            minor = int(re.sub(r"\D", "", row["amount"]))
            owed[serial(row["against"] or row["number"])] += -minor if row["against"] else minor
    for charge in charges:
        if charge["status"] == "succeeded":
            net = charge["amount"] - sum(each["amount"] for each in charge["refunds"] if each["status"] == "succeeded")
            collected[key := serial(charge["description"])] += net
            report("wrong_fee", charge["id"], charge["fee_eur"] - agreed_fee(charge))
            if key not in invoices:
                report("no_invoice", charge["id"], net, charge["currency"])
    for key, row in invoices.items():
        if row["method"] == "card":
            report(
                "wrong_amount" if collected[key] else "unpaid",
                row["number"],
                collected[key] - owed[key],
                row["currency"],
            )
    bank = received(joint)
    for payout in EXPORT["payouts"]:
        if payout["status"] == "paid" and payout["arrival_date"] <= "2025-04-30":
            net = bank[payout["id"]]
            report("payout_amount" if net else "payout_missing", payout["id"], net - payout["amount_eur"])
    write("discrepancies.csv", "\n".join(rows) + "\n")


if __name__ == "__main__":
    reconcile()
