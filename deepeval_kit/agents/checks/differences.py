"""Compares parsed values exactly, and says where they first differ."""

import json
from dataclasses import dataclass
from typing import Any

# Sums of decimals differ in their last bits.
_FLOAT_NOISE = 1e-9


@dataclass(frozen=True)
class Comparer:
    """With `ordered` off, the outermost lists may be in any order. `true` is never 1, and "1" is never 1."""

    ordered: bool = True
    tolerance: float = 0

    def difference(self, actual: Any, expected: Any, where: str = "") -> str | None:
        place = where or "the value"
        if isinstance(expected, dict) and isinstance(actual, dict):
            if odd := sorted(actual.keys() ^ expected.keys()):
                return f"{place} {'lacks' if odd[0] in expected else 'should not have'} {odd[0]!r}"
            found = (self.difference(actual[key], expected[key], f"{where}.{key}".lstrip(".")) for key in expected)
            return next(filter(None, found), None)
        if isinstance(expected, list) and isinstance(actual, list):
            return self._of_lists(actual, expected, where)
        if _is_number(expected) and _is_number(actual):
            is_same = actual == expected or self._is_close(actual, expected)
        else:
            is_same = type(actual) is type(expected) and actual == expected
        return None if is_same else f"{place} is {_shown(actual)}, not {_shown(expected)}"

    def _is_close(self, actual: float, expected: float) -> bool:
        try:
            return abs(actual - expected) <= self.tolerance + _FLOAT_NOISE
        except OverflowError:
            return False

    def _of_lists(self, actual: list[Any], expected: list[Any], where: str) -> str | None:
        place = where or "the list"
        if len(actual) != len(expected):
            return f"{place} has {len(actual)} entries, not {len(expected)}"
        inner = Comparer(True, self.tolerance)
        if self.ordered:
            pairs = enumerate(zip(actual, expected, strict=True))
            return next(filter(None, (inner.difference(*pair, f"{where}[{index}]") for index, pair in pairs)), None)
        left = sorted(actual, key=_shown)
        for wanted in sorted(expected, key=_shown):
            index = next((index for index, each in enumerate(left) if not inner.difference(each, wanted)), None)
            if index is None:
                return f"{place} lacks {_shown(wanted)}"
            del left[index]
        return None


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True, default=repr)[:200]
