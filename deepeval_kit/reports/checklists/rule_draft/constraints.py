"""The period, region, format, audience and limits that a query sets."""

import re
from collections.abc import Iterator, Sequence

from deepeval_kit.reports.checklists.rule_draft.chinese import chinese_requests
from deepeval_kit.reports.checklists.rule_draft.cutting import Sentence
from deepeval_kit.reports.checklists.rule_draft.english_clauses import requests_in
from deepeval_kit.reports.checklists.rule_draft.part import Part, Role

Rule = tuple[Role, re.Pattern[str], str]

_PLACEHOLDER = r"\{\{\s*\w+\s*\}\}"
_MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)"
_YEAR = rf"(?:(?:{_MONTH}(?: \d\d?,)? |Q[1-4] |early |late |mid-|the end of )?(?:(?:1[5-9]|20)\d\ds?\b|{_PLACEHOLDER}))"
_COUNT = r"(?:\d[\d,]*(?: ?[-–] ?\d[\d,]*| to \d[\d,]*)?|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty)"
_PLACES = (
    "(?:(?:North|South|Latin|Central|East|West|Southeast|Eastern|Western|Northern|Southern|[Ss]ub-Saharan) )?"
    "(?:America|Europe|Asia(?:-Pacific)?|Africa|Korea)|the (?:US|USA|UK|EU|UAE|United States|United Kingdom"
    r"|European Union|Middle East|Netherlands|Philippines|Nordics|Caribbean|Arctic)|the U\.[SK]\.|China|Japan|India"
    "|Germany|France|Italy|Spain|Portugal|Poland|Sweden|Norway|Denmark|Finland|Ireland|Switzerland|Austria|Belgium"
    "|Greece|Turkey|Russia|Ukraine|Britain|England|Scotland|Wales|Canada|Mexico|Brazil|Argentina|Chile|Colombia|Peru"
    "|Australia|New Zealand|Indonesia|Vietnam|Thailand|Malaysia|Singapore|Taiwan|Hong Kong|Pakistan|Bangladesh|Israel"
    "|Iran|Saudi Arabia|Egypt|Nigeria|Kenya|Ghana|Ethiopia|Morocco|California|Texas|Florida|New York|London"
)
_READERS = (
    r"(?:audience|readers?|readership|beginners?|lay ?(?:person|people)|non-(?:specialist|expert)s?|novices?"
    r"|policy ?makers|decision.makers|executives|undergraduates)"
)
_AFTER_PERSON = "and|who|that|with|on|about|covering|comparing|[a-z]+ing (?:on|in|at|with|for|an?|the|to)"
_PERSON = rf"[^,.;:?!()]{{3,70}}?(?=[,.;:?!(]| (?:{_AFTER_PERSON})\b|$)"
_DOCUMENT = r"(?:report|brief(?:ing)?|memo|summary|overview|guide|review|primer|explainer|it|this|answer)"
_ENGLISH: tuple[Rule, ...] = (
    (
        "period",
        re.compile(
            rf"\b(?:(?:between {_YEAR} and|from {_YEAR} ?(?:to|through|until|[-–])) ?(?:{_YEAR}|the present|today|now)"
            rf"|(?:since|until|up to|through|before|after) {_YEAR}|from {_YEAR} onwards?"
            r"|(?:over|in|for|during|within|from) the (?:past|last|next|coming) "
            rf"(?:{_COUNT} )?(?:year|month|decade)s?)",
            re.I,
        ),
        "Does the report cover the period {}?",
    ),
    ("period", re.compile(rf"{_YEAR} ?(?:[-–]|to) ?{_YEAR}"), "Does the report cover the period {}?"),
    ("period", re.compile(rf"\b(?:as of|in|for|by|during) {_YEAR}", re.I), "Does the report address the situation {}?"),
    (
        "region",
        re.compile(rf"\b(?:[Ii]n|[Aa]cross|within|for) ({_PLACES})(?![\w'’-]|,? (?:and |or )?(?:the )?[A-Z])"),
        "Is the report specific to {}?",
    ),
    (
        "region",
        re.compile(r"\bthe (?:US|U\.S\.|UK|EU|[A-Z][a-z]+(?:an|ese)|British|French|Spanish) market\b"),
        "Is the report specific to {}?",
    ),
    (
        "format",
        re.compile(
            r"\b(?:as|in|into|with|using|include|provide) (?:the form of )?((?:an?|one) (?:[\w-]+ ){0,2}?"
            r"(?:table|chart|timeline|diagram|mind map|matrix|checklist|executive summary|bibliography)|bullet points"
            r"|tables)\b(?! of contents)",
            re.I,
        ),
        "Does the report include {}?",
    ),
    (
        "format",
        re.compile(
            rf"\b(?:under|at most|at least|no more than|fewer than|less than|about|around|within) {_COUNT} "
            r"(?:words|pages)\b",
            re.I,
        ),
        "Is the report's length {}?",
    ),
    (
        "audience",
        re.compile(
            rf"\b(?:(?:written|write|intended|pitched|aimed)(?: it| this)? (?:for|at)|(?:audience|readers?) (?:is|are)"
            rf"|(?<!the ){_DOCUMENT} (?:is )?for(?= (?:an?|my|our) )|[Aa]udience:) ({_PERSON})",
            re.I,
        ),
        "Is the report written for {}?",
    ),
    (
        "audience",
        re.compile(rf"\b(?:for|to) ((?:an? )?(?:[\w-]+ ){{0,2}}{_READERS}(?:(?<=novice) \w+)?)\b"),
        "Is the report written for {}?",
    ),
    (
        "limit",
        re.compile(
            r"\bbudget (?:of|is) ((?:about |around |under |up to )?[$€£¥]?\d(?:[\d,.]*\d)?k?(?: [A-Z]{3}| euros)?)"
        ),
        "Does the report keep to the budget of {}?",
    ),
)
_SETS_SCOPE = re.compile(r"\b(?:scope|period|time ?frame|region|focus)\b|范围|时间段|限于|聚焦", re.I)
_SELF_DESCRIPTION = re.compile(rf"^(?:As|I am|I['’]m|We are|We['’]re) (an? (?!result|first step|bit|little){_PERSON})")

_HAN_YEAR = rf"(?:(?:(?:19|20)\d\d|{_PLACEHOLDER}) ?年?(?:\d\d?月)?)"
_HAN_COUNT = r"[\d一二两三四五六七八九十]+(?:[-~到至][\d一二两三四五六七八九十]+)?"
_CHINESE: tuple[Rule, ...] = (
    (
        "period",
        re.compile(
            rf"{_HAN_YEAR} ?(?:[-–—~至到] ?{_HAN_YEAR}|至今|以来|以后)"
            rf"|(?:最?近|过去|过往|未来|今后) ?{_HAN_COUNT} ?个?[年月]"
        ),
        "报告是否覆盖了{}这一时间范围？",
    ),
    ("period", re.compile(rf"(?:截至|截止到?)? ?{_HAN_YEAR}(?<=[年月}}])"), "报告是否针对{}的情况？"),
    (
        "region",
        re.compile(
            r"(?<![、和与及])(?:中国|我国|国内(?!外)|美国|日本|欧洲|欧盟|德国|英国|印度|韩国|东南亚|非洲)(?![、和与及])"
        ),
        "报告是否针对{}的情况？",
    ),
    (
        "format",
        re.compile("(?:用|以|成|附上?|一[张个份])(?:对比)?(表格|思维导图|图表|时间线|时间轴|流程图)"),
        "报告是否使用了{}？",
    ),
    (
        "format",
        re.compile(r"(?:不超过|不少于|至少|约)[\d一二两三四五千万]+字|[\d一二两三四五千万]+字(?:以内|以上|左右)"),
        "报告的篇幅是否符合“{}”的要求？",
    ),
    (
        "audience",
        re.compile(
            "(?:读者是|受众是|读者为|写给|报告面向|我是一[名位个]|作为一[名位])([^，。；,？的]{2,20})"
            "(?=[，。；,]|的[报文简]|$)"
        ),
        "报告是否适合{}阅读？",
    ),
    (
        "limit",
        re.compile(r"预算(?:为|是|在)?(约?[\d.一二两三四五六七八九十]+[千万]?元?(?:以内|左右)?)"),
        "报告是否符合{}的预算？",
    ),
)


def english_constraints(sentences: Sequence[Sentence]) -> Iterator[Part]:
    """A date or a place in a sentence of background sets no constraint."""
    asking = [sentence for sentence in sentences if sentence.listed or requests_in(sentence)] or sentences
    has_audience = False
    for sentence in sentences:
        for part in _found(sentence.text, _ENGLISH):
            has_audience |= part.role == "audience"
            if sentence in asking or _holds_anywhere(part, sentence):
                yield part
    for sentence in () if has_audience else sentences:
        if person := _SELF_DESCRIPTION.match(sentence.text):
            yield Part("asker", f"Is the report written for {person[1]}?", person[1])


def chinese_constraints(sentences: Sequence[Sentence]) -> Iterator[Part]:
    for sentence in sentences:
        asks = sentence.listed or len(sentences) == 1 or chinese_requests(sentence)
        yield from (part for part in _found(sentence.text, _CHINESE) if asks or _holds_anywhere(part, sentence))


def _holds_anywhere(part: Part, sentence: Sentence) -> bool:
    return part.role not in ("period", "region") or bool(_SETS_SCOPE.search(sentence.text))


def _found(text: str, rules: Sequence[Rule]) -> Iterator[Part]:
    """Where two rules match the same words, the earlier wins."""
    taken: set[int] = set()
    for role, pattern, wording in rules:
        for match in pattern.finditer(text):
            if taken.isdisjoint(range(*match.span())):
                taken.update(range(*match.span()))
                words = match[match.lastindex or 0].strip()
                shown = words[0].lower() + words[1:] if role == "period" and not re.match(_YEAR, words) else words
                yield Part(role, wording.format(re.sub(r"^(?:my|our) ", "the user's ", shown)), words)
