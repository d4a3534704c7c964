"""Tell a checklist item that states a fact from one that asks for a discussion or a quality."""

import re
from dataclasses import dataclass
from typing import Literal

from deepeval_kit.core.text.figures import find_figures
from deepeval_kit.core.text.folding import fold
from deepeval_kit.core.text.words import content_words

_REPORT = r"(?:the |this )?(?:report|response|answer|article|text|summary|analysis|author|student|output|writing)"
_MANNER = r"(?:(?:\w+ly|also|should|must) ){0,3}"
_OPENING = rf"(?:(?:does|did|do) )?(?:{_REPORT}|it(?= \w+ that))? ?{_MANNER}"
_TELLS = (
    "state|mention|note|say|claim|report|indicate|specif(?:y|ie)|identif(?:y|ie)|assert|give|cite|include|provide"
    "|acknowledge|recogni[sz]e|point(?:s)? out|confirm|conclude|show|name|list"
)
_TREATS = (
    "explain|discuss|describe|analy[sz]e|compare|contrast|evaluate|assess|address|explore|examine|detail|outline"
    "|highlight|consider|cover|present|propose|recommend|suggest|summari[sz]e|demonstrate|illustrate|define|offer"
    "|distinguish|differentiate|emphasi[sz]e|elaborate|clarif(?:y|ie)|justif(?:y|ie)|articulate|investigate|review"
    "|introduce|trace|argue|critique|quantif(?:y|ie)|reference|use|incorporate|connect|relate|predict|establish"
    "|categori[sz]e|characteri[sz]e|synthesi[sz]e|integrate|contain|maintain|ensure|avoid|check|verif(?:y|ie)|focus"
    "|advise|advocate|deconstruct|map|balance|support|interpret|link|weigh|develop|follow|draw|distil|frame|treat"
)
_CHINESE_REPORT = (
    "(?:[本该]?(?:报告|文章|回答|答案)中?)?(?:是否|有没有|应该?|需要?|必须)?(?:分析)?(?:明确|正确|准确|清楚|清晰)?地?"
)
_STATES_THAT = re.compile(
    rf"{_OPENING}(?:{_TELLS}|{_TREATS})(?:e?s|e?d)?(?: \w+ly| the fact)?(?: that\b|:)"
    rf"|{_CHINESE_REPORT}(?:指出|声称|写明|表明|陈述)[了:,]?",
    re.I,
)
_MENTIONS = re.compile(rf"{_OPENING}(?:{_TELLS})s?\b|{_CHINESE_REPORT}(?:提到|提及|说明|给出|列出)[了:,]?", re.I)
_ASKS = re.compile(
    rf"{_OPENING}(?:{_TELLS}|{_TREATS})(?:e?s)?\b(?! (?:is|was|were|are|has|had|have)\b)"
    rf"|(?:{_REPORT} (?:is|has|does|should|must|\w+s)|does|is|are|should|must|how|why|what|whether)\b"
    r"|(?:an? |the )?(?:\w+ )?(?:discussion|analysis|comparison|explanation|description|assessment|evaluation|overview"
    r"|coverage|depth|clarity|quality|identification|consideration) (?:of|and)\b"
    r"|[本该]?(?:报告|文章|回答|答案)|分析(?![师人])|讨论|比较|对比|解释|描述|阐述|评估|探讨|介绍|总结|提供"
    r"|提出|列举|涵盖|说明|考察",
    re.I,
)
_INQUIRES = re.compile(
    r"\?$|: (?:assess|evaluate|check|measure|examine|ensure|verifie)e?s\b|\bwhether the report\b|是否|如何|能否", re.I
)
_QUANTIFIES = re.compile(r"\b(?:at least|at most|how|why|each|every|examples?|sources?|words)\b|至少|如何|每个", re.I)
_IS_SENTENCE = re.compile(
    r"[.。]\W?$|\b(?:is|are|was|were|has|have|had|will|would|can|did|said|won|lost|took|made|rose|fell|grew|sold|built"
    r"|became|began|[a-z]+ed)\b|\b[a-z]{3,}s (?!(?:and|of|in|to|with)\b)\w|\d(?:%|[万亿])"
)
_ABOUT_WRITING = re.compile(
    rf"\b(?:the|this) {_REPORT}\b|\b(?:headings|tables?|citations?|formatt\w+|paragraphs?|sections?|clarity|should)\b"
    r"|\b(?:well.(?:organi[sz]|structur)ed|concise|readable|tone)\b|本文|文章|报告[应需中的]|表格|标题|必须"
    r"|清晰|阐述|部分[为以内]|评估",
    re.I,
)
_FORBIDS = re.compile(r"\b(?:not|no|never|without|avoids?|free of|refrains?)\b|n't\b|避免|没有|不得|不应|未|无", re.I)
_CRAFT = frozenset(
    content_words(
        """structure organised tone style format formatting heading table chart figure citation cite source reference
        grammar spelling concise readable readability language jargon length paragraph section bullet summary
        conclusion introduction logical coherent balanced objective neutral writing written recommendation limitation
        结构 语言 格式 图表 表格 引用 来源 逻辑 可读 排版 术语 客观 结论 建议"""
    )
)
_VAGUE = frozenset(
    content_words(
        """report response answer article analysis discussion explanation key main major specific relevant various
        different potential important clear clearly detailed comprehensive including such e g i etc example least
        depth quality overall factor aspect issue impact implication challenge approach role well thorough sufficient
        报告 文章 分析 讨论 全面 深入 具体 相关 主要 关键 是否 评估 影响 因素"""
    )
)


@dataclass(frozen=True)
class Demand:
    """What an item wants. `text` is the fact or the topic, without the "Does the report..." around it.

    A `quality` is about the writing, or about something left out: no words in the report can settle it.
    """

    kind: Literal["fact", "topic", "quality"]
    text: str

    @property
    def words(self) -> frozenset[str]:
        words = frozenset(content_words(self.text))
        return words if self.kind == "fact" else words - _VAGUE


def read_item(item: str) -> Demand:
    text = " ".join(fold(item).replace("*", "").split())
    if opening := _STATES_THAT.match(text):
        return Demand("fact", text[opening.end() :].strip())
    if opening := _MENTIONS.match(text):
        rest = text[opening.end() :].strip()
        # "Mentions the recall of 2,300 bikes" can be checked; "Gives 3 examples" and "Gives the 2024 sales" cannot.
        exact = any(figure.is_quantity and (figure.unit or figure.high > 20) for figure in find_figures(rest))
        if exact and not _QUANTIFIES.search(rest):
            return Demand("fact", rest)
    opening = opening or _ASKS.match(text)
    is_about_writing = bool(_ABOUT_WRITING.search(text))
    if not opening and not is_about_writing and not _INQUIRES.search(text) and _IS_SENTENCE.search(text):
        return Demand("fact", text)
    topic = text[opening.end() if opening else 0 :].strip()
    is_quality = (is_about_writing and not opening) or _FORBIDS.search(text) or _CRAFT.intersection(content_words(text))
    return Demand("quality" if is_quality else "topic", topic)
