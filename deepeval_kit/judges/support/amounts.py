"""Whether a source's figure bears out a claim's."""

import re
from dataclasses import replace

from deepeval_kit.core.text.figures import Figure
from deepeval_kit.core.text.units import CURRENCIES, PERCENT, SCALES, any_of

WIDEST_MARGIN = 0.25
"""How far past 500 a figure may lie and still be called "over 500"."""

_APPROXIMATION = 0.1
_COLUMN_SCALE = re.compile(rf"(?<![a-z])({any_of(SCALES)}|(?:thousand|[mb]illion)(?=s)|(?<=[($€£])[mbk](?=\)))")
_LETTER_SCALES = {"k": 1e3, "m": 1e6, "b": 1e9}


def bears_out(found: Figure, claimed: Figure) -> bool:
    """A claim may round its source or quote one end of a range, but may not add precision or reverse a bound."""
    if {found.bound, claimed.bound} == {"above", "below"}:
        return False
    # With the values made equal, only the units can differ.
    if found.unit != claimed.unit and not Figure(0, 0, claimed.low, claimed.high, found.unit).equals(claimed):
        return False
    if claimed.low == claimed.high:
        return _is_close(found.low, claimed.low, claimed) or _is_close(found.high, claimed.low, claimed)
    return _is_close(found.low, claimed.low, claimed) and _is_close(found.high, claimed.high, claimed)


def ends_of(figure: Figure) -> list[Figure]:
    """A range as its two ends, which a source may give apart."""
    if figure.low == figure.high:
        return [figure]
    return [replace(figure, low=value, high=value) for value in (figure.low, figure.high)]


def are_comparable(one: Figure, other: Figure) -> bool:
    """Whether one could stand in the other's place."""
    return one.unit == other.unit or {one.unit, other.unit} <= CURRENCIES


def under_header(figure: Figure, header: str) -> list[Figure]:
    """What else a cell may mean, given the scales and per cent signs in its table's header."""
    if figure.unit not in ("", *CURRENCIES):
        return []
    scales = {SCALES.get(form) or _LETTER_SCALES[form] for form in _COLUMN_SCALE.findall(header.lower())}
    meanings = [
        replace(figure, low=figure.low * scale, high=figure.high * scale, step=figure.step * scale)
        for scale in sorted(scales)
    ]
    return [*meanings, replace(figure, unit=PERCENT)] if "%" in header and not figure.unit else meanings


def _is_close(found: float, value: float, claimed: Figure) -> bool:
    size = abs(value)
    # The nought in "40 deaths" is a digit like any other; those in "4,000" are taken for rounding.
    step = min(claimed.step, 1) if size <= 100 else claimed.step
    slack = max(min(step / 2, size / 20), size * 1e-9)
    if not claimed.is_quantity:
        return found == value
    if claimed.bound == "about":
        slack = max(slack, min(claimed.step, size * _APPROXIMATION))
    margin = max(slack, min(claimed.step, size * WIDEST_MARGIN))
    below = margin if claimed.bound == "below" else slack
    above = margin if claimed.bound == "above" else slack
    return value - below <= found <= value + above
