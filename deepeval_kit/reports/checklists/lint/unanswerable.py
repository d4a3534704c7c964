"""Items that a judge cannot decide, yes or no, from the report alone."""

import re

from deepeval_kit.reports.checklists.lint.complaint import quoted
from deepeval_kit.reports.checklists.lint.phrasing import REPORT, Phrasing
from deepeval_kit.reports.checklists.rule_draft.cutting import masked

_OPEN = ("{} asks for more than yes or no.", "Put it so that the answer is yes or no.")
_TRUTH = (
    "{} needs knowledge from outside the report.",
    "State the expected fact in the item, or use citation_accuracy.",
)
_PROCESS = ("{} is about how the report was made, which it does not show.", "Ask for what the report should contain.")

_MAKER = r"(?:the |this )?(?:research |ai )?(?:agent|model|system|assistant|author|researcher|writer|ai|llm)"
_WORKS = (
    r"(?:search|brows|visit|consult|open|quer(?:y|i)|crawl|fetch|download|verif(?:y|i)|double.check|cross.check"
    r"|fact.check|check|retr(?:y|i)|iterat|interview|contact|call|finish|plann?|proofread|revis|look|click|invok)"
    r"(?:e|es|s|ed)?|read|reads|ran|runs?|spen[dt]s?|thought|think|took|tried"
)
_EVIDENCE = (
    r"(?:facts?|figures?|numbers?|data|statistics|claims?|information|statements?|dates?|prices?|citations?|sources?"
    r"|references?|quot\w+|values?|details?|content|everything|estimates?|forecasts?|predictions?|links?|urls?|papers?"
    rf"|studies|{REPORT})"
)
_TRUE = (
    r"(?:(?:factually|actually|really|still|all|fully|entirely|completely) )*"
    r"(?:accurate|correct|true|real|genuine|up.to.date|valid|authentic|error.free|right)"
)
_ENGLISH = (
    (
        _OPEN,
        r"^(?:(?:what|which|who|why|how|where|when)\b(?![^?]*, (?:does|is|are|do)\b)(?=.*\?$)|to what (?:extent|degree)"
        r"|how (?:well|good|clear\w*|thorough\w*|many)\b|(?:rate|score|grade) (?:the|how|its|this)\b|on a scale"
        r"|(?:describe|explain|assess|evaluate|comment on|summari[sz]e|list) "
        r"(?:how well|(?:\w+ ){0,3}(?:the|this) report)\b)",
    ),
    (
        _PROCESS,
        rf"^(?:(?:did|does|has) )?{_MAKER} (?:(?:should|must|has|had|first|also|not|\w+ly) )*(?:(?:{_WORKS})\b"
        r"|(?:use[sd]?|ma[dk]es?|perform(?:s|ed)?|conduct(?:s|ed)?) "
        r"(?:\S+ ){0,4}(?:search\w*|tools?|browser|calls|queries|tokens)\b)",
    ),
    (
        _PROCESS,
        r"^(?:searche[sd]|browse[sd]|visit(?:s|ed)|consulted|queried|crawl(?:s|ed)|double.check(?:s|ed)|spent|ran"
        r"|fact.checked|cross.checked|verified) (?!results?\b|\w+ (?:is|are)\b)"
        r"|\bbefore (?:writing|answering|drafting|responding|citing|being (?:cited|included|used))\b"
        r"|^(?:was|were) (?:\S+ ){1,7}(?:visited|searched|browsed|consulted|queried|crawled|double.checked"
        r"|fact.checked)\b"
        r"|\b(?:during|while doing) (?:its|the) (?:research|search)\b"
        rf"|^(?:(?:was|were|is) )?(?:the |this )?(?:{REPORT}|research|task|search) (?:(?:was|is) )?(?:\w+ly )?"
        r"(?:produced|generated|written|completed|finished|done|conducted|researched|carried out|delivered) "
        r"(?:(?:with)?in (?:\S+ ){1,3}(?:second|minute|hour)s?|using|after|quickly|efficiently|without (?:human|any))",
    ),
    (
        _TRUTH,
        rf"^(?:is|are|were|was) (?:\S+ ){{0,4}}?{_EVIDENCE}(?: \S+){{0,5}}? {_TRUE}(?: and [\w -]+)?\W*$"
        rf"|^(?:\S+ ){{0,4}}?{_EVIDENCE}(?: \S+){{0,5}}? (?:is|are|(?:must|should) be) {_TRUE}(?: and [\w -]+)?\W*$"
        r"|\bfactually (?:accurate|correct)\W*$|\b(?:no|not|free (?:of|from)|without|avoids?) (?:\w+ ){0,2}"
        r"(?:factual (?:errors?|mistakes?)|hallucinat\w+|fabricat\w+|made.up \w+|false \w+)"
        r"|\b(?:links?|urls?|(?:cited )?(?:sources?|papers?|references?|pages?))(?: \w+){0,3}? "
        r"(?:still |actually |really )?"
        r"(?:work|resolve|exist|load|(?:are )?(?:live|reachable|accessible))\W*$"
        r"|\b(?:match(?:es)?|agrees? with|consistent with) "
        r"(?:the )?(?:ground truth|reality|(?:reference|gold) (?:answer|report)"
        r"|(?:\S+ )?(?:real|actual|true) \w+)|\breflects? (?:reality|the (?:true|actual|real) state)|\bthan "
        r"(?:the )?(?:other|competing|previous) (?:reports|responses|systems|agents)"
        r"|\b(?:come|comes|turns? out(?: to be)?|proves?(?: to be)?) (?:true|correct|right|accurate)\b"
        r"|^(?:will|would) (?:the )?(?:user|reader|client|recommend\w+|forecast|prediction|plan)\b"
        r"|^(?:will|would) (?:\S+ ){1,3}(?:agree|approve|be satisfied|be convinced)\b",
    ),
)
_CHINESE = (
    (
        _OPEN,
        r"^(?!.*(?:是否|有没有|有无|能否|吗)).*?(如何|怎么?样|什么|哪些|多少|多大程度)(?=.*\?$)"
        r"|^请?(?:给|为|对).{0,12}(?:打分|评分)",
    ),
    (
        _PROCESS,
        r"^该?(?:智能体|模型|系统|作者|代理|助手|[Aa]gent ?|AI ?)"
        r"(?:是否|有没有)?(?:在.{1,10})?(?:先|曾|已|实际|认真|进行了?.{0,4}|使用了)?"
        r"(?:搜索|检索|浏览|访问|查阅|阅读|调用|核实|核对|验证)|(?:撰写|写作|回答|动笔)(?:报告)?之?前"
        r"|在.{1,5}(?:分钟|小时)内(?:完成|生成)",
    ),
    (
        _TRUTH,
        r"(?:数据|数字|信息|事实|内容|引用|来源|文献|说法|价格|预测)"
        r"(?:是否|都|均|全部|是)*(?:真实|准确|正确|属实|无误|最新)+(?:可靠|存在|有效|的)?\W*$"
        r"|(?:没有|不存在|无|不含)(?:任何)?(?:事实性?错误|幻觉|编造|捏造)"
        r"|链接(?:是否|都|均|仍然?)*(?:有效|可以?访问|能打开)|与(?:实际|事实|标准答案).{0,4}(?:相符|一致)",
    ),
)
_RULES = {
    "english": [(fault, re.compile(pattern, re.I)) for fault, pattern in _ENGLISH],
    "chinese": [(fault, re.compile(pattern)) for fault, pattern in _CHINESE],
}
_TOPIC = re.compile(r"\b(?:that|how|why|whether|which|what|when|for|of|to)\b")
_GIVES_THE_ANSWER = re.compile(r"\b(?:that|as|is|are|was|how|why|between)\b|[\d(:\"]|(?<= )[A-Z]")


def why_unanswerable(item: Phrasing) -> tuple[str, str] | None:
    """The message and its remedy."""
    hidden = masked(item.text)
    for (message, remedy), pattern in _RULES.get(item.language, ()):
        if (match := pattern.search(hidden)) and not _is_the_topic(item, match):
            return message.format(quoted(item.text[slice(*match.span(match.lastindex or 0))].strip(" .?。"))), remedy
    claims_truth = re.search(r"(?:correct|accurate)ly", item.manner) or re.match(
        r"(?:the )?(?:correct|accurate|true|right) ", item.subject
    )
    names_a_fact = item.verb.startswith(("identif", "name", "state", "give", "report", "list", "provide", "cite"))
    if names_a_fact and claims_truth and not _GIVES_THE_ANSWER.search(f" {item.subject}"):
        return _TRUTH[0].format(quoted(claims_truth[0].strip())), _TRUTH[1]
    return None


def _is_the_topic(item: Phrasing, match: re.Match[str]) -> bool:
    """In "Explains how retrieval avoids hallucinations" the words are what the report should talk about."""
    if not item.verb:
        return False
    if item.language == "chinese":
        return bool(match.start()) and not item.subject.startswith("的")
    subject_start = item.text.rfind(item.subject)
    if not match.start():
        return bool(re.search(r"\b(?:that|whether|how|why|which)\b", match[0])) and not match[0].lower().endswith(
            "report"
        )
    return bool(_TOPIC.search(item.text[subject_start : match.start()]))
