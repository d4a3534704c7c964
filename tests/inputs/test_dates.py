from datetime import date

from deepeval_kit.core.dates import fill_dates


def test_every_placeholder_follows_the_date():
    text = "{{current_year}} {{ last_year }} | {{date}} | {{current_date }}"
    assert fill_dates(text, date(2026, 3, 4)) == "2026 2025 | March 04, 2026 | March 04, 2026"


def test_other_braces_stay():
    text = '{{name}} {date} {"a": {"b": 1}} {{'
    assert fill_dates(text, date(2026, 3, 4)) == text
