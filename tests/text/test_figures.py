import pytest

from deepeval_kit.core.text.figures import find_figures


def figure(text):
    (found,) = find_figures(text)
    return found


@pytest.mark.parametrize(
    ("text", "low", "high", "unit"),
    [
        ("1.2 billion", 1.2e9, 1.2e9, ""),
        ("US$1,200 million", 1.2e9, 1.2e9, "USD"),
        ("达到12亿美元", 1.2e9, 1.2e9, "USD"),
        ("十二亿元", 1.2e9, 1.2e9, "CNY"),
        ("€4.5bn", 4.5e9, 4.5e9, "EUR"),
        ("£3m", 3e6, 3e6, "GBP"),
        ("a 3m wall", 3, 3, "m"),
        ("twenty-five per cent", 25, 25, "%"),
        ("百分之三十五", 35, 35, "%"),
        ("约三成", 30, 30, "%"),
        ("增长２５％", 25, 25, "%"),
        ("−3.5%", -3.5, -3.5, "%"),
        ("10–15%", 10, 15, "%"),
        ("10%-15%", 10, 15, "%"),
        ("between $2 and $3 million", 2e6, 3e6, "USD"),
        ("5000-1万元", 5e3, 1e4, "CNY"),
        ("2 percentage points", 2, 2, "points"),
        ("1.5 GW", 1.5e9, 1.5e9, "W"),
        ("5千米", 5e3, 5e3, "m"),
        ("in 2024", 2024, 2024, "calendar year"),
        ("2020-24", 2020, 2024, "calendar year"),
        ("2020年至2024年", 2020, 2024, "calendar year"),
        ("2024-03-05", 2024, 2024, "calendar year"),
        ("2000 employees", 2000, 2000, ""),
        ("2,024", 2024, 2024, ""),
        ("$2024", 2024, 2024, "USD"),
        ("March 5", 5, 5, "label"),
        ("the 3rd", 3, 3, "label"),
        ("GPT-4", 4, 4, "label"),
        ("第3章", 3, 3, "label"),
    ],
)
def test_reads_value_and_unit(text, low, high, unit):
    found = figure(text)
    assert (found.low, found.high, found.unit) == (pytest.approx(low), pytest.approx(high), unit)


def test_a_change_is_two_figures_with_their_places():
    text = "It rose from 5% to 8%, and from $3 in 2020 to $4."
    assert [text[found.start : found.end] for found in find_figures(text)] == ["5%", "8%", "$3", "2020", "$4"]


@pytest.mark.parametrize(
    ("one", "other", "equal", "contradictory"),
    [
        ("1.2 billion", "12亿", True, False),
        ("1.2 billion", "1,234 million", True, False),
        ("28.6%", "29%", True, False),
        ("1,500 MW", "1.5 GW", True, False),
        ("about 100", "108", False, False),
        ("over 40%", "55%", False, False),
        ("10-20%", "15%", False, False),
        ("$5", "€7", False, False),
        ("15%", "15", False, False),
        ("1.5%", "15%", False, True),
        ("30%", "25%", False, True),
        ("不足40%", "55%", False, True),
    ],
)
def test_compares_with_rounding_and_bounds(one, other, equal, contradictory):
    assert figure(one).equals(figure(other)) == equal
    assert figure(one).contradicts(figure(other)) == contradictory


@pytest.mark.parametrize("text", ["9" * 50_000, "someone often", "H2O", "十分重要的成本"])
def test_finds_nothing_where_there_is_no_figure(text):
    assert find_figures(text) == []
