import pytest

from tests.project import SENTENCES, answering


def finding(*quotes):
    return {"quotes": list(quotes), "reason": "They conflict."}


@pytest.mark.parametrize(
    ("count", "expected"), [(0, 100), (1, 90), (2, 90), (3, 80), (10, 50), (14, 30), (15, 20), (17, 20), (18, 10)]
)
def test_code_applies_the_bands(project, count, expected):
    project.server.script = answering(found=[finding(sentence) for sentence in SENTENCES[:count]])
    total = project.total("citation_association")
    assert (total.value, total.detail["count"]) == (expected, count)


def test_a_score_that_the_judge_offers_is_ignored(project):
    project.server.script = answering(found=[finding(sentence) for sentence in SENTENCES[:20]], score=100)
    assert project.total("citation_association").value == 10


def test_the_same_pair_in_any_order_or_extent_counts_once(project):
    a, b, c = SENTENCES[:3]
    project.server.script = answering(found=[finding(a, b), finding(b, a), finding(a[:28], b), finding(a, c)])
    total = project.total("consistency")
    assert [[quote["line"] for quote in each["quotes"]] for each in total.detail["findings"]] == [[3, 5], [3, 7]]


def test_the_rate_is_per_thousand_words(project):
    project.write_report("alpha", 1, "Freight rose sharply last year. " * 100)
    project.server.script = answering(found=[finding("Freight rose sharply last year.")])
    assert project.total("citation_association").detail["per_1000_words"] == 2


def test_a_contradiction_needs_both_quotes(project):
    project.server.script = answering(found=[finding(SENTENCES[0])])
    total = project.total("consistency")
    assert total.status == "error"
    assert "fewer than the 2" in total.detail["reason"]


def test_no_list_of_findings_is_not_a_clean_report(project):
    project.server.script = answering(found=None)
    assert project.total("consistency").status == "error"
