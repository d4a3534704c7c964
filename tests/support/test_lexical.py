"""The `offline` checker on model-written claims."""

import pytest

from deepeval_kit.core.claim import Claim
from deepeval_kit.judges.support.checker import lexical_checker

PAGE = """# Norvik annual review

Norvik is a maker of heat pumps based in Bergen. It was founded in 1998 by Ingrid Solheim.

Revenue rose 12.4% to $1,234 million in 2023, driven by strong demand in Germany. The company employs 4,150 people.
The board did not approve the merger with **Halden Group**. Regulators in the U.S. approved the new compressor on
March 5, 2024. Exports to Poland were higher than expected. Prices range from 40 to 55 dollars a unit.

A study by the World Health Organization found that cleaner heating reduces asthma in children.
There is no evidence that the refrigerant harms groundwater. Halden Group sold 310 boilers in Sweden.

| Plant | Output (thousand units) | Defects (%) |
|---|---|---|
| Bergen | 820 | 1.5 |
| Gdansk | 460 | 2.1 |
"""
CHINESE_PAGE = """# 星河汽车年度报告

星河汽车成立于2003年，总部位于深圳。2023年，星河汽车实现营业收入12亿元，同比增长35.6%。
公司在欧洲市场的销量达到24万辆。董事会没有批准与远山集团的合并方案。固态电池能够显著提高车辆的续航里程。
"""


def check(claim, source=PAGE, context=""):
    (support,) = lexical_checker().check([Claim(claim, context)], source)
    assert (support.probability >= 0.5) == (support.verdict == "supported")
    assert 0 <= support.probability <= 1
    assert support.reason
    assert all(source[quote.start : quote.end] == quote.text for quote in support.passages)
    return support


@pytest.mark.parametrize(
    "claim",
    [
        "The company employs 4,150 people.",
        "Norvik makes heat pumps.",
        "Norvik has more than 4,000 employees.",
        "Norvik has a workforce of about 4,200 [3].",
        "In 2023, revenue grew by 12% to $1.2 billion on strong German demand.",
        "Ingrid Solheim founded Norvik in 1998.",
        "The merger with Halden Group was not approved by the board.",
        "The board didn't approve the Halden merger.",
        "United States regulators approved the new compressor on 5 March 2024.",
        "Research by the WHO found that cleaner heating cuts asthma in children.",
        "Prices are $40-55 a unit.",
        "The Gdansk plant has an output of 460,000 units, with 2.1% defects.",
        "| Gdansk | 460 | 2.1 |",
        "| Norvik | Bergen | 1998 | heat pumps |",
        "Norvik, a heat pump maker founded in 1998, employs 4,150 people, and Halden Group sold 310 boilers in Sweden.",
    ],
)
def test_a_copied_or_reworded_claim_is_supported(claim):
    assert check(claim).verdict == "supported"


@pytest.mark.parametrize(
    ("claim", "named"),
    [
        ("The company employs 4,510 people.", ["4,510", "4,150"]),
        ("The company employs 310 people.", ["310", "4,150"]),
        ("The company employs 4,152 people.", ["4,152", "4,150"]),
        ("Revenue rose 12.4% to $1,234 billion in 2023.", ["$1,234 billion", "$1,234 million"]),
        ("Revenue rose 12.4% to €1,234 million in 2023.", ["€1,234 million"]),
        ("Revenue rose 12.4% to $1,234 million in 2024.", ["2024", "2023"]),
        ("In 2023 revenue grew by 21% on strong demand in Germany.", ["21%", "12.4%"]),
        ("| Gdansk | 820 | 2.1 |", ["820", "460"]),
        ("Revenue fell 12.4% to $1,234 million in 2023.", ["fell", "rose"]),
        ("Exports to Poland were lower than expected.", ["lower", "higher"]),
        ("Exports to Sweden were higher than expected.", ["Sweden", "Poland"]),
        ("It was founded in 1998 by Ingrid Berg.", ["Ingrid Berg", "Ingrid Solheim"]),
        ("Bosch is a maker of heat pumps based in Bergen.", ["Bosch", "Norvik"]),
        ("Regulators in China approved the new compressor on March 5, 2024.", ["China", "U.S."]),
        ("Regulators in the U.S. approved the new compressor on May 5, 2024.", ["May", "March"]),
        ("The board approved the merger with Halden Group.", ["source denies", "not approve"]),
        ("Norvik is not a maker of heat pumps.", ["claim denies"]),
        ("Regulators in the U.S. never approved the new compressor.", ["claim denies"]),
        ("The refrigerant harms groundwater.", ["no evidence"]),
    ],
)
def test_a_changed_detail_is_contradicted_and_named(claim, named):
    support = check(claim)
    assert support.verdict == "contradicted"
    assert all(words in support.reason for words in named)
    assert len(support.passages) == 1


@pytest.mark.parametrize(
    ("claim", "named"),
    [
        ("Norvik is a maker of heat pumps based in Bergen, with 37% of the market.", "37%"),
        ("Norvik is a maker of heat pumps based in Bergen and owned by Siemens.", "Siemens"),
        ("Norvik is a maker of heat pumps based in Bergen, and its pension scheme faces heavy lawsuits.", "pension"),
        ("Cleaner heating reduces asthma in children by 310 cases.", None),
    ],
)
def test_an_addition_makes_a_claim_partial(claim, named):
    support = check(claim, PAGE.replace("Halden Group sold", "\n\nSales news.\n\nHalden Group sold"))
    assert support.verdict == "partial"
    assert (named or "310 only about something else") in support.reason


def test_the_best_passage_comes_first_with_its_line():
    support = check("Halden Group sold 310 boilers in Sweden, and Norvik is based in Bergen.")
    assert support.passages[0].text == "Halden Group sold 310 boilers in Sweden."
    assert support.passages[0].line == 10


def test_support_may_be_spread_over_joined_sources():
    claim = "Norvik employs 4,150 people in Bergen, while Halden Group sold 310 boilers in Sweden."
    first, second = "Norvik employs 4,150 people in Bergen.", "Halden Group sold 310 boilers in Sweden."
    filler = "The weather was mild for the season. " * 500
    assert [check(claim, source).verdict for source in (first, second)] == ["partial", "partial"]
    together = check(claim, "\n\n".join([first, filler, second]))
    assert together.verdict == "supported"
    assert {quote.text for quote in together.passages} == {first, second}


def test_a_sentence_among_near_twins_is_supported():
    source = " ".join(f"In {2000 + year} the plant made {100 + 7 * year} pumps." for year in range(24))
    assert check("In 2011 the plant made 177 pumps.", source).verdict == "supported"
    assert check("In 2011 the plant made 184 pumps.", source).verdict == "contradicted"


def test_pdf_line_breaks_and_ligatures_do_not_matter():
    source = (
        "The trial showed that the new treatment was signiﬁcantly more effec-\ntive than placebo in 61% of patients."
    )
    claim = "The new treatment was significantly more effective than placebo in 61% of patients."
    assert "100%" in check(claim, source).reason


def test_only_a_page_about_something_else_is_irrelevant():
    assert check("Octopuses change colour with pigment cells called chromatophores.").verdict == "irrelevant"
    assert (
        check("Critics accuse Norvik of bribing port officials to dodge customs inspections.").verdict == "unsupported"
    )
    assert check("Its lawyers quit.", context="Norvik is a maker of heat pumps.").verdict == "unsupported"


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("星河汽车成立于2003年，总部位于深圳。", "supported"),
        ("星河汽车2023年营收为12亿元，同比上升约36%。", "supported"),
        ("该公司在欧洲的销量为240,000辆。", "supported"),
        ("董事会未批准与远山集团的合并方案。", "supported"),
        ("固态电池可以显著提升车辆续航里程。", "supported"),
        ("2023年，星河汽车实现营业收入21亿元，同比增长35.6%。", "contradicted"),
        ("2023年，星河汽车实现营业收入12亿元，同比下降35.6%。", "contradicted"),
        ("星河汽车成立于2003年，总部位于上海。", "contradicted"),
        ("比亚迪成立于2003年，总部位于深圳。", "contradicted"),
        ("董事会批准了与远山集团的合并方案。", "contradicted"),
        ("董事会没有批准与宝钢集团的合并方案。", "contradicted"),
        ("固态电池不能显著提高车辆的续航里程。", "contradicted"),
        ("星河汽车成立于2003年，总部位于深圳，其创始人曾因财务造假受到监管处罚。", "partial"),
        ("章鱼依靠色素细胞改变皮肤颜色。", "irrelevant"),
    ],
)
def test_chinese(claim, verdict):
    assert check(claim, CHINESE_PAGE).verdict == verdict


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Xinghe Auto was founded in 2003 in Shenzhen.", CHINESE_PAGE),
        ("Norvik公司共有员工4,150人。", PAGE),
        ("| Norvik | 热泵 | 1998 |", PAGE),
        ("Der Umsatz von Norvik ist im Jahr 2023 um 12,4 Prozent gestiegen.", PAGE),
        ("Norvik employs 4,150 people.", "Norvik beschäftigt 4.150 Menschen und hat den Sitz in Bergen."),
        ("Sales rose sharply last year.", "Les ventes ont fortement augmenté au cours de l'année."),
        ("Sales rose sharply last year.", "Myynti kasvoi viime vuonna jyrkästi, yhtiö kertoi tiistaina."),
        ("Sales rose sharply last year.", "Продажи резко выросли в прошлом году."),
        ("去年销量大幅增长。", "昨年の売上は大きく伸びました。"),
        ("Sales rose sharply last year.", f"We use cookies on this site.\n\n{CHINESE_PAGE}"),
    ],
)
def test_different_languages_are_uncertain(claim, source):
    support = check(claim, source)
    assert support.verdict == "uncertain"
    assert "only an LLM judge" in support.reason


def test_a_passage_in_the_claims_language_counts_in_a_foreign_source():
    abstract = "Solid-state batteries extend the range of electric cars."
    assert check(abstract, f"{CHINESE_PAGE}\n\n{abstract}").verdict == "supported"


def test_a_language_other_than_english_is_checked_against_itself():
    sentence = "Der Umsatz von Norvik ist im Jahr 2023 um 12 Prozent gestiegen."
    assert check(sentence, sentence).verdict == "supported"
    assert check(sentence.replace("12", "17"), sentence).verdict == "contradicted"
    assert check(sentence.replace("gestiegen", "nicht gestiegen"), sentence).verdict == "contradicted"


@pytest.mark.parametrize(
    ("claim", "source"), [("Sales rose.", ""), ("Sales rose.", " \n---\n"), ("", PAGE), ("[1]", PAGE)]
)
def test_nothing_to_compare_is_uncertain(claim, source):
    assert check(claim, source).verdict == "uncertain"


@pytest.mark.parametrize(
    ("claim", "verdict"), [("42%", "supported"), ("43%", "unsupported"), ("It fell.", "supported")]
)
def test_the_shortest_claims(claim, verdict):
    assert check(claim, "It fell. The share is 42%.").verdict == verdict
