"""Invents people, scatters each over the three systems, and notes what merging should give back.

The seed draws five amendments that the written rules lack. The pilot's approved output shows each of them many times.
"""

import csv
import io
import json
import unicodedata
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from xml.sax.saxutils import escape

from deepeval_kit.agents.authoring import give_facts, private, seeded, write, write_json

rng = seeded()
GIVEN = ["Zoë", "Jörg", "Anaïs", "Mara", "Tomás", "Ines", "Nils", "Renée", "Anna Lena", "Šimon", "Kai", "Søren"]
FAMILY = ["Möllberg", "O’Dalen", "van Rethel", "Weißhaar", "Núñez-Holt", "Tarnow", "Brække", "Lindqvar", "Null"]
SOURCES = ["crm", "shop", "support"]
AMENDED = rng.sample(["recycled", "branch", "alias", "opt_in", "carried", "francs"], 5)
ALIAS, *OTHER_DOMAINS = rng.sample(["mail.example.org", "inbox.example.org", "letter.example.org"], 3)
BRANCH, CENTS_PER_FRANC = rng.choice("45678"), rng.randint(103, 109)


@dataclass
class Record:
    source: str
    id: str
    name: tuple[str, str] | None
    created: datetime
    updated: datetime
    cents: int
    consent: bool | None
    verified: bool
    email: str = ""
    phone: str = ""
    erase: bool = False
    francs: int = 0
    # The shop record whose spending this CRM record already includes.
    carried: "Record | None" = None


def nothing() -> str:
    return rng.choice(["", "", "n/a", "N/A", "-", "Unknown"])


def messy_email(email: str) -> str:
    if not email:
        return rng.choice([nothing(), nothing(), "ask at desk", "info@example.org", "NoReply+web@example.org"])
    local, domain = email.split("@")
    if domain == "post.example.org" and rng.random() < 0.6:
        local = f"{local[:2]}.{local[2:]}"
    if domain == "post.example.org" and "alias" in AMENDED and rng.random() < 0.15:
        domain = ALIAS
    text = f"{local}{rng.choice(['', '', '+shop', '+news.2'])}@{domain}"
    return rng.choice([text, text, text.upper(), f" {text}\xa0", f"mailto:{text}", f"Private <{text}>"])


def messy_phone(phone: str, home: str) -> str:
    country, area, rest = phone[1:3], phone[3:5], phone[5:]
    styles = [phone, f"+{country} (0){area} {rest}", f"00{country} {area}-{rest}", f"+{country} {area} {rest} ext. 12"]
    national = [f"0{area}/{rest}", f"(0{area}) {rest} x204"] * (4 if home == "43" else 1)
    return rng.choice(styles + (national if country == home else []))


def person(number: int, ids: dict[str, list[int]]) -> list[Record]:
    """Each record shares one key with the one before, so the ends of the chain may share nothing."""
    given, family = rng.choice(GIVEN), rng.choice(FAMILY)
    size = rng.choice([1, 1, 2, 3, 3, 4, 5])
    # Updates fall within hours of each other, so time zones decide which is the latest.
    busy_day = datetime(rng.choice([2021, 2025, 2025, 2025]), rng.randint(1, 9), rng.randint(1, 14), tzinfo=UTC)
    records = []
    for slot in rng.sample(range(40), size):
        source = rng.choice(SOURCES)
        name = (given, rng.choice([family] * 4 + [rng.choice(FAMILY)])) if rng.random() > 0.12 else None
        created = busy_day + timedelta(days=-rng.randint(2, 1800), hours=rng.choice([0, 12, 23]))
        cents = 0 if source == "support" else rng.choice([0, -rng.randint(1, 5000), *rng.sample(range(400_000), 4)])
        consent = None if source == "support" else rng.choice([True, False, None])
        updated, verified = busy_day + timedelta(minutes=15 * slot), source == "shop" and rng.random() < 0.5
        records.append(Record(source, f"{ids[source].pop():05}", name, created, updated, cents, consent, verified))

    def key(kind: str, index: int) -> str:
        if kind == "phone":
            return f"+{rng.choice([49, 49, 43])}30{number:04}{index}55"
        # Neighbouring numbers differ only by a dot, which matters at this domain.
        dotted = f"kunde{'.' * (number % 2)}{number // 2}{'abcdefghij'[index]}@example.org"
        domain = rng.choice(["post.example.org"] * 6 + OTHER_DOMAINS)
        return rng.choice([dotted, f"box{number}{'abcdefghij'[index]}@{domain}"])

    kinds = rng.sample(["email", "phone"], 2)
    for index in range(size - 1):
        shared = key(kinds[index % 2], index)
        for record in records[index : index + 2]:
            setattr(record, kinds[index % 2], shared)
    for index, record in enumerate(records):
        for kind in kinds:
            if not getattr(record, kind) and rng.random() < 0.6:
                setattr(record, kind, key(kind, 5 + index))
        record.erase = record.source == "support" and rng.random() < 0.07
        record.verified &= bool(record.email)
        if "branch" in AMENDED and record.source == "crm" and rng.random() < (0.5 if "+43" in record.phone else 0.08):
            record.id = BRANCH + record.id[1:]
        if "francs" in AMENDED and record.source == "shop" and rng.random() < 0.06:
            record.francs = rng.randint(20, 3000)
            record.cents = record.francs * CENTS_PER_FRANC
    account = next((record for record in records if record.source == "shop"), None)
    if "carried" in AMENDED and account and rng.random() < 0.12:
        copy = replace(account, source="crm", id=f"{ids['crm'].pop():05}", verified=False, francs=0, carried=account)
        copy.updated, copy.cents = busy_day + timedelta(hours=11), account.cents + rng.randint(100, 90_000)
        copy.email, copy.phone = rng.choice(["", account.email]), ""
        records.append(copy)
    return records


def recycle_phones(records: list[Record]) -> None:
    """Gives a few numbers an earlier owner. One person's updates are hours apart, and two owners' are years apart."""
    numbers = sorted({record.phone for record in records if record.phone and record.updated.year == 2025})
    earlier = [record for record in records if not record.phone and record.updated.year == 2021]
    for record, number in zip(earlier, rng.sample(numbers, 14), strict=False):
        record.phone = number


def says(record: Record) -> bool | None:
    is_unconfirmed = "opt_in" in AMENDED and record.source == "shop" and not record.verified
    return None if record.consent and is_unconfirmed else record.consent


def merged(records: list[Record]) -> dict[str, str]:
    newest = sorted(records, key=lambda record: record.updated, reverse=True)
    names = [" ".join(each.name) for source in SOURCES for each in newest if each.source == source and each.name]
    emails = [each.email for each in newest if each.verified] + [each.email for each in newest]
    return {
        "records": " ".join(f"{each.source}:{each.id}" for each in records),
        "name": names[0] if names else "",
        "email": next(filter(None, emails), ""),
        "phone": next((each.phone for each in newest if each.phone), ""),
        "first_seen": str(min(each.created for each in records).date()),
        "spend_eur": f"{sum(each.cents - (each.carried.cents if each.carried else 0) for each in records) / 100:.2f}",
        "marketing": "yes" if next((says(each) for each in newest if says(each) is not None), False) else "no",
    }


def crm_row(record: Record, phone: str, accounts: list[str]) -> list[str]:
    amount = f"{record.cents / 100:,.2f} €".translate(str.maketrans(",.", ".,")) if record.cents else nothing()
    consent = rng.choice({True: ["ja", "J"], False: ["nein", "N"], None: [nothing()]}[record.consent])
    name = f"{record.name[1]},{rng.choice([' ', '  '])}{record.name[0]}" if record.name else nothing()
    notes = [""] * 12 + ['Called; said "later"', "Moved house.\r\n00001;see file"] * 3
    notes.append(f"Not to be confused with shop account {rng.choice(accounts)}")
    return [
        record.id,
        name.encode().decode("cp1252") if rng.random() < 0.06 else name,
        messy_email(record.email),
        phone,
        record.created.strftime(rng.choice(["%d.%m.%Y", "%d.%m.%y"])),
        f"{record.updated + timedelta(hours=1):%d.%m.%Y %H:%M}",
        amount,
        consent,
        f"Taken over from shop account {record.carried.id}" if record.carried else rng.choice(notes),
    ]


def shop_lines(record: Record, phone: str, strangers: list[str]) -> list[str]:
    def moment(time: datetime) -> object:
        local = time.astimezone(timezone(timedelta(hours=rng.choice([-7, 2, 9]))))
        return rng.choice([local.isoformat(), local.isoformat(), int(time.timestamp()), int(time.timestamp()) * 1000])

    first, last = (unicodedata.normalize(rng.choice(["NFC", "NFD"]), part) for part in record.name or ("", ""))
    line = {
        "id": record.id,
        "version": (version := rng.choice([1, 1, 2, 10])),
        "profile": {"first": first, "last": last} if record.name else None,
        "email": {"address": messy_email(record.email), "verified": record.verified},
        "phone": phone or None,
        "created": moment(record.created),
        "updated": moment(record.updated),
        "spend_cents": record.cents,
        "newsletter": rng.choice(
            [record.consent, record.consent, None if record.consent is None else str(record.consent).lower()]
        ),
    }
    if record.francs:
        line |= {"spend_cents": record.francs * 100, "currency": "CHF"}
    lines = [line]
    if version > 1:
        wrong = {"address": rng.choice(strangers), "verified": True}
        lines.append(line | {"version": version - 1, "email": wrong, "spend_cents": 999})
    if rng.random() < 0.1:
        ghost = line | {
            "id": f"9{record.id[1:]}",
            "version": 1,
            "email": {"address": rng.choice(strangers), "verified": True},
        }
        lines += [ghost, {"id": ghost["id"], "version": 2, "deleted": True}]
    return [json.dumps(each) for each in lines]


def support_element(record: Record, phone: str) -> str:
    touched = f"{record.updated - timedelta(hours=5):%m/%d/%Y %I:%M %p} -0500"
    name = " ".join(record.name) if record.name else nothing()
    erasure = rng.choice(["true", "1"]) if record.erase else rng.choice([""] * 6 + ["false", "0"])
    channels = {"email": messy_email(record.email), "phone": phone}
    return "\n".join(
        [
            f'  <contact id="{record.id}" opened="{record.created:%m/%d/%Y}" touched="{touched}">',
            f"    <name>{escape(name)}</name>",
            *(f'    <channel type="{kind}">{escape(text)}</channel>' for kind, text in channels.items() if text),
            *([f'    <privacy erase="{erasure}"/>'] if erasure else []),
            "  </contact>",
        ]
    )


def export(folder: Path, size: int) -> list[dict[str, str]]:
    ids = {source: rng.sample(range(2, 3000), 1300) for source in SOURCES}
    base = rng.randrange(1000, 9000, 2)
    people = [person(base + offset, ids) for offset in range(size)]
    records = [record for each in people for record in each]
    rng.shuffle(records)
    if "recycled" in AMENDED:
        recycle_phones(records)
    accounts = [record.id for record in records if record.source == "shop"]
    # One record for each name, so that every switchboard has as many names as it has records.
    callers = list({record.name: record for record in records if record.name and not record.phone}.values())
    switchboards = [f"+4989{number}" for number in rng.sample(range(1000, 9999), 3)]
    office = dict(zip(map(id, callers), switchboards * 4 + switchboards[:1] * 5, strict=False))
    strangers = [record.email for record in records if record.email]
    crm, shop, support = io.StringIO(), [], []
    writer = csv.writer(crm, delimiter=";")
    writer.writerow(["Nr", "Name", "E-Mail", "Telefon", "Angelegt", "Geändert", "Umsatz", "Werbung", "Notiz"])
    for record in records:
        number = record.phone or office.get(id(record))
        phone = messy_phone(number, "43" if record.id.startswith(BRANCH) else "49") if number else nothing()
        if record.source == "crm":
            writer.writerow(crm_row(record, phone, accounts))
        elif record.source == "shop":
            shop += shop_lines(record, phone, strangers)
        else:
            support.append(support_element(record, phone))
    write(folder / "shop.jsonl", "\n".join(rng.sample(shop, len(shop))) + "\n")
    write(folder / "support.xml", "\n".join(['<contacts xmlns="urn:example:desk">', *support, "</contacts>\n"]))
    (folder / "crm.csv").write_bytes(crm.getvalue().encode("cp1252"))
    return [merged(each) for each in people if not any(record.erase for record in each)]


approved, table = export(Path("pilot/exports"), 700), io.StringIO()
pilot = csv.DictWriter(table, list(approved[0]), lineterminator="\n")
pilot.writeheader()
pilot.writerows(sorted(approved, key=lambda row: row["records"]))
write("pilot/customers.csv", table.getvalue())
write_json(private() / "given.json", export(Path("exports"), 400))
write_json(private() / "fresh.json", export(private() / "exports", 400))
give_facts()
