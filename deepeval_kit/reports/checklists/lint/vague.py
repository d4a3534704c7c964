"""Items that name nothing to look for, or leave the pass mark to the judge's taste."""

import re

from deepeval_kit.core.text.words import content_words
from deepeval_kit.reports.checklists.lint.complaint import quoted
from deepeval_kit.reports.checklists.lint.phrasing import HAN_VERBS, Phrasing
from deepeval_kit.reports.checklists.rule_draft.cutting import masked

_GRADES = (
    "good|great|nice|decent|solid|excellent|adequate|sufficient|appropriate|proper|satisfactory|reasonable|suitable"
    "|high.quality|insightful|useful|helpful|meaningful|interesting|thoughtful|compelling|convincing|valuable|sensible"
    "|acceptable|strong|thorough|impressive|engaging|rich|nuanced"
)
_TREATMENT = (
    "overview|analysis|discussion|job|depth|detail|coverage|understanding|insights?|treatment|explanation|information"
    "|summary|account|picture|sense|context|background|attention|amount|level|grasp|description|advice|answer|number"
)
GENERIC_WORDS = frozenset(
    content_words(
        f"""{_GRADES} {_TREATMENT} report response article text writing written write content topic subject question
        query user reader key main major important relevant various different several many all necessary essential
        aspect factor issue point thing area matter element consideration theme angle dimension idea stuff material
        everything anything something overall general generally well clear clearly comprehensive complete detailed deep
        deeply enough quality informative professional easy read follow understand make feel seem look like really
        address cover discuss provide give include offer show demonstrate explain mention talk touch go get handle
        deal consider present contain meet satisfy expectation need needed expected right etc wide broad range
        variety lot plenty significant pertinent appropriately effectively fully high standard justice value add
        deliver come across polished big properly adequately sufficiently related applicable task ask asked bit fair
        few flow sound robust rigorous coherent logical organised structured readable explore analyse ground basic
        perspective viewpoint complexity nuance want care"""
    )
)
_UNMEASURED = re.compile(
    r"\b(?:adequately|sufficiently|appropriately|properly|satisfactorily|thoroughly|reasonably well|convincingly)\b"
    rf"|\b(?:{_GRADES}|enough)(?:,? (?:and )?\w+)?? (?:{_TREATMENT})\b"
    r"|\b(?:deep|detailed|thorough|good|clear|well|long|broad) enough\b|\b(?:as|where|when) (?:appropriate|needed)$"
    r"|(?<! as) well$|\b(?:etc|and so on|and more|among other things)$",
    re.I,
)
_GRADED = re.compile(rf"\b(?:is|are|seems?|feels?)\b.*?\b((?:{_GRADES}|comprehensive|well.\w+))$", re.I)
_SUBORDINATE = re.compile(r"\b(?:that|how|why|which|whether|what|who|when|if|because)\b", re.I)
_MEASURE = re.compile(
    r"\b(?:at least|at most|such as|including|namely|for example|e\.g|i\.e|by \w+ing)\b|[(:]|(?<![\w-])\d{1,3}\b(?!-)",
    re.I,
)
_HAN_GRADES = (
    "充分|足够|适当|恰当|合理|良好|较好|很好|优秀|出色|到位|透彻|高质量|有价值|有见地|有深度|有用|令人满意|有说服力"
)
_HAN_GENERIC = re.compile(
    rf"{_HAN_GRADES}|{HAN_VERBS}|报告|文章|内容|整体|总体|质量|全面|深入|深度|详细|详[实尽]|丰富|清晰|清楚|完整|专业"
    r"|相关|重要"
    r"|主要|关键|各个?|方面|因素|问题|主题|话题|信息|要点|见解|洞察|一些|所有|必要|是否|进行|具有|用户|读者|需求|满足"
    r"|帮助"
    r"|考虑|写得|易懂|多[个种]|角度|[的了得地和与且而对很较够好高有是该等也都]|\W"
)
_HAN_UNMEASURED = re.compile(
    rf"(?:{_HAN_GRADES}|深入|全面)$|(?:充分|足够|适当|恰当|很好|较好)[地的]?(?:{HAN_VERBS}|深入|详细|考虑)|等等$"
)
_NOTHING_NAMED = "It names nothing in particular to look for."


def why_vague(item: Phrasing) -> str | None:
    text = item.text.rstrip(" .?!。")
    if item.language == "chinese":
        if not _HAN_GENERIC.sub("", text):
            return _NOTHING_NAMED
        grade = None if re.search(r"至少|例如|包括|指出|[(:“]", text) else _HAN_UNMEASURED.search(text)
        return _left_to_taste(grade[0]) if grade else None
    if item.language != "english":
        return None
    if _SUBORDINATE.match(item.subject) and item.verb:
        return None
    if not re.search(r"\d|\{\{|\b[A-Z]\b(?<!^A)", text) and GENERIC_WORDS.issuperset(content_words(item.subject)):
        asks_for_a_part = re.fullmatch(r"an? (?:summary|overview|analysis|explanation|answer|range)", item.subject)
        return None if asks_for_a_part else _NOTHING_NAMED
    if _MEASURE.search(text):
        return None
    # In "Explains why good coverage matters" the grade is the topic, and no demand on the report.
    demand = _SUBORDINATE.split(masked(text))[0].strip()
    if grade := _UNMEASURED.search(demand):
        return _left_to_taste(grade[0].strip())
    is_about_report = re.match(
        rf"is\b|are\b|(?:the |its )?(?:\w+ )?(?:{_TREATMENT}|report|section|conclusion|recommendation|argument"
        r"|reasoning|comparison|evidence)",
        text,
        re.I,
    )
    grade = _GRADED.search(demand) if is_about_report and not item.verb else None
    return _left_to_taste(grade[1]) if grade else None


def _left_to_taste(words: str) -> str:
    return f"{quoted(words)} leaves the pass mark to the judge's taste."
