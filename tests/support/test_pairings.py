"""Claims whose every word and figure is in the source, so that only their arrangement tells. Model-written."""

import pytest

from deepeval_kit.core.claim import Claim
from deepeval_kit.judges.support.checker import lexical_checker

DEAL = "Norvik acquired Halden for $68.7 million in October 2023."
SHARES = (
    "EV sales grew from 10 million in 2022 to 14 million in 2023. "
    "China accounted for 60% of sales, Europe for 25% and the United States for 10%."
)
TRIAL = "Researchers found that the drug is not effective in children, but it is safe for adults."
TABLE = "| Firm | Revenue 2022 | Revenue 2023 |\n|---|---|---|\n| Norvik | $394m | $383m |\n| Halden | $283m | $307m |"
CHINESE = "2023年新能源汽车销量达949.5万辆。其中星河销量为302万辆，位居第一。"


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        (DEAL, "Halden was acquired by Norvik.", "Halden acquired Norvik."),
        (SHARES, "Europe accounted for 25% of sales.", "Europe accounted for 60% of sales."),
        (SHARES, "In 2023, 14 million EVs were sold.", "EV sales were 10 million in 2023."),
        (SHARES, "| China | 60% |", "| China | 25% |"),
        (TRIAL, "The drug is safe for adults.", "The drug is not safe for adults."),
        (TRIAL, "Scientists found the drug isn’t effective in children.", "The drug is unsafe for adults."),
        (TABLE, "Norvik's revenue was $383m in 2023.", "Norvik's revenue was $394m in 2023."),
        (TABLE, "Halden's revenue was $307m in 2023.", "Norvik's revenue was $307m in 2023."),
        ("The firm has three factories in Ohio.", "It has 3 factories in Ohio.", "The firm has one factory in Ohio."),
        (CHINESE, "星河以302万辆的销量排名第一。", "星河销量为302万辆，位居第二。"),
        (CHINESE, "| 星河 | 302万辆 |", "| 远山 | 302万辆 |"),
    ],
)
def test_only_the_sources_arrangement_is_supported(source, right, wrong):
    answers = lexical_checker().check([Claim(right), Claim(wrong)], source)
    assert answers[0].verdict == "supported"
    assert answers[1].verdict in ("contradicted", "partial")
