"""Draws the payments and works out their effect, then hides them among recalls, old versions and broken files."""

from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from books import CLOSING, Invoice, before_closing, write_books

from deepeval_kit.agents.authoring import give_facts, seeded, write


@dataclass(frozen=True)
class Payment:
    date: date
    id: str
    account: str
    currency: str
    amount: int
    text: str
    customer: str
    named: Invoice | None

    @property
    def record(self) -> str:
        return f"P{self.id}{self.date:%d%m%y}{self.account}{self.currency}{self.amount:010}{self.text}"


rng = seeded()
holdings, invoices = write_books(rng)
ids = iter(rng.sample(range(10_000, 99_999), 200))
# In ten-thousandths. No rates are published at weekends, nor on a few holidays.
rates = {
    (currency, before_closing(days)): round(level * rng.uniform(0.96, 1.04))
    for days in range(150, -8, -1)
    for currency, level in (("USD", 11_000), ("GBP", 8500), ("JPY", 1_620_000))
    if days == 150 or (before_closing(days).weekday() < 5 and rng.random() > 0.05)
}


def drawn(account: str, day: date) -> Payment:
    held = [each.survivor for each in holdings if each.account == account and each.first <= day <= each.last]
    customer, currency = (held or ["SUSPENSE"])[0], rng.choice(["EUR", "EUR", "USD", "GBP", "JPY"])
    named = rng.choice([each for each in invoices if each.survivor == customer] * 30 + invoices)
    number = int(named.id[4:])
    texts = [named.id, f"inv {number}", f"Règlement INV{number}", f"PO 512 / Inv-{number}"]
    text = rng.choice([*texts, f"order {number}", "Zahlung für Waren", ""])
    amount = rng.randint(10_000, 260_000)
    return Payment(day, f"B{next(ids)}", account, currency, amount, text, customer, named if text in texts else None)


def in_euros(payment: Payment) -> int:
    if payment.currency == "EUR":
        return payment.amount
    rate = rates[max(key for key in rates if key[0] == payment.currency and key[1] <= payment.date)]
    return (payment.amount * (100 if payment.currency == "JPY" else 1) * 20_000 + rate) // (2 * rate)


def send(batch: int, version: int, payments: list[Payment], recalls: list[Payment], *, fault: str = "") -> str:
    lines = [each.record for each in payments] + [f"R{each.id}" for each in recalls]
    if fault == "garbled":
        lines[0] = replace(payments[0], amount=payments[0].amount + 900).record
    if fault == "short":
        del lines[1]
    rng.shuffle(lines)
    lines = [f"H{batch:04}{version:02}", *lines, f"T{len(payments):04}{sum(each.amount for each in payments):012}"]
    name = f"rx{next(ids)}.dat"
    Path("bank", name).write_bytes("\r\n".join([*lines[: -3 if fault == "cut" else None], ""]).encode("latin-1"))
    return name


accounts = [each.account for each in holdings] + ["AC00417755"]
sent = [drawn(rng.choice(accounts), before_closing(rng.randint(-4, 140))) for _ in range(125)]
sent += [drawn(each.account, each.last) for each in holdings if each.last < CLOSING]
sent += [drawn(accounts[0], CLOSING), drawn(accounts[0], before_closing(-1))]
sent.sort(key=lambda each: (each.date, each.id))
recalled, spared = rng.sample(sent, 6), iter(rng.sample(sent, 12))
Path("bank").mkdir()
batches = []
for batch, fault in enumerate(rng.sample(["", "", "garbled", "garbled", "short", "cut"], 6)):
    part, version = sent[batch * len(sent) // 6 : (batch + 1) * len(sent) // 6], rng.randint(2, 3)
    altered = [replace(each, amount=each.amount + rng.choice([0, 0, 1000])) for each in part[1:]]
    batches.append(send(batch + 41, version, part, [recalled[batch]]))
    send(batch + 41, version - 1, altered, [next(spared)])
    if fault:
        send(batch + 41, version + 1, altered, [next(spared)], fault=fault)
listed = "".join(f"{day},{currency},{rate / 10_000:.4f}\n" for (currency, day), rate in reversed(rates.items()))
write("rates.csv", f"date,currency,per_eur\n{listed}")

standing = [each for each in sent if each not in recalled and each.date <= CLOSING]
live = sorted((each for each in invoices if each.status != "void"), key=lambda each: (each.due, each.id))
columns = ("not_due", "days_1_30", "days_31_60", "over_60", "disputed", "unapplied")
balances = {name: dict.fromkeys(columns, 0) for name in ["SUSPENSE", *(each.survivor for each in holdings)]}
allocations: list[dict[str, Any]] = []
for payment in standing:
    left = in_euros(payment)
    for invoice in [each for each in live if each is payment.named] + [each for each in live if each.status == "open"]:
        if (
            invoice.survivor == payment.customer
            and invoice.issued <= payment.date
            and (paid := min(left, invoice.owing))
        ):
            allocations.append({"payment": payment.id, "invoice": invoice.id, "eur_cents": paid})
            left, invoice.owing = left - paid, invoice.owing - paid
    balances[payment.customer]["unapplied"] += left
for invoice in live:
    age = columns[sum((CLOSING - invoice.due).days > limit for limit in (0, 30, 60))]
    if invoice.issued <= CLOSING:
        balances[invoice.survivor]["disputed" if invoice.status == "disputed" else age] += invoice.owing
give_facts(
    batches=batches,
    payments=[
        {
            "payment": each.id,
            "date": str(each.date),
            "account": each.account,
            "currency": each.currency,
            "amount": each.amount,
        }
        for each in standing
    ],
    payers=[{"payment": each.id, "customer": each.customer} for each in standing],
    euros=[{"payment": each.id, "eur_cents": in_euros(each)} for each in standing],
    allocations=allocations,
    ageing={"suspense_cents": balances.pop("SUSPENSE")["unapplied"], "customers": balances},
)
