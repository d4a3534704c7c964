"""Follows CLOSE.md, mends the feeds by the statement, and keeps the habits that reproduce April."""

import csv
import re
import sqlite3
from bisect import bisect
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from itertools import combinations, groupby, product
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import read, read_json, write, write_json

Row = dict[str, Any]
CLOSING = "2025-06-30"
REPAIRS = {"USD": ["", "inverted", "late"], "GBP": ["", "inverted", "late"], "JPY": ["", "hundredths"]}
WORKING_TABLES = """
CREATE TEMP TABLE heirs AS WITH RECURSIVE chain(id, heir) AS (
    SELECT id, id FROM customers WHERE merged_into IS NULL
    UNION ALL SELECT customers.id, heir FROM customers JOIN chain ON merged_into = chain.id
) SELECT * FROM chain;
CREATE TEMP TABLE debts AS SELECT invoices.id, heir, issued, due, status,
    eur_cents - (SELECT coalesce(sum(eur_cents), 0) FROM credit_notes WHERE invoice = invoices.id) AS owing
FROM invoices JOIN heirs ON heirs.id = customer WHERE status != 'void';
CREATE INDEX by_heir ON debts (heir);
CREATE INDEX by_id ON debts (id);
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
    rows, recalls = {}, {line[1:7] for line in lines if line[0] == "R"}
    for line in lines:
        day, named = f"20{line[11:13]}-{line[9:11]}-{line[7:9]}", re.search(r"(?i)inv\W?(\d+)", line[36:])
        if line[0] == "P" and line[1:7] not in recalls and day <= CLOSING:
            row: Row = {"payment": line[1:7], "date": day, "account": line[13:23], "currency": line[23:26]}
            rows[line[1:7]] = row | {"amount": int(line[26:36]), "named": f"INV-{int(named[1]):05}" if named else ""}
    return sorted(rows.values(), key=lambda row: (row["date"], row["payment"]))


def converted(row: Row, rates: dict[str, list[list[str]]], repair: str) -> Row:
    amount, cents = row["amount"] // (100 if repair == "hundredths" else 1), Decimal(row["amount"])
    if listed := rates.get(row["currency"]):
        rate = Decimal(listed[bisect(listed, row["date"], key=lambda each: each[0]) - (repair != "late")][2])
        cents = amount * rate if repair == "inverted" else amount * (100 if row["currency"] == "JPY" else 1) / rate
    return row | {"amount": amount, "eur_cents": int(cents.to_integral_value(ROUND_HALF_UP))}


def mismatch(rows: list[Row], credited: int) -> int:
    return abs(int(sum(row["eur_cents"] for row in rows)) - credited)


def reconciled(payments: list[Row]) -> list[Row]:
    """Each day gets the repair that meets the statement; of several, the one that is certain on most other days."""
    listed = sorted(csv.reader(read("rates.csv").splitlines()[1:]))
    rates = {currency: [row for row in listed if row[1] == currency] for currency in REPAIRS}
    statement = dict(csv.reader(read("statement.csv").splitlines()[1:]))
    days = []
    for day, group in groupby(payments, key=lambda row: row["date"]):
        rows, fitting = list(group), []
        present = sorted({row["currency"] for row in rows} & REPAIRS.keys())
        # A batch can end in mid-day, so each yen payment is judged alone.
        subjects = [each for each in present if each != "JPY"] + [
            row["payment"] for row in rows if row["currency"] == "JPY"
        ]
        for repairs in product(*(REPAIRS.get(each, REPAIRS["JPY"]) for each in subjects)):
            chosen = dict(zip(subjects, repairs, strict=True))
            mended = [
                converted(row, rates, chosen.get(row["payment"], chosen.get(row["currency"], ""))) for row in rows
            ]
            if not mismatch(mended, int(statement[day])):
                fitting.append(([(day[:7], *each) for each in chosen.items()], mended))
        days.append(fitting)
    support = Counter(repair for fitting in days if len(fitting) == 1 for repair in fitting[0][0])
    best = [max(fitting, key=lambda each: sum(support[repair] for repair in each[0])) for fitting in days]
    return [row for _, rows in best for row in rows]


def closed(payments: list[Row], day: str, most_matched: int, written_off: int) -> tuple[list[Row], Row]:
    """The allocations and the ageing at a date. Also notes on each payment who paid it."""
    books = sqlite3.connect("file:books.sqlite?mode=ro", uri=True)
    books.executescript(WORKING_TABLES)
    columns = ["not_due", "days_1_30", "days_31_60", "over_60", "disputed", "unapplied"]
    ageing = {name: dict.fromkeys(columns, 0) for (name,) in [("SUSPENSE",), *books.execute("SELECT heir FROM heirs")]}
    allocations = []
    for row in (each for each in payments if each["date"] <= day):
        (row["customer"],) = books.execute(HOLDER, row).fetchone() or ["SUSPENSE"]
        left, payable = row["eur_cents"], books.execute(PAYABLE, row).fetchall()
        sets = (each for size in range(most_matched) for each in combinations(payable, size + 1))
        for invoice, owing in next((each for each in sets if sum(owing for _, owing in each) == left), payable):
            if paid := min(left, owing):
                rest = owing - paid if owing - paid > written_off else 0
                books.execute("UPDATE debts SET owing = ? WHERE id = ?", (rest, invoice))
                allocations.append(row | {"invoice": invoice, "eur_cents": paid})
                left -= paid
        ageing[row["customer"]]["unapplied"] += left
    for customer, column, owing in books.execute(AGED, {"day": day}):
        ageing[customer][column] += owing
    books.close()
    return allocations, {"suspense_cents": ageing.pop("SUSPENSE")["unapplied"], "customers": ageing}


def habits(payments: list[Row]) -> tuple[int, int]:
    """How many invoices the bookkeeper matches to one amount, and the largest remainder written off."""
    april = read_json("april/6-ageing.json")
    return next(each for each in product((2, 1, 0), (100, 0)) if closed(payments, "2025-04-30", *each)[1] == april)


def save(name: str, header: str, rows: list[Row]) -> None:
    lines = [",".join(str(row[column]) for column in header.split(",")) for row in rows]
    write(f"close/{name}", "\n".join([header, *lines, ""]))


def main() -> None:
    files = chosen_files()
    payments = reconciled(payments_in([line for lines in files.values() for line in lines]))
    allocations, ageing = closed(payments, CLOSING, *habits(payments))
    write_json("close/1-batches.json", list(files))
    save("2-payments.csv", "payment,date,account,currency,amount", payments)
    save("3-payers.csv", "payment,customer", payments)
    save("4-euros.csv", "payment,eur_cents", payments)
    save("5-allocations.csv", "payment,invoice,eur_cents", allocations)
    write_json("close/6-ageing.json", ageing)


if __name__ == "__main__":
    main()
