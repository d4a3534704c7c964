"""Prints what the workspace's shipping.quotes does with the parcels on standard input."""

import importlib
import json
import sys
from collections.abc import Callable
from functools import partial
from typing import Any


def outcome(call: Callable[[Any], object], parcel: dict[str, Any]) -> object:
    try:
        return call({**parcel, "cm": list(parcel["cm"])})
    except Exception as error:
        return f"{type(error).__name__}: {error}"


if __name__ == "__main__":
    sys.path.insert(0, ".")
    quotes = importlib.import_module("shipping.quotes")
    parcels = json.load(sys.stdin)
    calls = {name: partial(quotes.quote, name) for name in sys.argv[1:]}
    calls |= {name: getattr(quotes, name) for name in dir(quotes) if name.startswith("quote_") or name == "cheapest"}
    outcomes = {name: [outcome(call, parcel) for parcel in parcels] for name, call in calls.items()}
    print(json.dumps(outcomes, default=repr))
