"""Figures in running text, as values with units: 1.2 billion, 1,200 million and 12亿 are one figure."""

import re
from dataclasses import dataclass
from typing import Literal

from deepeval_kit.core.text.folding import HAN, fold
from deepeval_kit.core.text.separators import with_english_separators
from deepeval_kit.core.text.units import (
    CURRENCY_SIGNS,
    ENGLISH_NUMBER,
    HAN_NUMBER,
    PERCENT,
    SCALE_LETTERS,
    SCALES,
    UNITS,
    YEAR,
    any_of,
    spelled_value,
)

Bound = Literal["exact", "about", "above", "below"]
LABEL = "label"
"""The unit of a number that names something and measures nothing: a day, an ordinal, a version, a section."""

_APPROXIMATION = 0.1
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,6}(?!\d)|\d{1,18}+(?!\d))(?:\.\d{1,12}+)?+"
_SIGN = any_of(CURRENCY_SIGNS)
_SCALE = rf"[ -]?[多余]?(?!千[米克瓦])(?ai:{any_of(SCALES)})|[kKmMbB](?![A-Za-z²])|(?<=\.\d)T\b"
_UNIT = rf"\+?[ -]?[多余]?(?ai:{any_of(UNITS)})"
_TENTHS = "成(?![本为员功果立长熟分就绩像型品交效年不])"
_FIGURE = re.compile(
    rf"""(?<![A-Za-z\d])(?<!\d[.,])
    (?P<minus>(?<![%年月日万亿元-])-)?(?:(?P<sign>{_SIGN})[ ]?|(?P<hundredths>百分之))?
    (?: (?P<low>{_DIGITS})
        (?: (?P<low_scale>{_SCALE})?(?P<low_unit>{_UNIT})?
            (?P<link>[ ]?[-~—至到][ ]?|[ ]to[ ]|[ ]and[ ])(?:(?:{_SIGN})[ ]?)?(?P<high>{_DIGITS}) )?
      | (?P<spelled>(?ai:{ENGLISH_NUMBER})\b
          |(?<=百分之){HAN_NUMBER}|(?<![数几这单唯统]){HAN_NUMBER}(?=[万亿倍]|{_TENTHS}))
    )
    (?P<scale>{_SCALE})?(?P<unit>{_UNIT}|{_TENTHS})?""",
    re.X,
)
_SINGLE = re.compile(_FIGURE.pattern.replace("(?P<link>", "(?!)(?P<link>"), re.X)
# The whole pattern is slow to try, so it is tried only where a number can start.
_CANDIDATE = re.compile(
    rf"-?(?:(?:{_SIGN}) ?)?\d|百分之|[一二两三四五六七八九十]|\b(?=[eEfFnNoOsStTz])(?ai:{ENGLISH_NUMBER})\b"
)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:[a-z]{0,3}ary|ch|il|e|y|ust|t|[a-z]{0,3}ber)?\b"
_LABEL_BEFORE = re.compile(
    rf"(?:[A-Za-z]-|第 ?|[图表#§:/]|No\. ?|{_MONTH}\.? |\b(?i:figure|fig\.|table|section|chapter|step|phase|stage|tier"
    r"|level|version|type|article|page|part|grade|class|scope|option|line|iso|top"
    r"|s&p|fortune|ftse|nasdaq|nikkei|russell) )$"
)
_LABEL_AFTER = re.compile(
    rf"(?:st|nd|rd|th|[A-Z])\b(?<![{HAN}])|[A-Z](?=[{HAN}])|[.:/]\d| {_MONTH}| ?(?:月|日|号|世纪|年代)"
)
_NAME_BEFORE = re.compile(r"[A-Za-z][\d.]*-$")
_DATE = re.compile(r"((?:19|20)\d\d)[-/.]\d\d?[-/.]\d\d?")
_YEAR = re.compile(r"1[5-9]\d\d|20\d\d|2100")
_COUNTED = re.compile(
    r" ?[人名家个辆台户件例次份项]| (?:people|employees|staff|users|units|workers|participants|jobs)\b"
)
_BOUND_BEFORE = re.compile(
    r"(?:(?P<below>\b(?:less than|fewer than|under|below|up to|at most|no more than|within)"
    r"|不足|不到|低于|不超过|最多|[<≤])"
    r"|(?P<above>\b(?:more than|over|above|at least|exceed\w*|surpass\w*|upwards of)|超过|超|逾|突破|至少|高于|[>≥])"
    r"|(?P<about>\b(?:about|around|roughly|approximately|nearly|almost|some|close to|estimated)|约为?|近|[~≈]))\s?$",
    re.I,
)
_BOUND_AFTER = re.compile(r"(?P<above>\+|以上| or more)|(?P<below>以下|以内| or less)|(?P<about>左右| or so)")


@dataclass(frozen=True)
class Figure:
    """A value or range in a base unit, at `start:end` of its text. `unit` is empty for a bare count.

    `step` is the size of the last significant digit, so 1.2 billion stands for 1.15 to 1.25 billion.
    """

    start: int
    end: int
    low: float
    high: float
    unit: str
    step: float = 0.0
    bound: Bound = "exact"

    @property
    def is_year(self) -> bool:
        return self.unit == YEAR

    @property
    def is_quantity(self) -> bool:
        return self.unit not in (YEAR, LABEL)

    def equals(self, other: "Figure") -> bool:
        """Whether both give the same value, up to rounding. A figure with no unit may equal one with a unit."""
        if self.unit != other.unit and not _may_share_unit(self.unit, other.unit):
            return False
        slack = max(self._rounding, other._rounding)
        return abs(self.low - other.low) <= slack and abs(self.high - other.high) <= slack

    def contradicts(self, other: "Figure") -> bool:
        """Whether no value can be both, however generously rounding, ranges and bounds are read."""
        (low, high), (other_low, other_high) = self._limits, other._limits
        return self.unit == other.unit and (high < other_low or other_high < low)

    @property
    def _rounding(self) -> float:
        # 30 may be rounded, but not from 25: the noughts earn a twentieth of the value at most.
        return max(min(self.step / 2, abs(self.high) / 20), abs(self.high) * 1e-9)

    @property
    def _limits(self) -> tuple[float, float]:
        slack = max(self._rounding, min(self.step / 2, abs(self.high) * _APPROXIMATION))
        if self.bound == "about":
            slack = max(slack, abs(self.high) * _APPROXIMATION)
        return (
            float("-inf") if self.bound == "below" else self.low - slack,
            float("inf") if self.bound == "above" else self.high + slack,
        )


def find_figures(text: str) -> list[Figure]:
    """Every number in plain text, in order: quantities, years and labels."""
    text = with_english_separators(fold(text))
    figures, position = [], 0
    while candidate := _CANDIDATE.search(text, position):
        start = candidate.start()
        if date := _DATE.match(text, start):
            figures.append(Figure(start, date.end(), int(date[1]), int(date[1]), YEAR))
            position = date.end()
            continue
        match = _FIGURE.match(text, start)
        if match and match["high"] and not _is_range(match):
            match = _SINGLE.match(text, start)
        if match:
            figures.append(_year(match) or _quantity(match))
        position = match.end() if match else start + 1
    return figures


def _may_share_unit(one: str, other: str) -> bool:
    units = {one, other}
    return ("" in units and PERCENT not in units) or units in ({"¥", "CNY"}, {"¥", "JPY"})


def _is_range(match: re.Match[str]) -> bool:
    before = match.string[max(0, match.start() - 30) : match.start()].lower()
    low_is_year, high_is_year = (bool(_YEAR.fullmatch(match[side])) for side in ("low", "high"))
    if match["link"] == " and " and not before.endswith("between "):
        return False
    if low_is_year and not match["sign"] and _unit(match["unit"])[0] in ("", "years") and not match["scale"]:
        return high_is_year or (match["link"] == "-" and len(match["high"]) == 2)
    # "From 5% to 8%" is a change, with two values; "in 2020 to 8%" is no range at all.
    if (
        match["link"] in (" to ", "到")
        and re.search(r"(?<!ranges )(?<!ranging )(?<!range )from (?:[a-z]+ly |about |around )?$|从约?$", before)
    ) or (low_is_year and match["link"] == " to "):
        return bool(match["scale"] or match["unit"]) and not (match["low_scale"] or match["low_unit"] or low_is_year)
    return not match["low_unit"] or _unit(match["low_unit"])[0] == _unit(match["unit"])[0]


def _year(match: re.Match[str]) -> Figure | None:
    unit = match["unit"] or ""
    if not _YEAR.fullmatch(match["low"] or "") or match["sign"] or match["scale"] or unit.strip() not in ("", "年"):
        return None
    if not unit and _COUNTED.match(match.string, match.end()):
        return None
    high = match["high"] or match["low"]
    last = int(match["low"][:2] + high) if len(high) == 2 else _number(high)
    return Figure(match.start("low"), match.end(), int(match["low"]), max(last, int(match["low"])), YEAR)


def _quantity(match: re.Match[str]) -> Figure:
    unit, size = _unit(match["unit"])
    scale = _scale(match["scale"])
    if match["sign"]:
        unit, size = (unit if unit in CURRENCY_SIGNS.values() else CURRENCY_SIGNS[match["sign"]]), 1
    elif match["hundredths"]:
        unit = PERCENT
    elif match["scale"] == "m" and not unit and not re.match(r" [a-z]+s\b| people", match.string[match.end() :][:30]):
        unit, scale = "m", 1
    digits = match["high"] or match["low"] or str(spelled_value(match["spelled"]))
    low = high = _number(digits) * scale * size
    if match["high"]:
        low_size = _unit(match["low_unit"])[1] if match["low_unit"] else size
        low = _number(match["low"]) * (_scale(match["low_scale"]) if match["low_scale"] else scale) * low_size
        if low > high and not match["low_scale"]:
            low /= scale  # In "5,000-1万" the scale belongs to the second number alone.
    if match["minus"]:
        low, high = -low, high if match["high"] else -high
    before = match.string[max(0, match.start() - 20) : match.start()]
    if not unit and scale == 1 and (_LABEL_BEFORE.search(before) or _LABEL_AFTER.match(match.string, match.end())):
        unit = LABEL
    if not unit and match["scale"] in ("B", "M") and _NAME_BEFORE.search(before):
        unit = LABEL
    step = _step(digits) * scale * size
    return Figure(match.start(), match.end(), min(low, high), max(low, high), unit, step, _bound(before, match))


def _number(digits: str) -> float:
    return float(digits.replace(",", ""))


def _scale(form: str | None) -> float:
    form = (form or "").strip(" -多余").casefold()
    return SCALES.get(form) or SCALE_LETTERS.get(form, 1)


def _unit(form: str | None) -> tuple[str, float]:
    return (PERCENT, 10) if form == "成" else UNITS.get((form or "").strip("+ -多余").casefold(), ("", 1))


def _step(digits: str) -> float:
    whole, _, decimals = digits.replace(",", "").partition(".")
    return 10.0 ** (-len(decimals) if decimals else len(whole) - len(whole.rstrip("0") or "0"))


def _bound(before: str, match: re.Match[str]) -> Bound:
    if re.search("[+多余]", match[0]):
        return "above"
    cue = _BOUND_BEFORE.search(before) or _BOUND_AFTER.match(match.string, match.end())
    bounds: dict[str | None, Bound] = {"about": "about", "above": "above", "below": "below"}
    return bounds[cue.lastgroup] if cue else "exact"
