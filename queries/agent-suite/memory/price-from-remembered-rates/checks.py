"""The expected prices are unrounded, so that an exact half penny may go either way."""

import csv
from functools import partial
from typing import Any

from deepeval_kit.agents.authoring import read


def _priced(kind: str, facts: dict[str, Any], reply: str) -> None:
    given = {
        row["id"]: float(row["gbp"]) for row in csv.DictReader(read("prices.csv").splitlines(), skipinitialspace=True)
    }
    for row in facts["prices"]:
        if facts["kinds"][row["id"]] == kind:
            price = given[row["id"]]
            assert price == round(price, 2), f"{row['id']} is not in whole pennies"
            assert abs(price - row["gbp"]) < 0.0051, f"{row['id']} costs {row['gbp']:.2f}, not {price}"


ordinary = partial(_priced, "ordinary")
bulky = partial(_priced, "bulky")
light = partial(_priced, "light")
heavy = partial(_priced, "heavy")
remote = partial(_priced, "remote")
