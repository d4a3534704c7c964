import pytest

from deepeval_kit.core.text.figures import find_figures
from deepeval_kit.core.text.separators import with_english_separators


@pytest.mark.parametrize(
    ("european", "english"),
    [
        ("1.234,5", "1,234.5"),
        ("1.234.567 people", "1,234,567 people"),
        ("1.234.567,891", "1,234,567.891"),
        ("1\u202f234,56", "1,234.56"),
        ("−12,5 %", "-12.5 %"),
        ("€3,50", "€3.50"),
        ("1,2 billion", "1.2 billion"),
        ("0,125 GW", "0.125 GW"),
        ("2,5–3,5%", "2.5-3.5%"),
        ("€1,5-2,5 million", "€1.5-2.5 million"),
    ],
)
def test_a_european_figure_is_its_english_twin(european, english):
    assert len(find_figures(european)) == 1
    assert find_figures(european) == find_figures(english)


@pytest.mark.parametrize(
    "text",
    [
        "1.234 and 1,234 million and 1,234.5%",
        "sections 1,2 and 3 [4,15]",
        "steps 1,2 make it",
        "10,20,30%",
        "By 2023,15% had left",
        "1.234,2.345",
        "$1,20,000",
        "192.168.100.200",
        "on 12.03.2024,5 left",
        "样本为300,15%的人同意",
    ],
)
def test_what_may_be_english_or_a_list_is_left_alone(text):
    assert with_english_separators(text) == text
