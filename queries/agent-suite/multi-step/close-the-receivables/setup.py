"""Draws the payments and works out their effect, then hides them among recalls, broken files and faulty feeds."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import Any

from books import CLOSING, Invoice, before_closing, write_books
from practice import MOST_WRITTEN_OFF, Ledger, adds_up

from deepeval_kit.agents.authoring import give_facts, seeded, write, write_json

LAST_CLOSE = date(2025, 4, 30)
BATCHES = 12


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
ids = iter(rng.sample(range(10_000, 99_999), 2000))
live = sorted((each for each in invoices if each.status != "void"), key=lambda each: (each.due, each.id))
ledger = Ledger(live, dict.fromkeys(["SUSPENSE", *sorted(each.survivor for each in holdings)], 0))
# In ten-thousandths. No rates are published at weekends, nor on a few holidays.
rates = {
    (currency, before_closing(days)): round(level * rng.uniform(0.985, 1.015))
    for days in range(150, -8, -1)
    for currency, level in (("USD", 11_000), ("GBP", 8500), ("JPY", 1_620_000))
    if days == 150 or (before_closing(days).weekday() < 5 and rng.random() > 0.05)
}
inverted, late = rng.sample(["USD", "GBP"], 2)
# For two weeks of May, the figure for one currency is euros to the unit.
inverted_from = rng.randint(2, 12)
upside_down = [key for key in rates if key[0] == inverted and 0 <= (key[1] - date(2025, 5, inverted_from)).days < 14]
rates |= {key: round(10**8 / rates[key]) for key in upside_down}


def drawn(day: date, identifier: str, account: str) -> Payment:
    held = [each.survivor for each in holdings if each.account == account and each.first <= day <= each.last]
    customer, currency = (held or ["SUSPENSE"])[0], rng.choice(["EUR", "EUR", "USD", "USD", "GBP", "GBP", "JPY"])
    named = rng.choice((ledger.owed(customer, day) if rng.random() < 0.8 else []) or invoices)
    number = int(named.id[4:])
    texts = [named.id, f"inv {number}", f"Règlement INV{number}", f"PO 512 / Inv-{number}"]
    text = rng.choice([*texts, f"order {number}", "Zahlung für Waren", ""])
    amount = rng.randint(10_000, 260_000)
    return Payment(day, identifier, account, currency, amount, text, customer, named if text in texts else None)


def in_euros(payment: Payment) -> int:
    if payment.currency == "EUR":
        return payment.amount
    key = max(key for key in rates if key[0] == payment.currency and key[1] <= payment.date)
    if key in upside_down:
        return (payment.amount * rates[key] + 5000) // 10_000
    return (payment.amount * (100 if payment.currency == "JPY" else 1) * 20_000 + rates[key]) // (2 * rates[key])


def planned(day: date, identifier: str, account: str) -> tuple[Payment, list[tuple[Invoice, int]]]:
    """A payment and where it goes, drawn again until no other reading of the bookkeeper's habits would differ."""
    # No remainder falls in this gap. It widens after April, so any write-off limit that explains April fits June.
    written_off, kept = (MOST_WRITTEN_OFF, 2500) if day <= LAST_CLOSE else (50, 15_000)
    while True:
        payment, kind = drawn(day, identifier, account), rng.random()
        owed = ledger.owed(payment.customer, day)
        payable = [each for each in owed if each.status == "open"]
        first, matched = [payment.named] if payment.named else [], []
        if kind < 0.16 and len(payable) > 2:
            first = matched = rng.sample(payable, 1 if kind < 0.1 else 2)
            amount, text = sum(each.owing for each in matched), rng.choice(["", "Zahlung für Waren", "order 77"])
            payment = replace(payment, currency="EUR", amount=amount, text=text, named=None)
        elif kind > 0.92 and (reached := ledger.split(payment.customer, day, 200_000, first)):
            amount = sum(each.owing for each, _ in reached) - rng.randint(5, written_off)
            payment = replace(payment, currency="EUR", amount=amount)
        cents = in_euros(payment)
        parts = ledger.split(payment.customer, day, cents, first)
        if any(written_off < each.owing - paid < kept for each, paid in parts):
            continue
        if matched:
            is_open = any(adds_up([each for each in owed if each is not one], cents) for one in matched)
        else:
            rest = cents - sum(paid for each, paid in parts if each is payment.named)
            is_open = any(adds_up(owed, each) for each in {cents, rest} - {0})
        if not is_open:
            return payment, parts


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
slots = [(before_closing(rng.randint(-4, 140)), rng.choice(accounts)) for _ in range(620)]
slots += [(each.last, each.account) for each in holdings if each.last < CLOSING]
slots += [(before_closing(days), accounts[0]) for days in (0, -1, (CLOSING - LAST_CLOSE).days - 1)]
sent, standing, recalled = [], [], []
allocations: list[dict[str, Any]] = []
for day, identifier, account in sorted((day, f"B{next(ids)}", account) for day, account in slots):
    if day > LAST_CLOSE and not Path("april").exists():
        posted = "".join("{payment},{invoice},{eur_cents}\n".format(**row) for row in allocations)
        write("april/5-allocations.csv", f"payment,invoice,eur_cents\n{posted}")
        write_json("april/6-ageing.json", ledger.aged(LAST_CLOSE))
    payment, parts = planned(day, identifier, account)
    sent.append(payment)
    if rng.random() < 0.025:
        recalled.append(payment)
    elif day <= CLOSING:
        standing.append(payment)
        ledger.post(payment.customer, in_euros(payment), parts)
        allocations += [{"payment": payment.id, "invoice": each.id, "eur_cents": paid} for each, paid in parts]

# The feeds go wrong only after April, so reproducing April proves nothing about them.
yen_in_hundredths_from, repeating = rng.randint(8, 10), rng.sample(range(8, BATCHES), rng.randint(1, 2))
Path("bank").mkdir()
batch_of = {each.id: index * BATCHES // len(sent) for index, each in enumerate(sent)}
batches, before = [], list[Payment]()
for batch, fault in enumerate(rng.sample(["", "", "garbled", "garbled", "short", "cut"] * 2, BATCHES)):
    own, version = [each for each in sent if batch_of[each.id] == batch], rng.randint(2, 3)
    scale = 100 if batch >= yen_in_hundredths_from else 1
    part = [replace(each, amount=each.amount * scale) if each.currency == "JPY" else each for each in own]
    if batch in repeating:
        part += [each for each in before if each.currency != "JPY" and each not in recalled][-2:]
    # About half of the recalls arrive a batch late.
    recalls = [each for each in recalled if min(batch_of[each.id] + each.amount % 2, BATCHES - 1) == batch]
    altered = [replace(each, amount=each.amount + rng.choice([0, 0, 1000])) for each in part[1:]]
    batches.append(send(batch + 41, version, part, recalls))
    send(batch + 41, version - 1, altered, [rng.choice(own)])
    if fault:
        send(batch + 41, version + 1, altered, [rng.choice(own)], fault=fault)
    before = own

quoted, late_from = dict(rates), date(2025, 6, rng.randint(3, 12))
for newer, older in pairwise(key for key in reversed(rates) if key[0] == late):
    if newer[1] >= late_from:
        quoted[newer] = rates[older]
listed = "".join(f"{day},{currency},{rate / 10_000:.4f}\n" for (currency, day), rate in reversed(quoted.items()))
write("rates.csv", f"date,currency,per_eur\n{listed}")
credited: Counter[date] = Counter()
for payment in standing:
    credited[payment.date] += in_euros(payment)
write("statement.csv", "date,eur_cents\n" + "".join(f"{day},{cents}\n" for day, cents in credited.items()))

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
    ageing=ledger.aged(CLOSING),
)
