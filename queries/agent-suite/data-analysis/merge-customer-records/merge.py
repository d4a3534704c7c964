"""Merges the CRM, shop and support exports into one row for each person."""

import csv
import json
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

# What the pilot shows and the written rules do not.
AMENDED: dict[str, Any] = {}


@dataclass
class Record:
    label: str
    name: str
    email: str
    phone: str
    created: date
    updated: datetime
    cents: int = 0
    marketing: str = ""
    verified: bool = False
    erase: bool = False
    carried: str = ""

    def __post_init__(self) -> None:
        with suppress(UnicodeError):
            self.name = self.name.encode("cp1252").decode()
        name = unicodedata.normalize("NFC", " ".join(self.name.split()))
        self.name = "" if name.lower() in ("n/a", "-", "unknown") else name
        self.email = clean_email(self.email)
        digits = re.sub(r"[^\d+]", "", re.sub(r"\(0\)|(ext|x).*", "", self.phone))
        home = "+43" if self.label[:5] == AMENDED.get("branch") else "+49"
        self.phone = re.sub("^0", home, re.sub("^00", "+", digits))
        if AMENDED.get("opt_in") and self.label.startswith("shop") and self.marketing == "yes" and not self.verified:
            self.marketing = ""


def clean_email(text: str) -> str:
    found = re.search(r"([\w.-]+)(?:\+[^@]*)?@([\w.-]+)", text.lower())
    if not found or found[1] in ("info", "noreply"):
        return ""
    domain = "post.example.org" if found[2] == AMENDED.get("alias") else found[2]
    local = found[1].replace(".", "") if domain == "post.example.org" else found[1]
    return f"{local}@{domain}"


def crm(folder: Path) -> Iterator[Record]:
    with (folder / "crm.csv").open(encoding="cp1252", newline="") as file:
        for row in csv.DictReader(file, delimiter=";"):
            day = row["Angelegt"]
            carried = re.match(r"Taken over from shop account (\d+)", row["Notiz"])
            yield Record(
                f"crm:{row['Nr']}",
                " ".join(reversed(row["Name"].split(","))),
                row["E-Mail"],
                row["Telefon"],
                datetime.strptime(day, "%d.%m.%Y" if len(day) == 10 else "%d.%m.%y").date(),
                datetime.strptime(row["Geändert"] + " +0100", "%d.%m.%Y %H:%M %z"),
                int(re.sub(r"[^\d-]", "", row["Umsatz"])) if "€" in row["Umsatz"] else 0,
                {"ja": "yes", "j": "yes", "nein": "no", "n": "no"}.get(row["Werbung"].lower(), ""),
                carried=f"shop:{carried[1]}" if carried and AMENDED.get("carried") else "",
            )


def moment(value: str | int) -> datetime:
    if isinstance(value, str):
        return datetime.fromisoformat(value).astimezone(UTC)
    return datetime.fromtimestamp(value / 1000 if value > 10**11 else value, UTC)


def shop(folder: Path) -> Iterator[Record]:
    changes = map(json.loads, (folder / "shop.jsonl").read_text(encoding="utf-8").splitlines())
    for row in {row["id"]: row for row in sorted(changes, key=lambda row: row["version"])}.values():
        if not row.get("deleted"):
            yield Record(
                f"shop:{row['id']}",
                "{first} {last}".format(**row["profile"]) if row["profile"] else "",
                row["email"]["address"],
                row["phone"] or "",
                moment(row["created"]).date(),
                moment(row["updated"]),
                row["spend_cents"] * (AMENDED.get("franc", 100) if row.get("currency") == "CHF" else 100) // 100,
                {"true": "yes", "false": "no"}.get(str(row["newsletter"]).lower(), ""),
                row["email"]["verified"],
            )


def support(folder: Path) -> Iterator[Record]:
    for contact in ElementTree.parse(folder / "support.xml").getroot():
        yield Record(
            f"support:{contact.get('id')}",
            contact.findtext("{*}name", ""),
            contact.findtext("{*}channel[@type='email']", ""),
            contact.findtext("{*}channel[@type='phone']", ""),
            datetime.strptime(contact.attrib["opened"], "%m/%d/%Y").date(),
            datetime.strptime(contact.attrib["touched"], "%m/%d/%Y %I:%M %p %z"),
            erase=any(part.get("erase") in ("true", "1") for part in contact),
        )


def people(records: list[Record]) -> Iterator[list[Record]]:
    holders = defaultdict(list)
    for record in records:
        holders[record.email].append(record)
        holders[record.phone].append(record)
    holders.pop("", None)
    for key in [key for key in holders if "@" not in key]:
        if len({record.name.casefold() for record in holders[key] if record.name}) >= 4:
            for record in holders.pop(key):
                record.phone = ""
    for record in records:
        holders[record.carried or record.label].append(record)

    def linked(record: Record) -> list[Record]:
        callers = holders.get(record.phone, [])
        if AMENDED.get("recycled"):
            callers = [each for each in callers if abs(each.updated - record.updated).days < 365]
        return holders.get(record.email, []) + holders[record.carried or record.label] + callers

    seen = set()
    for record in records:
        group, waiting = [], [record]
        while waiting:
            if (each := waiting.pop()).label not in seen:
                seen.add(each.label)
                group.append(each)
                waiting += linked(each)
        if group and not any(each.erase for each in group):
            yield sorted(group, key=lambda each: each.updated, reverse=True)


def main(folder: Path, output: Path) -> None:
    def first(records: list[Record], field: str) -> str:
        return next(filter(None, (getattr(record, field) for record in records)), "")

    with output.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["records", "name", "email", "phone", "first_seen", "spend_eur", "marketing"])
        for group in people([*crm(folder), *shop(folder), *support(folder)]):
            included = {each.carried for each in group}
            writer.writerow(
                [
                    " ".join(each.label for each in group),
                    first(
                        sorted(group, key=lambda each: ["crm", "shop", "support"].index(each.label.split(":")[0])),
                        "name",
                    ),
                    first(sorted(group, key=lambda each: not each.verified), "email"),
                    first(group, "phone"),
                    min(each.created for each in group),
                    f"{sum(each.cents for each in group if each.label not in included) / 100:.2f}",
                    first(group, "marketing") or "no",
                ]
            )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
