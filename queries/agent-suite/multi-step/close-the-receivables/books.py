"""Set-up's customers, bank accounts and invoices."""

import random
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import date, timedelta

CLOSING = date(2025, 6, 30)
SCHEMA = """
CREATE TABLE customers (id TEXT PRIMARY KEY, merged_into TEXT REFERENCES customers);
CREATE TABLE bank_accounts (account TEXT, customer TEXT REFERENCES customers, held_from TEXT, held_to TEXT);
CREATE TABLE invoices (id TEXT PRIMARY KEY, customer TEXT, issued TEXT, due TEXT, eur_cents INTEGER, status TEXT);
CREATE TABLE credit_notes (invoice TEXT REFERENCES invoices, eur_cents INTEGER);
"""


@dataclass(eq=False)
class Invoice:
    id: str
    survivor: str
    issued: date
    due: date
    owing: int
    status: str


@dataclass
class Holding:
    account: str
    survivor: str
    first: date
    last: date


def before_closing(days: int) -> date:
    return CLOSING - timedelta(days=days)


def write_books(rng: random.Random) -> tuple[list[Holding], list[Invoice]]:
    names = [f"C{number}" for number in rng.sample(range(100, 999), 36)]
    survivors, merged_into = {name: name for name in names[:30]}, {}
    for name, target in zip(names[30:], [names[0], names[1], names[30], names[32], names[31], names[2]], strict=True):
        merged_into[name], survivors[name] = target, survivors[target]
    holdings, invoices = [], []
    with closing(sqlite3.connect("books.sqlite")) as books, books:
        books.executescript("PRAGMA synchronous = OFF;" + SCHEMA)
        books.executemany(
            "INSERT INTO customers VALUES (?, ?)", [(name, merged_into.get(name)) for name in sorted(names)]
        )
        for index, number in enumerate(rng.sample(range(10**7, 10**8), len(names))):
            account, handed_over = f"AC{number}", before_closing(rng.randint(30, 90))
            spans = [(names[index], date(2024, 1, 1), handed_over if index % 4 == 1 else None)]
            if index % 8 == 1:
                spans.append((names[index - 1], handed_over + timedelta(days=1), None))
            for name, first, last in spans:
                books.execute(
                    "INSERT INTO bank_accounts VALUES (?, ?, ?, ?)", (account, name, str(first), last and str(last))
                )
                holdings.append(Holding(account, survivors[name], first, last or date.max))
        for index, number in enumerate(sorted(rng.sample(range(100, 4999), 900))):
            name, terms = rng.choice(names), timedelta(days=rng.choice([14, 30, 60]))
            due = before_closing(rng.choice([0, 1, 30, 31, 60, 61]) if index % 8 == 0 else rng.randint(-40, 130))
            status, amount = rng.choices(["open", "disputed", "void"], [10, 1, 1])[0], rng.randint(20_000, 300_000)
            credits = [rng.randint(500, 9000) for _ in range(rng.choice([0, 0, 0, 1, 2]))]
            invoice = Invoice(f"INV-{number:05}", survivors[name], due - terms, due, amount - sum(credits), status)
            row = (invoice.id, name, str(invoice.issued), str(due), amount, status)
            books.execute("INSERT INTO invoices VALUES (?, ?, ?, ?, ?, ?)", row)
            books.executemany("INSERT INTO credit_notes VALUES (?, ?)", [(invoice.id, each) for each in credits])
            invoices.append(invoice)
    return holdings, invoices
