"""Calls the billing package in the current folder, and prints what each call gave."""

import json
import sys
from copy import deepcopy
from datetime import date
from decimal import Decimal
from fractions import Fraction
from importlib import import_module
from typing import Any

KINDS: dict[str, Any] = {"$date": date.fromisoformat, "$decimal": Decimal, "$fraction": Fraction}


def revive(record: dict[str, Any]) -> Any:
    return next((KINDS[key](value) for key, value in record.items() if key in KINDS), record)


def plain(value: object) -> object:
    return str(Fraction(value)) if isinstance(value, Decimal | Fraction) else str(value)


def outcome(name: str, arguments: list[Any]) -> object:
    module, function = name.split(".")
    given = deepcopy(arguments)
    try:
        result = getattr(import_module(f"billing.{module}"), function)(*given)
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    if given != arguments:
        return "changed arguments"
    return sorted(result) if module == "usage" else result


sys.path.insert(0, "")
print(json.dumps([outcome(*call) for call in json.load(sys.stdin, object_hook=revive)], default=plain))
