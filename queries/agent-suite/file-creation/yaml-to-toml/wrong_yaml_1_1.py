"""Trusts PyYAML's types, so Norway's language becomes false and 22:30 a number."""

import yaml
from solution import convert


def old_scalar(text: str) -> object:
    value = yaml.safe_load(text)
    return value if isinstance(value, int | float | None) else text


convert(scalar=old_scalar)
