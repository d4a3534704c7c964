"""Words reduced so that common paraphrases compare equal."""

import re

from deepeval_kit.core.dates import PLACEHOLDER
from deepeval_kit.core.text.words import content_words

_ENGLISH = """cost price pricing priced fee expense expensive cheap afford|risk danger hazard threat
|benefit advantage strength pro upside merit|drawback disadvantage weakness con downside limitation shortcoming
|effect impact consequence affect influence|cause reason driver|forecast projection prediction outlook predict project
|company firm business|vendor supplier provider|maker manufacturer producer|law regulation legislation rule regulatory
|largest biggest leading top|main major key principal primary chief|growth increase rise|decline decrease drop fall
|method approach technique|challenge obstacle barrier difficulty hurdle|yearly annual|car vehicle automobile
|worldwide global|buy purchase|use usage|doctor physician|wage salary pay|revenue turnover|safety safe
|recommendation recommend advice advise suggest suggestion
|comparison compare contrast difference differ distinguish|analysis analyse|source citation
|side adverse|chip processor semiconductor
|job employment|lifespan lifetime longevity|average mean typical|child kid|home house household|drug medication medicine
|china chinese|japan japanese|germany german|france french|spain spanish|italy italian|europe european|india indian
|uk britain british|usa america american|netherlands dutch|poland polish|sweden swedish
|denmark danish|canada canadian"""
_CHINESE = """成本 费用 价格|优点 优势 好处|缺点 劣势 不足|风险 隐患|企业 公司 厂商|原因 成因|预测 展望|政策 法规
|挑战 困难|中国 我国 国内|比较 对比|主要 关键|方法 方式|增速 增长率|全球 世界|市场份额 市场占有率|影响 作用"""
_SAME = {word: words[0] for group in _ENGLISH.split("|") if (words := content_words(group)) for word in words}
_SAME_HAN = {word: group.split()[0] for group in _CHINESE.split("|") for word in group.split()}
_HAN_SYNONYM = re.compile("|".join(_SAME_HAN))
_NUMBER = re.compile(r"(?<![A-Za-z\d])\d+(?:[.,]\d+)*")
_SPELLED = dict(zip(content_words("two three four five six seven eight nine"), "23456789", strict=True))
_COUNTRIES = ((re.compile(r"\bUS\b|\bU\.S\.|United States"), "USA"), (re.compile(r"U\.K\.|United Kingdom"), "UK"))


def with_one_synonym(text: str) -> str:
    return _HAN_SYNONYM.sub(lambda word: _SAME_HAN[word[0]], text)


def terms(text: str) -> list[str]:
    """Content words and numbers. A date placeholder is one term."""
    text = PLACEHOLDER.sub(lambda placeholder: f" {placeholder[1].replace('_', '')} ", with_one_synonym(text))
    for pattern, name in _COUNTRIES:
        text = pattern.sub(name, text)
    words = [_SPELLED.get(word) or _SAME.get(word, word) for word in content_words(text)]
    return [*words, *(number.replace(",", "") for number in _NUMBER.findall(text))]
