"""Writes a month that reconciles, harmless oddities included, apart from 15 planted discrepancies."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

from deepeval_kit.agents.authoring import give_facts, seeded, write, write_json

rng = seeded()
APRIL = datetime(2025, 4, 1, tzinfo=UTC)
EEA, ELSEWHERE = ["DE", "FR", "IE", "NO"], ["CH", "GB", "JP", "US"]
tokens = iter(rng.sample(range(16**7, 16**8), 2000))
serials = iter(rng.sample(range(100, 999), 400))
planted: list[dict[str, object]] = []
ledger: list[str] = []
charges: list[dict[str, Any]] = []


def plant(kind: str, ref: str, minor: int, currency: str = "EUR") -> None:
    planted.append({"kind": kind, "ref": ref, "difference": minor if currency == "JPY" else minor / 100})


def charge(serial: int, amount: int, currency: str, day: int, status: str, **refunds: int) -> dict[str, Any]:
    created = APRIL + timedelta(days=day, seconds=rng.randint(0, 86399))
    gross, country = amount * {"EUR": 100, "USD": 91, "JPY": 62}[currency] // 100, rng.choice(EEA + ELSEWHERE)
    per_mille = 14 if country in EEA else 29 if created.day < 16 else 25
    style = rng.choice(["INV-2025-{:05}", "inv 2025/{}", "Invoice #{}", "2025-{:05} thanks", "April 2025, no. {:04}"])
    charges.append(
        {
            "id": f"ch_{next(tokens):x}",
            "created": int(created.timestamp()),
            "status": status,
            "amount": amount,
            "currency": currency.lower(),
            "description": style.format(serial),
            "card_country": country,
            "gross_eur": gross,
            "fee_eur": (gross * per_mille + 500) // 1000 + 25 if status == "succeeded" else 0,
            "refunds": [{"amount": value, "status": state} for state, value in refunds.items()],
        }
    )
    return charges[-1]


def book(number: str, day: int, minor: int, currency: str, status: str, method: str = "", against: str = "") -> None:
    amount = f"{minor:,}" if currency == "JPY" else f"{minor / 100:,.2f}"
    kind = "credit_note" if against else "invoice"
    ledger.append(f'{number},{kind},2025-04-{day + 1:02},{currency},"{amount}",{status},{method},{against}')


def sale(story: str) -> None:
    serial, day, currency = next(serials), rng.randint(0, 28), rng.choice(["EUR", "EUR", "EUR", "USD", "JPY"])
    number, amount, part = f"INV-2025-{serial:05}", rng.randint(4000, 260_000), rng.randint(100, 3000)
    if not story.startswith("stray"):
        book(
            number,
            day,
            amount,
            currency,
            "void" if "void_invoice" in story else "issued",
            "transfer" if story == "transfer" else "card",
        )
    if "credit" in story:
        state = "void" if story == "void_credit" else "issued"
        book(f"CN-2025-{next(serials):05}", day + 1, part, currency, state, against=number)
    if story in ("declined", "retried"):
        charge(serial, amount, currency, day, rng.choice(["failed", "pending"]))
    if story in ("instalments", "twice", "twice_refunded"):
        first = part if story == "instalments" else amount
        charge(
            serial, first, currency, day, "succeeded", **({"succeeded": amount} if story == "twice_refunded" else {})
        )
    if story not in ("transfer", "void_invoice", "declined", "forgotten"):
        refunds = {
            "credit_refunded": {"succeeded": part},
            "credit_refund_failed": {"failed": part},
            "stray_refunded": {"succeeded": amount},
            "void_invoice_refunded": {"succeeded": amount},
        }.get(story, {})
        taken = amount - {"instalments": part, "credit_netted": part, "short": part, "cent": 1}.get(story, 0)
        made = charge(serial, taken, currency, day, "succeeded", **refunds)
        if story == "fee":
            made["fee_eur"] += (error := rng.choice([1, -25, 25, made["gross_eur"] * 4 // 1000]))
            plant("wrong_fee", made["id"], error)
        if story == "stray":
            plant("no_invoice", made["id"], amount, currency)
    if story in ("declined", "forgotten"):
        plant("unpaid", number, -amount, currency)
    gaps = {"twice": amount, "void_invoice_paid": amount, "credit_refund_failed": part, "short": -part, "cent": -1}
    if story in gaps:
        plant("wrong_amount", number, gaps[story], currency)


HARMLESS = (
    "transfer void_invoice void_invoice_refunded void_credit retried instalments twice_refunded credit_refunded "
    "credit_netted stray_refunded"
)
FAULTS = ["declined", "forgotten", "twice", "void_invoice_paid", "credit_refund_failed", rng.choice(["short", "cent"])]
for each in (
    ["plain"] * 120 + HARMLESS.split() * 7 + FAULTS + ["fee", "fee", "stray", "stray", rng.choice(["fee", "stray"])]
):
    sale(each)

entries: list[tuple[date, str, int]] = []
payouts = []
fates = ["absent", "reversed", "short", "doubled", *["split", "rebooked", "charged", "failed"] * 2, *["plain"] * 14]
for offset, fate in enumerate([*rng.sample(fates, len(fates)), "late", "late"], 3):
    payout, sent, due = (
        f"po_{next(tokens):x}",
        rng.randint(150_000, 900_000),
        APRIL.date() + timedelta(days=offset + (fate == "late")),
    )
    payouts.append(
        {"id": payout, "amount_eur": sent, "arrival_date": str(due), "status": "failed" if fate == "failed" else "paid"}
    )
    cut = rng.randint(100, 90_000)
    booked = {
        "absent": [],
        "late": [],
        "failed": [],
        "reversed": [sent, -sent],
        "short": [sent - cut],
        "doubled": [sent, sent],
        "split": [cut, sent - cut],
        "rebooked": [sent + cut, -sent - cut, sent],
    }.get(fate, [sent])
    for value in booked:
        text = (
            rng.choice(["SEPA CREDIT CARDFLOW LTD", "CARDFLOW PAYMENTS EUROPE", "CARDFLOW"])
            if value > 0
            else "REVERSAL OF CREDIT"
        )
        entries.append((due, f"{text} REF {payout.upper()} SETTLEMENT", value))
    if fate == "charged":
        entries.append((due, f"BANK CHARGE FOR {payout.upper()}", -rng.randint(100, 900)))
    if fate in ("absent", "reversed", "short", "doubled"):
        plant("payout_amount" if sum(booked) else "payout_missing", payout, sum(booked) - sent)
    if fate == "absent":
        entries.append((due, "TRANSFER FROM SAVINGS ACCOUNT", sent))
for _ in range(25):
    text = rng.choice(["DIRECT DEBIT OFFICE LEASE AND SERVICE CHARGES", "PAYROLL", "CARD PURCHASE HOSTING EXAMPLE.ORG"])
    entries.append((date(2025, 4, rng.randint(1, 30)), text, -rng.randint(2000, 500_000)))


def euros(cents: int) -> str:
    return f"{abs(cents) / 100:,.2f}".translate(str.maketrans(",.", ".,")) + ("-" if cents < 0 else " ")


balance, body = rng.randint(4_000_000, 6_000_000), []
body.append(f"{'':12}{'OPENING BALANCE':34}{'':>14}{euros(balance):>14}")
for due, text, value in sorted(entries, key=lambda entry: entry[0]):
    balance += value
    body.append(f"{due:%d.%m.%Y}  {text[:34]:34}{euros(value):>14}{euros(balance):>14}")
    body += [f"{'':12}{text[34:]}"] if text[34:] else []
statement = []
for start in range(0, len(body), 17):
    statement += [f"EXAMPLE BANK   Account 0000 1234 (EUR)   01.04.2025 - 30.04.2025   Page {start // 17 + 1}"]
    statement += [f"{'Date':12}{'Text':34}{'Amount ':>14}{'Balance ':>14}", "-" * 74, *body[start : start + 17], ""]
write("statement.txt", "\n".join(line.rstrip() for line in statement))
write("invoices.csv", "\n".join(["number,type,date,currency,amount,status,method,against", *sorted(ledger)]) + "\n")
charges.sort(key=lambda made: made["created"])
pages = [{"page": start // 40 + 1, "charges": charges[start : start + 43]} for start in range(0, len(charges), 40)]
write_json("processor.json", {"charge_pages": pages, "payouts": payouts})
give_facts(rows=planted)
