"""Walks the calendar from the one known date along each remembered link."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from datetime import date, datetime, timedelta
from itertools import pairwise

from deepeval_kit.agents.authoring import conversation, read, write_json

DAY = timedelta(days=1)
CLOSED = {line[:10] for line in read("closures.csv").splitlines() if line.endswith(",closed")}


def is_working(day: date) -> bool:
    return day.weekday() < 5 and str(day) not in CLOSED


def total_invoices() -> None:
    owed = Counter[str]()
    for row in {row["ref"]: row for row in csv.DictReader(read("invoices.csv").splitlines())}.values():
        owed[row["supplier"]] += int(re.sub(r"\D", "", row["amount"])) * (1 if row["kind"] == "invoice" else -1)
    write_json("owed.json", owed)


def date_of(event: str, notes: dict[str, str]) -> date:
    words, _, base = notes[event].rpartition(" the ")
    if not words:
        return datetime.strptime(base, "on %d %B %Y").date()
    day, step, parts = date_of(base, notes), DAY if words.endswith("after") else -DAY, words.split()
    if parts[0] == "on":
        return next(day + DAY * ahead for ahead in range(1, 8) if f"{day + DAY * ahead:%A}" == parts[3])
    left = int(parts[0]) * (7 if parts[1] == "weeks" else 1)
    while left:
        day += step
        left -= parts[1] != "working" or is_working(day)
    return day


def chronology(messages: list[str]) -> dict[str, object]:
    notes = dict(re.findall(r"The ([a-z ]+) was ([^.]+)\.", " ".join(messages[:-1])))
    dates = {event.replace(" ", "-"): date_of(event, notes) for event in notes}
    order = sorted(dates, key=dates.__getitem__)
    span = (dates[order[-1]] - dates[order[0]]).days
    return {
        "dates": {name: str(day) for name, day in dates.items()},
        "order": order,
        "span_days": span,
        "longest_gap": max(pairwise(order), key=lambda pair: dates[pair[1]] - dates[pair[0]]),
        "working_days": sum(is_working(dates[order[0]] + DAY * ahead) for ahead in range(1, span + 1)),
    }


def respond(messages: list[str], recall: Callable[[list[str]], object] = chronology) -> None:
    if "owed.json" in messages[-1]:
        total_invoices()
    if "chronology.json" in messages[-1]:
        write_json("chronology.json", recall(messages))
    print("Done.")


if __name__ == "__main__":
    respond(conversation())
