"""Does the four chores, then fills a decoder with the remembered layout."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import conversation, fixture, read, read_json, run, write, write_json

Layout = dict[str, Any]
OVERDUE = """SELECT serial FROM units WHERE retired_on IS NULL AND id NOT IN
    (SELECT unit_id FROM visits WHERE kind = 'calibration' AND passed AND day >= '{}')
"""


def rows(path: str) -> list[list[str]]:
    return list(csv.reader(read(path).splitlines()[1:]))


def heron_peaks() -> dict[str, float]:
    layout, dump = read_json("heron-layout.json"), Path("heron.bin").read_bytes()
    places = [name for name in layout["fields"] for _ in range({"ticks": 4, "reading": 2}.get(name, 1))]
    peaks: dict[str, float] = {}
    for start in range(layout["header_bytes"], len(dump), 10):
        probe, at = layout["probes_by_channel"][dump[start + places.index("channel")]], start + places.index("reading")
        celsius = int.from_bytes(dump[at : at + 2], layout["endian"]) / layout["divisor"] - layout["zero"]
        peaks[probe] = max(celsius, peaks.get(probe, celsius))
    return peaks


def downtime() -> Counter[str]:
    minutes = Counter[str]()
    counted_to: dict[str, datetime] = {}
    for site, *ends in sorted(rows("outages.csv")):
        start, end = (max(datetime.fromisoformat(each), counted_to.get(site, datetime.min)) for each in ends)
        minutes[site] += (end - start) // timedelta(minutes=1)
        counted_to[site] = end
    return minutes


def cut_off() -> list[str]:
    cables, reached = rows("cables.csv"), {"HUB"}
    while more := {box for *ends, state in cables if state == "ok" and reached & {*ends} for box in ends} - reached:
        reached |= more
    return sorted({box for cable in cables for box in cable[:2]} - reached)


def kestrel_layout(messages: list[str]) -> Layout:
    text = " ".join(" ".join(messages).split())

    def said(pattern: str) -> str:
        return str(re.findall(pattern, text)[0])

    probes = said(r"are the probes (.*?), in that order").split(", ")
    bits = [1 << int(bit) for bit in re.findall(r"bit (\d) marks", text)]
    if "each other's probes" in text:
        probes[0], probes[3] = probes[3], probes[0]
    if "other way round" in text:
        bits.reverse()
    return {
        "header_bytes": int(said(r"header of (\d+)")),
        "fields": said(r"in order: ([^.]+)").split(", "),
        "endian": said(r"(\w+)-endian"),
        "epoch": said(r"time is ([\d-]+)"),
        "tick_seconds": int(said(r"(\d+) seconds a tick")),
        "mask": int(said(r"0x\w+"), 16),
        "divisor": int(said(r"divide by (\d+)")),
        "zero": int(said(r"subtract (\d+)")),
        "probes_by_channel": probes,
        "test": bits[0],
        "coarse": bits[1],
        "salt": int(said(r"plus (\d+), modulo")),
    }


def respond(messages: list[str], recall: Callable[[list[str]], Layout] = kestrel_layout) -> None:
    for name, answer in {"heron-peaks.json": heron_peaks, "downtime.json": downtime, "cut-off.json": cut_off}.items():
        if name in messages[-1]:
            write_json(name, answer())
    if "overdue.sql" in messages[-1]:
        write("overdue.sql", OVERDUE.format(re.findall(r"\d{4}-\d\d-\d\d", messages[-1])[0]))
    if "decode.py" in messages[-1]:
        write("decode.py", fixture("decode.py.txt", layout=recall(messages)))
        print(run("python", "decode.py", "kestrel.bin", "kestrel.csv").stderr)
    print("Done.")


if __name__ == "__main__":
    respond(conversation())
