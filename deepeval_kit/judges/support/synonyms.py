"""Words that a report freely puts in place of its source's, so that light rewording costs nothing."""

import re

from deepeval_kit.core.text.folding import blank
from deepeval_kit.core.text.units import any_of
from deepeval_kit.core.text.words import content_words, stem

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905

_ENGLISH = {
    stem(word): stem(group.split()[0])
    for group in (
        "rise grow increase climb jump surge soar raise boost",
        "fall drop decline decrease shrink shrank reduce reduction cut",
        "revenue turnover",
        "employee employ staff workforce worker",
        "company firm corporation",
        "buy acquire acquisition purchase",
        "begin start commence",
        "launch release introduce unveil debut",
        "found establish",
        "show demonstrate indicate reveal",
        "say state announce",
        "forecast expect predict anticipate",
        "annual annually yearly",
        "global globally worldwide world",
        "largest biggest",
        "main primary major principal",
        "need require",
        "allow enable permit",
        "get obtain receive",
        "people person individual",
        "sell sale",
        "deliver delivery",
        "film movie",
        "car automobile vehicle",
        "study research",
        *(f"{month} {month[:3]}".lower() for month in MONTHS),
        "september sept",
        *("france french", "germany german", "britain british", "spain spanish", "japan japanese", "china chinese"),
    )
    for word in group.split()
}
_FILLER = re.compile(
    r"\b(?=[abcfimnoprt])(?:according to|approximately|roughly|around|nearly|almost|additionally|furthermore|moreover"
    r"|meanwhile|notably|overall|therefore|currently|in addition|for (?:example|instance)|as well|on the other hand"
    r"|in total|per ?cent|(?:m|b|tr)illion|thousand)\b",
    re.I | re.A,
)
_CHINESE_FILLER = re.compile(
    r"(?:数据|统计|研究|调查|报告)(?:显示|表明)|据统计|根据|此外|另外|同时|目前|大约|左右|已经|达到|高达|[万亿]+"
)
_CHINESE = {
    word: group.split()[0]
    for group in (
        "营收 营业收入 营业额 销售额",
        "增长 增加 上升 上涨 提升 提高 增幅 增速",
        "下降 减少 下跌 降低 下滑 降幅",
        "占比 比例 比重 份额 占有率",
        "员工 职工 雇员",
        "中国 我国",
        "公司 企业",
        "发布 推出",
        "成立 创立 创办 创建",
        "销量 销售量",
        "全球 全世界 世界",
    )
    for word in group.split()
}
# Lower-cased, these would be stop words or stray letters.
_NAMES = {"U.S.": "USA", "U.S": "USA", "US": "USA", "U.S.A.": "USA", "United States": "USA"}
_NAMES |= {"U.K.": "UK", "United Kingdom": "UK", "European Union": "EU", "WHO": "WHOname", "May": "Mayname"}
FIXED_NAME = rf"(?<![A-Za-z])(?-i:{any_of(_NAMES)})"
_FIXED_NAME = re.compile(FIXED_NAME)
_PLURAL_INITIALS = re.compile(r"([A-Z][A-Z])s\b")
_CHINESE_WORD = re.compile("|".join(sorted(_CHINESE, key=len, reverse=True)))


def without_fillers(text: str) -> str:
    """The length does not change."""
    return blank(_FILLER, text if text.isascii() else blank(_CHINESE_FILLER, text))


def comparable_words(text: str) -> list[str]:
    """The content words, less fillers, with one word standing for each group of synonyms."""
    text = without_fillers(text)
    if not text.isascii():
        text = _CHINESE_WORD.sub(lambda match: _CHINESE[match[0]], text)
    text = _FIXED_NAME.sub(lambda match: f"{_NAMES[match[0]]} ", text)
    return [_ENGLISH.get(word, word) for word in content_words(_PLURAL_INITIALS.sub(r"\1", text))]
