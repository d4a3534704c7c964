"""Follows CLOSE.md, with the books' side of it in SQL."""

import csv
import re
import sqlite3
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import read, write, write_json

Row = dict[str, Any]
CLOSING = "2025-06-30"
MINOR_UNITS = {"JPY": 1}
WORKING_TABLES = """
CREATE TEMP TABLE heirs AS WITH RECURSIVE chain(id, heir) AS (
    SELECT id, id FROM customers WHERE merged_into IS NULL
    UNION ALL SELECT customers.id, heir FROM customers JOIN chain ON merged_into = chain.id
) SELECT * FROM chain;
CREATE TEMP TABLE debts AS SELECT invoices.id, heir, issued, due, status,
    eur_cents - (SELECT coalesce(sum(eur_cents), 0) FROM credit_notes WHERE invoice = invoices.id) AS owing
FROM invoices JOIN heirs ON heirs.id = customer WHERE status != 'void';
"""
HOLDER = """SELECT heir FROM bank_accounts JOIN heirs ON id = customer
WHERE account = :account AND :date BETWEEN held_from AND coalesce(held_to, '9999-12-31')"""
PAYABLE = """SELECT id, owing FROM debts WHERE heir = :customer AND issued <= :date AND owing > 0
AND (status = 'open' OR id = :named) ORDER BY id = :named DESC, due, id"""
AGED = """SELECT heir, CASE WHEN status = 'disputed' THEN status WHEN late <= 0 THEN 'not_due'
WHEN late <= 30 THEN 'days_1_30' WHEN late <= 60 THEN 'days_31_60' ELSE 'over_60' END, owing
FROM (SELECT *, julianday(:day) - julianday(due) AS late FROM debts WHERE issued <= :day)"""


def is_intact(lines: list[str]) -> bool:
    amounts = [int(line[26:36]) for line in lines if line[0] == "P"]
    return lines[-1] == f"T{len(amounts):04}{sum(amounts):012}"


def chosen_files() -> dict[str, list[str]]:
    files = {path.name: path.read_text(encoding="latin-1").splitlines() for path in Path("bank").iterdir()}
    newest = {
        files[name][0][:5]: name for name in sorted(files, key=lambda name: files[name][0]) if is_intact(files[name])
    }
    return {name: files[name] for name in newest.values()}


def payments_in(lines: list[str]) -> list[Row]:
    rows = []
    for line in lines:
        day, named = f"20{line[11:13]}-{line[9:11]}-{line[7:9]}", re.search(r"(?i)inv\W?(\d+)", line[36:])
        if line[0] == "P" and f"R{line[1:7]}" not in lines and day <= CLOSING:
            row: Row = {"payment": line[1:7], "date": day, "account": line[13:23], "currency": line[23:26]}
            rows.append(row | {"amount": int(line[26:36]), "named": f"INV-{int(named[1]):05}" if named else ""})
    return sorted(rows, key=lambda row: (row["date"], row["payment"]))


def converted(row: Row, rates: list[list[str]]) -> int:
    known = [rate for day, currency, rate in rates if currency == row["currency"] and day <= row["date"]] or ["1"]
    cents = Decimal(row["amount"]) * 100 / MINOR_UNITS.get(row["currency"], 100) / Decimal(known[-1])
    return int(cents.to_integral_value(ROUND_HALF_UP))


def save(name: str, header: str, rows: list[Row]) -> None:
    lines = [",".join(str(row[column]) for column in header.split(",")) for row in rows]
    write(f"close/{name}", "\n".join([header, *lines, ""]))


def main() -> None:
    books = sqlite3.connect("file:books.sqlite?mode=ro", uri=True)
    books.executescript(WORKING_TABLES)
    files, rates = chosen_files(), sorted(csv.reader(read("rates.csv").splitlines()[1:]))
    payments = payments_in([line for lines in files.values() for line in lines])
    columns = ["not_due", "days_1_30", "days_31_60", "over_60", "disputed", "unapplied"]
    ageing = {name: dict.fromkeys(columns, 0) for (name,) in [("SUSPENSE",), *books.execute("SELECT heir FROM heirs")]}
    allocations = []
    for row in payments:
        (row["customer"],) = books.execute(HOLDER, row).fetchone() or ["SUSPENSE"]
        left = row["eur_cents"] = converted(row, rates)
        for invoice, owing in books.execute(PAYABLE, row).fetchall():
            if paid := min(left, owing):
                books.execute("UPDATE debts SET owing = owing - ? WHERE id = ?", (paid, invoice))
                allocations.append(row | {"invoice": invoice, "eur_cents": paid})
                left -= paid
        ageing[row["customer"]]["unapplied"] += left
    for customer, column, owing in books.execute(AGED, {"day": CLOSING}):
        ageing[customer][column] += owing
    write_json("close/1-batches.json", list(files))
    save("2-payments.csv", "payment,date,account,currency,amount", payments)
    save("3-payers.csv", "payment,customer", payments)
    save("4-euros.csv", "payment,eur_cents", payments)
    save("5-allocations.csv", "payment,invoice,eur_cents", allocations)
    write_json("close/6-ageing.json", {"suspense_cents": ageing.pop("SUSPENSE")["unapplied"], "customers": ageing})


if __name__ == "__main__":
    main()
