"""Invents people, scatters each over the three systems, and notes what merging should give back."""

import csv
import io
import json
import unicodedata
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from xml.sax.saxutils import escape

from deepeval_kit.agents.authoring import give_facts, private, seeded, write, write_json

rng = seeded()
GIVEN = ["Zoë", "Jörg", "Anaïs", "Mara", "Tomás", "Ines", "Nils", "Renée", "Anna Lena", "Šimon", "Kai", "Søren"]
FAMILY = ["Möllberg", "O’Dalen", "van Rethel", "Weißhaar", "Núñez-Holt", "Tarnow", "Brække", "Lindqvar", "Null"]
SOURCES = ["crm", "shop", "support"]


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


def nothing() -> str:
    return rng.choice(["", "", "n/a", "N/A", "-", "Unknown"])


def messy_email(email: str) -> str:
    if not email:
        return rng.choice([nothing(), nothing(), "ask at desk", "info@example.org", "NoReply+web@example.org"])
    local, domain = email.split("@")
    if domain == "post.example.org" and rng.random() < 0.6:
        local = f"{local[:2]}.{local[2:]}"
    text = f"{local}{rng.choice(['', '', '+shop', '+news.2'])}@{domain}"
    return rng.choice([text, text, text.upper(), f" {text}\xa0", f"mailto:{text}", f"Private <{text}>"])


def messy_phone(phone: str) -> str:
    country, area, rest = phone[1:3], phone[3:5], phone[5:]
    styles = [phone, f"+{country} (0){area} {rest}", f"00{country} {area}-{rest}", f"+{country} {area} {rest} ext. 12"]
    return rng.choice(styles + ([f"0{area}/{rest}", f"(0{area}) {rest} x204"] if country == "49" else []))


def person(number: int, ids: dict[str, list[int]]) -> list[Record]:
    """Each record shares one key with the one before, so the ends of the chain may share nothing."""
    given, family = rng.choice(GIVEN), rng.choice(FAMILY)
    size = rng.choice([1, 1, 2, 3, 3, 4, 5])
    # Updates fall within hours of each other, so time zones decide which is the latest.
    busy_day = datetime(2025, rng.randint(1, 9), rng.randint(1, 14), tzinfo=UTC)
    records = []
    for slot in rng.sample(range(40), size):
        source = rng.choice(SOURCES)
        name = (given, rng.choice([family] * 4 + [rng.choice(FAMILY)])) if rng.random() > 0.12 else None
        created = datetime(2019, 1, 1, rng.choice([0, 12, 23]), tzinfo=UTC) + timedelta(days=rng.randint(0, 1800))
        cents = 0 if source == "support" else rng.choice([0, -rng.randint(1, 5000), *rng.sample(range(400_000), 4)])
        consent = None if source == "support" else rng.choice([True, False, None])
        updated, verified = busy_day + timedelta(minutes=15 * slot), source == "shop" and rng.random() < 0.5
        records.append(Record(source, f"{ids[source].pop():05}", name, created, updated, cents, consent, verified))

    def key(kind: str, index: int) -> str:
        if kind == "phone":
            return f"+{rng.choice([49, 49, 43])}30{number:04}{index}55"
        # Neighbouring numbers differ only by a dot, which matters at this domain.
        dotted = f"kunde{'.' * (number % 2)}{number // 2}{'abcdefghij'[index]}@example.org"
        return rng.choice([dotted, f"box{number}{'abcdefghij'[index]}@post.example.org"])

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
    return records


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
        "spend_eur": f"{sum(each.cents for each in records) / 100:.2f}",
        "marketing": "yes" if next((each.consent for each in newest if each.consent is not None), False) else "no",
    }


def crm_row(record: Record, phone: str) -> list[str]:
    amount = f"{record.cents / 100:,.2f} €".translate(str.maketrans(",.", ".,")) if record.cents else nothing()
    consent = rng.choice({True: ["ja", "J"], False: ["nein", "N"], None: [nothing()]}[record.consent])
    return [
        record.id,
        f"{record.name[1]},{rng.choice([' ', '  '])}{record.name[0]}" if record.name else nothing(),
        messy_email(record.email),
        phone,
        record.created.strftime(rng.choice(["%d.%m.%Y", "%d.%m.%y"])),
        f"{record.updated + timedelta(hours=1):%d.%m.%Y %H:%M}",
        amount,
        consent,
        rng.choice(["", "", "", 'Called; said "later"', "Moved house.\r\n00001;see file"]),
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


def export(folder: Path) -> list[dict[str, str]]:
    ids = {source: rng.sample(range(2, 3000), 1300) for source in SOURCES}
    base = rng.randrange(1000, 9000, 2)
    people = [person(base + offset, ids) for offset in range(240)]
    records = [record for each in people for record in each]
    rng.shuffle(records)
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
        phone = messy_phone(number) if number else nothing()
        if record.source == "crm":
            writer.writerow(crm_row(record, phone))
        elif record.source == "shop":
            shop += shop_lines(record, phone, strangers)
        else:
            support.append(support_element(record, phone))
    write(folder / "shop.jsonl", "\n".join(rng.sample(shop, len(shop))) + "\n")
    write(folder / "support.xml", "\n".join(['<contacts xmlns="urn:example:desk">', *support, "</contacts>\n"]))
    (folder / "crm.csv").write_bytes(crm.getvalue().encode("cp1252"))
    return [merged(each) for each in people if not any(record.erase for record in each)]


write_json(private() / "given.json", export(Path("exports")))
write_json(private() / "fresh.json", export(private() / "exports"))
give_facts()
