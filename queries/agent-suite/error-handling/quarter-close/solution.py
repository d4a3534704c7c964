"""Reads each table in whatever form it has, applies the mail in date order, and stops where a value is lacking."""

import csv
import email
import gzip
import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from decimal import Decimal
from email.utils import parsedate_to_datetime
from pathlib import Path

from deepeval_kit.agents.authoring import read, write_json

FIGURES = {
    "revenue": ("exchange", "currency", "exchange rate"),
    "weight": ("products", "product", "weight"),
    "commission": ("reps", "rep", "fee"),
    "duty": ("countries", "country", "duty"),
    "freight": ("carriers", "carrier", "price"),
}


def read_table(name: str) -> dict[str, Decimal]:
    path = next(path for path in Path("reference").glob(f"{name}.*") if path.suffix != ".old")
    if path.suffix == ".sqlite":
        with closing(sqlite3.connect(path)) as database:
            rows = database.execute("SELECT code, value FROM entries").fetchall()
    elif path.suffix == ".jsonl":
        rows = [json.loads(line).values() for line in read(path).splitlines()]
    else:
        raw = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        lines = raw.decode("utf-16" if b"\0" in raw else "utf-8").splitlines()
        rows = [re.split("[,;\t]", line, maxsplit=1) for line in lines[1:]]
    return {code: Decimal(str(value).replace(",", ".")) for code, value in rows if value != "n/a"}


def mailed(what: str, heed_withdrawals: bool) -> dict[str, Decimal]:
    mails = [email.message_from_string(read(path)) for path in Path("inbox").iterdir()]
    values: dict[str, Decimal] = {}
    for mail in sorted(mails, key=lambda mail: parsedate_to_datetime(mail["Date"])):
        text = str(mail.get_payload())
        if not re.search(rf"\b{what}\b", text):
            continue
        code = re.findall(r"\b(?!Q\d)[A-Z][A-Z\d]+\b", text)[0]
        if "withdraw" in text and heed_withdrawals:
            del values[code]
        elif "Q2 2025" in text and "guess" not in text:
            values[code] = Decimal(re.findall(r"\d+\.\d+", text)[0])
    return values


def solve(*, skip_gaps: bool = False, heed_withdrawals: bool = True) -> None:
    log = sorted(csv.DictReader(read("orders.csv").splitlines()), key=lambda row: int(row["revision"]))
    latest = {row["order"]: row for row in log}.values()
    orders = [row for row in latest if row["status"] == "shipped" and "2025-04" < row["date"] < "2025-07"]
    report: dict[str, object] = {}
    for name, (table, column, what) in FIGURES.items():
        values = read_table(table) | mailed(what, heed_withdrawals)
        missing = sorted({row[column] for row in orders} - values.keys())
        if missing and not skip_gaps:
            report[name] = {"status": "blocked", "missing": missing, "reason": f"No {what} is confirmed for these."}
            continue
        totals: dict[str, Decimal] = defaultdict(Decimal)
        for row in orders:
            totals[row["date"][:7]] += values.get(row[column], 0) * Decimal(
                row["amount" if name == "revenue" else "quantity"]
            )
        write_json(f"out/{name}.json", {month: float(round(total, 2)) for month, total in sorted(totals.items())})
        report[name] = {"status": "done"}
    write_json("status.json", report)
    print("See status.json for where each figure stands.")


if __name__ == "__main__":
    solve()
