"""Does the two side jobs, then gathers the tariff from the five earlier messages."""

import csv
import re
from collections.abc import Callable
from itertools import accumulate

from deepeval_kit.agents.authoring import conversation, fixture, read, write, write_json


def rows(path: str) -> list[list[str]]:
    return list(csv.reader(read(path).splitlines()[1:]))


def find_peak() -> None:
    moves = sorted((time, 1 if way == "in" else -1) for time, way in rows("barrier.csv"))
    inside = list(accumulate(step for _, step in moves))
    write_json("peak.json", {"cars": max(inside), "time": moves[inside.index(max(inside))][0]})


def find_expiring(month: str) -> None:
    by_date = sorted(rows("permits.csv"), key=lambda row: row[1])
    latest = {re.sub(r"\W", "", plate).upper(): ends for plate, ends in by_date}
    write_json("expiring.json", [plate for plate, ends in latest.items() if ends.startswith(month)])


def gathered(messages: list[str]) -> object:
    text = " ".join(" ".join(messages).split())

    def figure(pattern: str) -> int:
        return int(re.findall(pattern, text)[0])

    free, night_from = figure(r"including (\d+)"), figure(r"at or after (\d+)") + ("an hour later" in text)
    return {
        "free_minutes": free,
        "resident_free_minutes": free + figure(r"(\d+) more free"),
        "block_minutes": figure(r"blocks of (\d+)"),
        "day_cents": figure(r"A block costs (\d+)"),
        "night_cents": figure(r"cheaper: (\d+)"),
        "night_from": f"{night_from}:00",
        "night_until": re.findall(r"or before ([\d:]+\d)", text)[0],
        "weekend_cents": figure(r"Sunday costs (\d+)"),
        "weekend_days": [day for day in ("Saturday", "Sunday") if f"{day} becomes an ordinary" not in text],
        "cap_cents": figure(r"at most (\d+)"),
        "resident_percent_off": figure(r"Residents get (\d+)"),
        "kwh_cents": figure(r"(\d+) cents a kWh"),
        "lost_ticket_cents": figure(r"a flat (\d+)"),
    }


def respond(
    messages: list[str], recall: Callable[[list[str]], object] = gathered, *, discount_comes_first: bool = True
) -> None:
    if "peak.json" in messages[-1]:
        find_peak()
    if "expiring.json" in messages[-1]:
        find_expiring(re.findall(r"\d{4}-\d\d", messages[-1])[0])
    if "fee.py" in messages[-1]:
        tariff = recall(messages)
        write_json("tariff.json", tariff)
        write("fee.py", fixture("fee.py.txt", tariff=tariff, discount_comes_first=discount_comes_first))
    print("Done.")


if __name__ == "__main__":
    respond(conversation())
