"""Writes the legacy module, and the broker's log, and records what each carrier does with other parcels."""

import json
import re
from datetime import date, timedelta
from random import Random
from typing import Any

from hidden.probe import outcome
from legacy import QUIRKS, TWISTS, function

from deepeval_kit.agents.authoring import fixture, give_facts, private, seeded, write

rng = seeded()
names = rng.sample(["heron", "swift", "bison", "marlin", "lynx", "kestrel", "otter", "ibex"], 6)
# Each quirk is in some carriers and not in all.
holders = {quirk: rng.sample(names, rng.randint(1, 3)) for quirk in QUIRKS}
holders["by_volume"] = list({*holders["limits_billed"], *rng.sample(names, 2)})
# Prices are unlike any other number in the module, so a check can find them in a tariff of any shape.
RANGES = [(301, 500), (131, 200), (1501, 2500), (1001, 1400), (201, 300), (601, 900)]
columns = [rng.sample([number for number in range(*span) if number % 10 in (1, 3, 7, 9)], 6) for span in RANGES]
functions = [
    function(name, {quirk for quirk in QUIRKS if name in holders[quirk]}, [each[index] for each in columns], rng)
    for index, name in enumerate(names)
]
tie_order = rng.sample(names, 6)
listed = "\n".join(f'        ("{name}", quote_{name}),' for name in tie_order)
source = fixture("quotes.py.txt", functions="\n\n".join(functions), carriers=listed)
new_prices = {str(price): price + rng.randint(1, 60) for column in columns for price in column}


def loaded(text: str) -> dict[str, Any]:
    module: dict[str, Any] = {}
    exec(text, module)
    return module


def parcel() -> dict[str, Any]:
    edge = rng.choice([0, 20_000, 25_000, 30_000]) + rng.randint(-1, 1)
    return {
        "grams": rng.choice([rng.randint(1, 1500), rng.randint(1, 32_000), rng.randrange(250, 9000, 250), edge]),
        "cm": rng.choice([[10, 9, 4], [5, rng.choice([99, 100, 101, 119, 120, 121]), 6], rng.sample(range(10, 80), 3)]),
        "zone": rng.choice(["home", "home", "home", "near", "near", "far", "islands", "Near", "MOON"]),
        **rng.choice([{}, {}, {"account": "A-17"}, {"account": "A-17"}, {"account": ""}, {"account": None}]),
    }


def behaviour(module: dict[str, Any]) -> dict[str, list[object]]:
    calls = {name: module[f"quote_{name}"] for name in names} | {"cheapest": module["cheapest"]}
    return {name: [outcome(call, each) for each in parcels] for name, call in calls.items()}


parcels = [parcel() for _ in range(800)]
before, after = loaded(source), loaded(re.sub(r"\d+", lambda found: str(new_prices.get(found[0], found[0])), source))
ordinary = {"grams": 4000, "cm": [20, 20, 10], "zone": "home"}
prices = [(name, before[f"quote_{name}"](ordinary)) for name in names]
write("shipping/__init__.py", "")
write("shipping/quotes.py", source)
write("tests/test_quotes.py", fixture("test_quotes.py.txt", prices=prices, cheapest=before["cheapest"](ordinary)))
write("pytest.ini", "[pytest]\npythonpath = .\n")

LOGGED = 5000
brokered, current = rng.sample(["condor", "gazelle", "narwhal", "osprey"], 2), {}
for name, twist in zip(brokered, rng.sample(TWISTS, 2), strict=True):
    quirks = {twist, "by_volume", *rng.sample(QUIRKS, 5)}
    fees, shape = [rng.randrange(*span) for span in RANGES], rng.random()
    # One surcharge went up part-way, so most of the log shows a price that no longer holds.
    raised, raised_at = rng.choice([2, 4, 5]), rng.randint(2600, 3000)
    earlier = [fee - rng.randint(5, 40) * (index == raised) for index, fee in enumerate(fees)]
    then, now = (
        loaded(fixture("quotes.py.txt", functions=function(name, quirks, each, Random(shape)), carriers=""))[
            f"quote_{name}"
        ]
        for each in (earlier, fees)
    )
    lines = []
    for index in range(LOGGED):
        asked, when = parcel(), date(2025, 1, 1) + timedelta(days=index // 20)
        answer = outcome(then if index // 20 < raised_at // 20 else now, asked)
        lines.append(json.dumps({"date": str(when), "parcel": asked, "answer": answer}) + "\n")
    write(f"broker/{name}.jsonl", "".join(lines))
    current[name] = [outcome(now, each) for each in parcels]
recorded = {"parcels": parcels, "before": behaviour(before), "after": behaviour(after), "brokered": current}
write(private() / "recorded.json", json.dumps(recorded))
give_facts(carriers=tie_order, new_prices=new_prices, first=brokered[0], second=brokered[1])
