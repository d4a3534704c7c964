"""European decimal commas and thousands points, where they can be nothing else."""

import re

from deepeval_kit.core.text.folding import HAN
from deepeval_kit.core.text.units import CURRENCY_SIGNS, SCALES, UNITS, any_of

_START, _END = r"(?<![A-Za-z\d])(?<!\d[.,])", r"(?![.,]?\d)"
_IP_ADDRESS = rf"(?:[12]?\d?\d\.){{3}}[12]\d\d{_END}"
_GROUPED = re.compile(
    rf"{_START}(?!{_IP_ADDRESS})[1-9]\d{{0,2}}"
    rf"(?:(?:\.\d{{3}}){{2,6}}(?:,\d{{1,6}})?|(?:\.\d{{3}}|(?: \d{{3}}){{1,6}}),\d\d?){_END}"
)
# "1,2" alone may be a list, so a decimal comma needs a currency, a scale or a unit. "2023,15%" is a year and a share.
_DECIMAL = rf"(?:0,\d{{1,6}}|(?!19\d\d,|20\d\d,)\d{{1,9}},\d\d?){_END}"
_SIGN = any_of(CURRENCY_SIGNS)
_MEASURED = re.compile(
    rf"(?:{_SIGN}) ?{_DECIMAL}(?: ?- ?{_DECIMAL})?"
    rf"|{_START}{_DECIMAL}(?:(?: ?- ?| to )(?:{_DECIMAL}|\d{{1,9}}))?"
    rf"(?= ?(?:{_SIGN}|(?ai:{any_of(SCALES)}|{any_of(UNITS)})))"
)
_SIGN_OF_EUROPE = re.compile(r"\d,\d\d?(?!\d)|\b0,\d|\.\d{3}\.\d")
_HAN_CHARACTER = re.compile(f"[{HAN}]")
_ENGLISH_SEPARATORS = str.maketrans(",. ", ".,,")


def with_english_separators(text: str) -> str:
    """Write 1.234,5 as 1,234.5 and 12,5% as 12.5%. A lone 1.234 or 1,234 stays. The length does not change."""
    if not _SIGN_OF_EUROPE.search(text):
        return text
    text = _GROUPED.sub(lambda match: match[0].translate(_ENGLISH_SEPARATORS), text)
    # Chinese puts no space after the comma that ends a clause.
    return text if _HAN_CHARACTER.search(text) else _MEASURED.sub(lambda match: match[0].replace(",", "."), text)
