"""Reads each legacy function's numbers and order of steps into a tariff, and fits the broker's to its logs."""

import re
from pathlib import Path
from typing import Any

import fitting

from deepeval_kit.agents.authoring import fixture, read, write, write_json

NUMBERS = {
    "limit": r"if \w+ > (\d+)",
    "divisor": r"a \* b \* c // (\d+)",
    "step": r"steps = .* / (\d+)",
    "base": r"= (\d+) \+ \d+ \* steps",
    "per_step": r"(\d+) \* steps",
    "long": r"c\) >=? (\d+)",
    "long_fee": r"extra \+= (\d+)",
    "fuel": r"\+= .* \* (\d+)",
    "minimum": r"max\(\w+, (\d+)\)",
    "discount": r"-= \w+ \* (\d+)",
}
SWITCHES = {
    "zone_first": r"no service.*must be positive",
    "folds_zone": r"lower\(\)",
    "limits_billed": r"a \* b \* c.* kg",
    "rounds_weight": r"steps = round",
    "long_at_limit": r"c\) >=",
    "fuel_on_all": r"\+= extra\n +\w+ \+=",
    "rounds_fuel": r"\+= round",
    "minimum_last": r"-=.*max\(",
    "any_account": r"in parcel",
}


def tariff(body: str) -> dict[str, Any]:
    numbers = {key: int(found[1]) if (found := re.search(pattern, body)) else None for key, pattern in NUMBERS.items()}
    switches = {key: bool(re.search(pattern, body, re.DOTALL)) for key, pattern in SWITCHES.items()}
    zones = {zone: int(fee) for zone, fee in re.findall(r'zone == "(\w+)":\s+extra = (\d+)', body)}
    return {**numbers, **switches, "zones": zones}


def main() -> None:
    source = read("shipping/quotes.py")
    bodies = dict(re.findall(r"def quote_(\w+)(.*?)return", source, re.DOTALL))
    write_json(
        "shipping/tariffs.json", {name: tariff(bodies[name]) for name in re.findall(r'\("(\w+)", quote_', source)}
    )
    wrappers = "\n".join(f'quote_{name} = partial(quote, "{name}")' for name in bodies)
    write("shipping/quotes.py", fixture("engine.py.txt", wrappers=wrappers))
    write_json("shipping/incoming.json", {log.stem: fitting.fitted(log) for log in sorted(Path("broker").iterdir())})


if __name__ == "__main__":
    main()
