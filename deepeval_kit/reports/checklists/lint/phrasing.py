"""An item taken apart: "Does the report clearly | explain | why prices rose?"."""

import re
from dataclasses import dataclass

from deepeval_kit.core.text.folding import fold
from deepeval_kit.reports.checklists.rule_draft.language import Language, language_of

REPORT = r"(?:report|response|answer|article|text|analysis|author|output|essay|review|brief|memo|writing)"
# Verbs that only an author does. In "Explains how X works and lists Y" the second cannot belong to X.
AUTHOR_VERBS = (
    "explain|discuss|describe|recommend|mention|list|name|cite|state|note|say|summari[sz]e|conclude|advise|warn"
    "|outline|acknowledge|point(?:s)? out|flag|contrast|tabulate|quote|critique"
)
VERBS = (
    f"{AUTHOR_VERBS}|give|provide|include|identif(?:y|ie)|compare|analy[sz]e|evaluate|assess|address|cover|present"
    "|propose|suggest|estimate|rank|define|examine|explore|detail|highlight|show|report|specif(?:y|ie)|offer|forecast"
    "|predict|quantif(?:y|ie)|calculate|justif(?:y|ie)|distinguish|consider|use|contain|trace|review|indicate|weigh"
    "|clarif(?:y|ie)|demonstrate|illustrate|end|close|open|add|project|supply|supplie|break(?:s)? down|set(?:s)? out"
    "|lay(?:s)? out|tell|talk(?:s)? about|touch(?:es)? on|investigate|answer|map|chart|pick|draw|sketch|link|argue"
    "|profile|refer(?:s)? to|reference|characteri[sz]e|categori[sz]e|classif(?:y|ie)|elaborate|emphasi[sz]e|document"
)
_ENGLISH = re.compile(
    rf"(?:(?:check|verif(?:y|ie)|evaluate|assess|ensure)e?s? (?:whether|that|if) (?=the {REPORT}))?"
    rf"(?:(?:does|did|do) )?(?:(?:the |this )?{REPORT} (?!of\b|the\b|an?\b)|it )?(?:(?:should|must|also|not only) )*"
    rf"(?P<manner>(?:\w+ly (?:and )?)*)(?P<verb>(?:{VERBS})(?:e?s)?\b(?! (?:is|are|was|were|of)\b))?:? ?",
    re.I,
)
HAN_VERBS = (
    "分析|比较|对比|评估|总结|梳理|介绍|说明|解释|阐述|描述|探讨|讨论|论述|列出|列举|给出|提供|提出|预测|推荐|指出|提到"
    "|提及|涵盖|覆盖|包含|估算|计算|附上|标注|注明|引用|回答|写明"
)
_CHINESE = re.compile(
    r"(?:[本该]?(?:报告|文章|回答(?!了)|答案)中?)?(?:是否|有没有|有无|应该?|需要?|必须)?"
    rf"(?P<manner>(?:明确|清楚|清晰|正确|准确|详细|具体|充分|深入|全面)*)地?(?P<verb>{HAN_VERBS})?了?"
)
_LONGEST = 2_000


@dataclass(frozen=True)
class Phrasing:
    """`verb` is empty in a bare statement or topic. `subject` is what follows it, without the closing mark."""

    text: str
    language: Language
    manner: str
    verb: str
    subject: str


def read_phrasing(item: str, query_language: Language) -> Phrasing:
    text = " ".join(fold(item[:_LONGEST]).replace("*", "").split())
    language = language_of(text)
    english = _ENGLISH.match(text)
    opens_in_english = bool(english and english["verb"]) and text.isascii()
    # Terse items have few function words to tell their language by, so the query has a say.
    if language == "other" and query_language == "english" and opens_in_english:
        language = "english"
    if language == "english" and query_language == "other" and not (opens_in_english or " the " in text.lower()):
        language = "other"
    opening = english if language == "english" else _CHINESE.match(text) if language == "chinese" else None
    if not opening:
        return Phrasing(text, language, "", "", text)
    subject = text[opening.end() :].rstrip(" .?!。")
    return Phrasing(text, language, opening["manner"].strip().lower(), (opening["verb"] or "").lower(), subject)
