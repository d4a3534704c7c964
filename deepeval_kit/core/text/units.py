"""How numbers, scales and units are written in English and Chinese."""

import re
from collections.abc import Iterable

PERCENT, POINTS, MULTIPLE, YEAR = "%", "points", "times", "calendar year"


def _table(*rows: tuple[str, float, str]) -> dict[str, tuple[str, float]]:
    return {form: (unit, factor) for unit, factor, forms in rows for form in forms.split("|")}


SCALES = {
    form: factor
    for factor, forms in (
        (1e2, "hundred"),
        (1e3, "thousand|千"),
        (1e4, "万|萬"),
        (1e5, "lakh"),
        (1e6, "million|mn|百万"),
        (1e7, "crore|千万"),
        (1e8, "亿|億"),
        (1e9, "billion|bn|十亿"),
        (1e10, "百亿"),
        (1e11, "千亿"),
        (1e12, "trillion|tn|万亿"),
    )
    for form in forms.split("|")
}
SCALE_LETTERS = {"k": 1e3, "m": 1e6, "b": 1e9, "t": 1e12}

CURRENCY_SIGNS = {
    **{code: code for code in ("USD", "EUR", "GBP", "CNY", "JPY", "INR", "AUD", "CAD", "HKD", "SGD", "CHF", "KRW")},
    **{"US$": "USD", "$": "USD", "€": "EUR", "£": "GBP", "¥": "¥", "₹": "INR", "Rs": "INR", "RMB": "CNY"},
    **{"A$": "AUD", "AU$": "AUD", "C$": "CAD", "CA$": "CAD", "HK$": "HKD", "S$": "SGD", "NT$": "TWD", "R$": "BRL"},
}
CURRENCIES = frozenset(CURRENCY_SIGNS.values())

# Each written form, in lower case, with its base unit and its size in that unit.
UNITS = _table(
    (PERCENT, 1, "%|percent|per cent|pct"),
    (PERCENT, 0.1, "‰"),
    (POINTS, 1, "percentage points|percentage point|pp|个百分点"),
    (POINTS, 0.01, "basis points|bps|个基点"),
    (MULTIPLE, 1, "times|fold|x|×|倍"),
    ("USD", 1, "usd|dollars|dollar|us dollars|u.s. dollars|美元|美金"),
    ("EUR", 1, "eur|euros|euro|€|欧元"),
    ("GBP", 1, "gbp|英镑"),
    ("CNY", 1, "cny|rmb|yuan|元人民币|人民币|元"),
    ("JPY", 1, "jpy|yen|日元"),
    ("HKD", 1, "hkd|港元|港币"),
    ("INR", 1, "inr|rupees|卢比"),
    ("m", 1e-9, "nm|纳米"),
    ("m", 1e-3, "mm|毫米"),
    ("m", 1e-2, "cm|厘米"),
    ("m", 1, "m|metres|meters|metre|meter|米"),
    ("m", 1e3, "km|kilometres|kilometers|kilometre|kilometer|公里|千米"),
    ("m", 1609.344, "miles|mile|英里"),
    ("m²", 1, "m²|square metres|square meters|平方米"),
    ("m²", 1e4, "hectares|hectare|公顷"),
    ("m²", 1e6, "km²|square kilometres|square kilometers|平方公里"),
    ("kg", 1e-6, "mg|毫克"),
    ("kg", 1e-3, "grams|克"),
    ("kg", 1, "kg|kilograms|公斤|千克"),
    ("carats", 1, "carats|carat|克拉"),
    ("L", 1e-3, "ml|毫升"),
    ("L", 1, "litres|liters|litre|liter"),
    ("kg", 1e3, "tonnes|tonne|tons|ton|metric tons|吨"),
    ("W", 1, "watts|瓦"),
    ("W", 1e3, "kw|kilowatts|千瓦"),
    ("W", 1e6, "mw|megawatts|megawatt|兆瓦"),
    ("W", 1e9, "gw|gigawatts|gigawatt|吉瓦"),
    ("Wh", 1, "wh|瓦时"),
    ("Wh", 1e3, "kwh|kilowatt-hours|千瓦时"),
    ("Wh", 1e6, "mwh|megawatt-hours|兆瓦时"),
    ("Wh", 1e9, "gwh|gigawatt-hours|吉瓦时"),
    ("Wh", 1e12, "twh|terawatt-hours"),
    ("GB", 1e-3, "mb"),
    ("GB", 1, "gb"),
    ("GB", 1e3, "tb"),
    ("°C", 1, "°c|℃|摄氏度"),
    ("s", 1e-3, "ms|milliseconds|毫秒"),
    ("s", 1, "seconds|second|秒"),
    ("s", 60, "minutes|minute|min|分钟"),
    ("s", 3600, "hours|hour|小时|个小时"),
    ("s", 86400, "days|day|天"),
    ("s", 604800, "weeks|week|周"),
    ("years", 1 / 12, "months|month|个月"),
    ("years", 1, "years|year|年|岁"),
)

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORD_VALUES = {
    **{word: value for value, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
}
_HAN_DIGITS = {**{digit: value for value, digit in enumerate("零一二三四五六七八九")}, "两": 2}
_HAN_POWERS = {"十": 10, "百": 100, "千": 1000}

ENGLISH_NUMBER = (
    rf"(?:{'|'.join(sorted(_WORD_VALUES, key=len, reverse=True))})(?:-(?:{'|'.join(_SMALL.split()[1:10])}))?"
)
HAN_NUMBER = "[一二两三四五六七八九十][零一二两三四五六七八九十百千]{0,6}"


def spelled_value(number: str) -> int:
    """The value of a match of `ENGLISH_NUMBER` or `HAN_NUMBER`."""
    if number.isascii():
        return sum(_WORD_VALUES[word] for word in number.lower().split("-"))
    total = digit = 0
    for character in number:
        if character in _HAN_POWERS:
            total, digit = total + (digit or 1) * _HAN_POWERS[character], 0
        else:
            digit = _HAN_DIGITS[character]
    return total + digit


def any_of(forms: Iterable[str]) -> str:
    """A pattern for any of the forms, longest first. A form that ends in a letter must end its word."""
    ordered = sorted(forms, key=len, reverse=True)
    return "|".join(
        re.escape(form) + ("(?![A-Za-z])" if form[-1].isascii() and form[-1].isalpha() else "") for form in ordered
    )
