"""Text on its way into a spreadsheet."""

import re

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


def safe_cell(text: str) -> str:
    """With a leading apostrophe where a spreadsheet would run the text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text
