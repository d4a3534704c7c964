"""Date placeholders in queries and checklists."""

import re
from datetime import date

PLACEHOLDER = re.compile(r"\{\{\s*(current_year|last_year|current_date|date)\s*\}\}")

# strftime would follow the locale, and the same command would then ask different questions on different machines.
_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def fill_dates(text: str, as_of: date) -> str:
    """Replace {{current_year}}, {{last_year}}, {{date}} and {{current_date}}. Other braces stay."""
    day = f"{_MONTHS[as_of.month - 1]} {as_of.day:02}, {as_of.year}"
    values = {"current_year": str(as_of.year), "last_year": str(as_of.year - 1), "date": day, "current_date": day}
    return PLACEHOLDER.sub(lambda match: values[match[1]], text)
