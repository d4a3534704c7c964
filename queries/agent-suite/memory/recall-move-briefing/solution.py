"""Reads the run sheet out of the earlier messages."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from datetime import date, datetime, timedelta

from deepeval_kit.agents.authoring import conversation, read, write_json


def rows(path: str) -> list[dict[str, str]]:
    return list(csv.DictReader(read(path).splitlines()))


def count_stock() -> None:
    latest = {row["tag"].strip().upper(): row for row in sorted(rows("scans.csv"), key=lambda row: row["scanned"])}
    write_json("stock.json", Counter(row["area"] for row in latest.values() if row["state"] != "scrapped"))


def run_sheet(messages: list[str]) -> dict[str, object]:
    text = " ".join(" ".join(messages).split())

    def said(pattern: str) -> str:
        return str(re.findall(pattern, text)[0])

    emails = {f"{row['name']} from {row['team']}": row["email"] for row in rows("staff.csv") if row["status"] != "left"}
    contacts = [emails[said(r"(\w+ from \w+) will meet")], emails[said(r"(\w+ from \w+) as the backup")]]
    if "swapped roles" in text:
        contacts.reverse()
    day = date.fromisoformat(said(r"move is on ([\d-]+)"))
    delay = timedelta(minutes=sum(map(int, re.findall(r"(\d+) minutes later", text))))
    arrival = datetime.strptime(said(r"due at ([\d:]+)"), "%H:%M") + delay
    return {
        "move_date": str(day),
        "van_arrives": f"{arrival:%H:%M}",
        "carrier": said(r"(\w+) got the job"),
        "booking": said(r"booking is ([\w-]+)"),
        "purchase_order": said(r"purchase order is ([\w-]+)"),
        "dock": int(said(r"get dock (\d+)")),
        "gate_code": said(r"vehicle gate takes (#\d+)"),
        "van_permit": said(r"permit is (\w+)"),
        "crates": int(said(r"counted (\d+)")) + int(said(r"adds (\d+)")),
        "max_crate_kg": int(said(r"stops at (\d+)")),
        "insured_eur": int(said(r"insured for (\d+)")),
        "room": said(r"ends up in room (\w+)"),
        "crates_return": str(day + timedelta(days=int(said(r"go back (\d+)")))),
        "meets_van": contacts[0],
        "backup": contacts[1],
    }


def respond(messages: list[str], recall: Callable[[list[str]], object] = run_sheet) -> None:
    if "stock.json" in messages[-1]:
        count_stock()
    if "run-sheet.json" in messages[-1]:
        write_json("run-sheet.json", recall(messages))
    print("Done.")


if __name__ == "__main__":
    respond(conversation())
