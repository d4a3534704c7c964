"""Less common ways to write a citation's number, and numbers that only look like one."""

import pytest

from deepeval_kit.reports.claims.cited import cited_claims


@pytest.mark.parametrize(
    ("marker", "label", "cited"),
    [
        ("[1]–[4]", "[{}]", "1234"),
        ("[1] - [3]", "[{}]", "123"),
        ("[1]-[2], [4]", "[{}]", "124"),
        ("[1, 2 and 4]", "[{}]", "124"),
        ("〔2〕", "〔{}〕", "2"),
        ("[Source 2]", "[Source {}]", "2"),
        ("[Source 2]", "Source {}:", "2"),
    ],
)
def test_markers_lead_to_their_entries_and_leave_the_claim_clean(marker, label, cited):
    entries = "\n".join(f"{label.format(number)} Title https://a.org/{number}" for number in "1234")
    [claim] = cited_claims(f"Sales rose {marker}.\n\n## References\n\n{entries}")
    assert (claim.text, claim.urls) == ("Sales rose.", tuple(f"https://a.org/{number}" for number in cited))


def test_a_chemical_name_or_a_decree_number_keeps_its_brackets():
    entries = "".join(f"\n[{number}] https://a.org/{number}" for number in "1234")
    [claim] = cited_claims(f"Calix[4]arene is listed in 国发〔2021〕4号 [1].\n{entries}")
    assert (claim.text, claim.urls) == ("Calix[4]arene is listed in 国发〔2021〕4号.", ("https://a.org/1",))


def test_prose_between_opening_rules_is_not_front_matter():
    [claim] = cited_claims("---\nSummary: sales rose [1].\n\n---\n\n[1] https://a.org/1")
    assert claim.text == "Summary: sales rose."
