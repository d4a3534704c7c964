"""Rewording that looks like a contradiction to a rule, beside the real contradictions that resemble it."""

import pytest

from deepeval_kit.core.claim import Claim
from deepeval_kit.judges.support.checker import lexical_checker

SEALS = "In the first two years, our sonar and camera monitoring recorded no collisions between seals and turbines."
OUTPUT = (
    "Output in 2023 was much weaker than in the year after, because a fault in the subsea cable halted exports "
    "for 41 days."
)
PERMIT = "The council granted the permit after the public inquiry."
REVENUE = "The plant had revenue of €1.234,5 million, a rise of 12,5%."


def verdict(claim, source):
    return lexical_checker().check([Claim(claim)], source)[0].verdict


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Sonar and camera monitoring recorded no seal collisions in the first two years.", SEALS),
        (SEALS, "Our sonar and camera monitoring recorded no seal collisions in the first two years."),
        ("Inspectors found no leaks during the winter.", "During the winter, inspectors found no leaks."),
        ("The year before was much weaker, because a subsea cable fault halted exports for 41 days in 2023.", OUTPUT),
        ("The public inquiry was before the council granted the permit.", PERMIT),
        ("The plant had revenue of €1,234.5 million, a rise of 12.5%.", REVENUE),
    ],
)
def test_the_same_thing_in_another_form_is_supported(claim, source):
    assert verdict(claim, source) == "supported"


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Sonar and camera monitoring recorded collisions between seals and turbines in the first two years.", SEALS),
        ("The board did not approve the merger.", "The board approved the merger but did not approve the dividend."),
        ("The council granted the permit before the public inquiry.", PERMIT),
        ("The council granted the permit before a hearing.", PERMIT),
        ("Before the public inquiry, the council granted the permit.", PERMIT),
        (OUTPUT.replace("after", "before"), OUTPUT),
        ("The plant had revenue of €1,234.5 million, a rise of 21.5%.", REVENUE),
    ],
)
def test_a_real_difference_is_still_contradicted(claim, source):
    assert verdict(claim, source) == "contradicted"
