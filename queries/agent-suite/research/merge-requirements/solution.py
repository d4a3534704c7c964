"""Reads the requirements, plays the amendments in date order, and narrows each setting as the charter says."""

import math
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from deepeval_kit.agents.authoring import read, write_json

FACTORS = {"GB": 1000, "hours": 60, "weeks": 7, "seconds": 1000}


@dataclass
class Ask:
    team: str
    text: str
    is_firm: bool
    low: float
    high: float
    is_withdrawn: bool = False


def bounds(text: str, margin: int) -> tuple[float, float]:
    first, *second = (int(number) * FACTORS.get(unit, 1) for number, unit in re.findall(r"(\d+) (\w+)", text))
    if second:
        return first, second[0]
    if re.search("at least|no less", text):
        return first, math.inf
    if re.search("at most|no more", text):
        return -math.inf, first
    return (first + margin, math.inf) if "more than" in text else (-math.inf, first - margin)


def read_asks(margin: int, check_sender: bool) -> dict[str, Ask]:
    asks = {}
    for path in sorted(Path("stakeholders").iterdir()):
        for name, text in re.findall(r"^(\w+-\d+)\. ([^.]*)", read(path), re.MULTILINE):
            is_firm = bool(re.search("must|has to|non-negotiable", text))
            asks[name] = Ask(path.stem.title(), text.lower(), is_firm, *bounds(text, margin))
    mails = re.findall(r"From (\w+), (.*?): (.*)", read("follow-ups.md"))
    for sender, _, text in sorted(mails, key=lambda mail: datetime.strptime(mail[1], "%d %B %Y")):
        ask = asks[re.findall(r"[A-Z]+-\d+", text)[0]]
        if check_sender and sender != ask.team:
            continue
        if "“" in text:
            ask.low, ask.high = bounds(text.partition("“")[2], margin)
        elif "treat" in text:
            ask.is_firm = "non-negotiable" in text
        else:
            ask.is_withdrawn = "withdraw" in text
    return asks


def solve(*, margin: int = 1, check_sender: bool = True) -> None:
    charter, asks = read("charter.md"), read_asks(margin, check_sender)
    excluded = re.findall(r"Out of scope: (.*)\.", charter)[0].split(" and ")
    ranking = re.findall(r"this order: (.*)\.", charter)[0].split(", ")
    void = [name for name, ask in asks.items() if ask.is_withdrawn or any(each in ask.text for each in excluded)]
    settings, overruled = {}, {}
    for setting, what, owner in re.findall(r"\| `(\w+)` \| (.*?) \| \w+ \| (\w+) \|", charter):
        live = {name: ask for name, ask in asks.items() if what in ask.text and name not in void}
        low, high, won = -math.inf, math.inf, {}
        for name in sorted(live, key=lambda name: (-asks[name].is_firm, [owner, *ranking].index(asks[name].team))):
            if (ask := asks[name]).low <= high and ask.high >= low:
                low, high, won[name] = max(low, ask.low), min(high, ask.high), ask
        for name, ask in live.items():
            if name not in won:
                overruled[name] = [other for other, each in won.items() if each.low > ask.high or each.high < ask.low]
        settings[setting] = {"min": None if math.isinf(low) else low, "max": None if math.isinf(high) else high}
    write_json("merged.json", {"settings": settings, "overruled": overruled, "void": void})
    print(f"Merged the requirements; {len(overruled)} were overruled.")


if __name__ == "__main__":
    solve()
