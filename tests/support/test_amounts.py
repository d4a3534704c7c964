import pytest

from deepeval_kit.core.text.figures import find_figures
from deepeval_kit.judges.support.amounts import bears_out


@pytest.mark.parametrize(
    ("source", "claim", "expected"),
    [
        ("1,200 million", "1.2 billion", True),
        ("1.2 billion", "12亿", True),
        ("1,234 million", "1.2 billion", True),
        ("1.2 billion", "1,234 million", False),
        ("35.6%", "36%", True),
        ("35.6%", "35%", False),
        ("41", "40", False),
        ("41", "about 40", True),
        ("523", "over 500", True),
        ("470", "over 500", False),
        ("less than 500", "more than 500", False),
        ("5 percentage points", "5%", False),
        ("2 km", "2,000 metres", True),
        ("$5", "€5", False),
        ("2001", "2000", False),
        ("-3%", "3%", False),
        ("twelve", "12", True),
    ],
)
def test_a_claim_may_round_its_source_and_no_more(source, claim, expected):
    (found,), (claimed,) = find_figures(source), find_figures(claim)
    assert bears_out(found, claimed) is expected
