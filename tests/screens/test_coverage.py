import pytest

from tests.screens.asking import ask

REPORT = """# Norvik

## Results

Norvik's revenue reached $1.2 billion in 2023 [1]. Kelp exports fell by 8%. The firm did not pay a dividend.

## History

The board hired Ada Lind as chief executive. A fire closed the Tarn factory for 41 days.

## Rivals

Shoppers trust Altex. Altex opened a warehouse in Peru.
"""
CHINESE = "# 北岭公司\n\n北岭公司2023年营业收入达到12亿元。公司在南湾新建了一座电池工厂。"


@pytest.mark.parametrize(
    ("item", "evidence"),
    [
        ("Norvik had revenue of $1,200 million in 2023.", "$1.2 billion"),
        ("Does the report state that a fire shut the Tarn factory?", "A fire closed"),
        ("The report correctly notes that Ada Lind is chief executive", "Ada Lind"),
        ("Mentions the 8% fall in kelp exports", "fell by 8%"),
        ("Norvik paid no dividend.", "did not pay"),
    ],
)
def test_a_stated_fact_is_met_with_its_passage(item, evidence):
    verdict = ask("coverage", REPORT, item)
    assert verdict.answer == "met"
    assert evidence in verdict.quotes[0].text


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        ("Norvik's revenue reached $2.1 billion in 2023.", "does not give $2.1 billion"),
        ("Norvik's revenue reached $1.2 billion in 2021.", "does not give 2021"),
        ("Kelp exports rose by 8%.", "opposite"),
        ("The firm paid a dividend.", "opposite"),
        ("The board hired Bo Strand as chief executive.", "Ada Lind in place of Bo Strand"),
        ("Norvik opened a warehouse in Peru.", "Altex in place of Norvik"),
        ("Penguins migrate southwards.", "None of the item's words"),
        ("Shoppers closed the dividend board.", "matches"),
    ],
)
def test_a_fact_that_differs_or_is_scattered_is_unmet(item, reason):
    verdict = ask("coverage", REPORT, item)
    assert verdict.answer == "unmet"
    assert reason in verdict.reason


@pytest.mark.parametrize(
    ("item", "answer"),
    [
        ("报告是否指出北岭公司2023年营业收入为12亿元？", "met"),
        ("北岭公司2023年营业收入为15亿元。", "unmet"),
        ("分析电池工厂的风险", None),
    ],
)
def test_chinese(item, answer):
    assert ask("coverage", CHINESE, item).answer == answer


@pytest.mark.parametrize(
    "item",
    [
        "Explains why kelp exports fell.",
        "Does the report give Norvik's revenue for 2023?",
        "Does the report compare Norvik with Altex?",
        "Kelp export trends",
        "Breadth and Depth of Kelp Exports Discussed",
        "Advocates raising kelp exports.",
        "The section on kelp exports is well organised.",
    ],
)
def test_abstains_on_an_open_item_and_points_at_a_passage(item):
    verdict = ask("coverage", REPORT, item)
    assert (verdict.status, verdict.answer, len(verdict.quotes)) == ("skipped", None, 1)
    assert "--judge" in verdict.reason


@pytest.mark.parametrize(
    "item",
    [
        "Uses a professional, neutral tone.",
        "The report avoids unfounded medical speculation.",
        "北岭公司收入为12亿元。",
        "?",
    ],
)
def test_absent_words_prove_nothing_about_style_omissions_or_another_language(item):
    assert ask("coverage", REPORT, item).status == "skipped"


def test_an_open_item_whose_topic_is_absent_is_unmet():
    assert ask("coverage", REPORT, "Discusses quantum error correction in ion traps.").answer == "unmet"


def test_a_long_general_thesis_may_be_paraphrased():
    item = "Shoppers trust a firm whose board pays attention to kelp exports, factory fire risks and warehouse revenue."
    assert ask("coverage", REPORT, item).status == "skipped"
