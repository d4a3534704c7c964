import pytest

from tests.screens.asking import ask

FILLER = "The wider picture is mixed, and opinions vary."


def conflicts(first, second, query=""):
    return ask("conflicting_figures", f"# Notes\n\n{first}\n\n{FILLER}\n\n{second}\n", query=query).findings


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Norvik's revenue was $4.2 billion in 2023.", "In 2023, Norvik reported sales of $6.8 billion."),
        ("The global kelp market was worth $12 billion in 2024.", "In 2024 the worldwide kelp market stood at $19bn."),
        ("The plant employs 1,200 people.", "The plant has a workforce of 3,400 people."),
        ("Norvik employs 1,200 people.", "Norvik has 3,400 employees."),
        ("The trial enrolled 480 patients.", "A total of 620 patients were enrolled in the trial."),
        ("Kelp exports grew 12% in 2022, a record.", "As noted above, kelp exports rose by 31% in 2022."),
        ("The Tarn bridge is 1.2 km long.", "The Tarn bridge is 800 metres long."),
        ("Norvik operates seven factories in Peru.", "In Peru, Norvik operates four factories."),
        ("Unemployment in Tarn was 4.1% in 2023.", "Tarn's unemployment rate reached 7.9% in 2023."),
        (
            "Kelp output rose from 5 million tonnes in 2020 to 8 million tonnes in 2024.",
            "In 2024, kelp output was 3 million tonnes.",
        ),
        ("| Firm | Revenue in 2023 |\n|---|---|\n| Norvik | $4 million |", "Norvik's revenue in 2023 was $9 million."),
        (
            "## Market size\n\nThe kelp market reached $4 billion in 2023.",
            "## Competition\n\nIn 2023 the kelp market was valued at $7 billion.",
        ),
        ("2023年，北岭公司的营业收入达到12亿元。", "北岭公司2023年实现营收18.5亿元。"),
        ("南湾市常住人口为520万人。", "南湾市常住人口约有780万人。"),
    ],
)
def test_finds_a_restated_figure_with_another_value(first, second):
    (finding,) = conflicts(first, second)
    one, other = finding.quotes
    assert one.text in first
    assert other.text in second


@pytest.mark.parametrize(
    ("first", "second"),
    [
        pytest.param(
            "Norvik's revenue was $4 million in 2022.", "Norvik's revenue was $6 million in 2023.", id="years"
        ),
        pytest.param("Norvik's revenue was $4 million in 2022.", "Norvik's revenue is $6 million.", id="undated"),
        pytest.param("Norvik's annual revenue was $4 million.", "Altex's annual revenue was $6 million.", id="firms"),
        pytest.param(
            "Installed wind capacity in Tarn is 4 GW.", "Installed solar capacity in Tarn is 9 GW.", id="swap"
        ),
        pytest.param("Norvik's revenue was $9 million.", "Norvik's cloud revenue was $4 million.", id="part"),
        pytest.param("Kelp sales grew 9% in 2023.", "Kelp sales in Europe grew 4% in 2023.", id="region"),
        pytest.param("Norvik's profit was $9 million.", "Norvik's net profit was $4 million.", id="qualifier"),
        pytest.param("Norvik's revenue was $1.2 billion.", "Norvik's revenue was $1,234 million.", id="rounding"),
        pytest.param("Kelp prices rose 10-20%.", "Kelp prices rose 14%.", id="range"),
        pytest.param("Kelp prices rose over 10%.", "Kelp prices rose 14%.", id="bound"),
        pytest.param(
            "Tarn has 5 million residents.", "Other estimates say Tarn has 7 million residents.", id="dispute"
        ),
        pytest.param(
            "According to Altex, the kelp market is $5 billion.",
            "According to Borel, the kelp market is $7 billion.",
            id="attributed",
        ),
        pytest.param(
            "In the high case, kelp demand reaches 9 million tonnes.",
            "In the low case, kelp demand reaches 4 million tonnes.",
            id="scenarios",
        ),
        pytest.param("Phase 1 of the port cost $4 million.", "Phase 2 of the port cost $9 million.", id="numbered"),
        pytest.param("GPT-3 scored 41% on the kelp exam.", "GPT-4 scored 77% on the kelp exam.", id="versions"),
        pytest.param(
            "Model A has a battery life of 10 hours.", "Model B has a battery life of 14 hours.", id="letters"
        ),
        pytest.param(
            "## Norvik\n\nAnnual revenue was $4 million.", "## Altex\n\nAnnual revenue was $9 million.", id="sections"
        ),
        pytest.param(
            "## Norvik overview\n\n- Annual revenue: $4 million",
            "## Altex overview\n\n- Annual revenue: $9 million",
            id="profiles",
        ),
        pytest.param(
            "## 2022\n\nNorvik's kelp revenue was $4 million.",
            "## 2023\n\nNorvik's kelp revenue was $9 million.",
            id="dated-sections",
        ),
        pytest.param(
            "Norvik is old. Its annual revenue is $4 million.",
            "Altex is new. Its annual revenue is $9 million.",
            id="pronouns",
        ),
        pytest.param(
            "Norvik is old. Annual revenue is $4 million.", "Altex is new. Annual revenue is $9 million.", id="implied"
        ),
        pytest.param(
            "Monday:\n\n- Lunch: brown rice 100 grams", "Tuesday:\n\n- Lunch: brown rice 150 grams", id="lists"
        ),
        pytest.param(
            "Towns of 5,000 people: kelp multiplier of 0.6.",
            "Towns of 90,000 people: kelp multiplier of 0.9.",
            id="series",
        ),
        pytest.param(
            "The Tarn Regional Port generates $45 million in economic activity for Esk County.",
            "The Tarn Regional Port creates a fiscal impact of $2 million for Esk County.",
            id="other-measure",
        ),
        pytest.param(
            "The total economic impact is $8 million.",
            "With tourists, this creates a total economic impact of $5 million.",
            id="consequence",
        ),
        pytest.param(
            "Schools are keen, representing 9% of Norvik users.",
            "Studios came first, accounting for 14% of Norvik users.",
            id="participle",
        ),
        pytest.param(
            "## Norvik\n\nThe tablet has 16GB eMMC storage.",
            "## Altex\n\nThe tablet has 32GB eMMC storage.",
            id="specifications",
        ),
        pytest.param("## 电影一\n\n票房表现：票房54亿元", "## 电影二\n\n票房表现：票房50亿元", id="labelled-lines"),
        pytest.param(
            "海带出口占全省农产品销售额比重为20%。", "海带出口和3种贝类合计占全省农产品销售额比重为35%。", id="sum"
        ),
        pytest.param("The 6T memory cell is stable.", "The 8T memory cell is stable.", id="designations"),
        pytest.param("北岭保险的品牌价值为411亿元。", "南湾保险的品牌价值为280亿元。", id="chinese-firms"),
        pytest.param("北岭公司营收为12亿元。", "北岭公司海外营收为3亿元。", id="chinese-part"),
        pytest.param("近期阻力位：3300美元。", "长期阻力位：4500美元。", id="chinese-horizon"),
    ],
)
def test_different_quantities_are_no_conflict(first, second):
    assert conflicts(first, second, query="Compare Norvik and Altex on kelp.") == ()


def test_a_repeated_contradiction_is_one_finding():
    claim = "Norvik's revenue was ${} million in 2023."
    assert len(conflicts(claim.format(4), f"{claim.format(9)}\n\n{claim.format(9)}")) == 1
