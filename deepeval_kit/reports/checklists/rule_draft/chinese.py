"""Word the requests and lists of a Chinese query as yes/no items."""

import re
from collections.abc import Iterator, Sequence

from deepeval_kit.reports.checklists.rule_draft.cutting import Sentence, cut, masked, trimmed
from deepeval_kit.reports.checklists.rule_draft.part import Part

_GATHERS = "收集|搜集|整理|汇总|调研|调查|研究|查找|搜索|检索|了解|知道|找出|找到|看看"
_MAKES = "撰写|写|生成|制作|输出|做|完成|形成|出具|给我|告诉我"
_TREATS = (
    "分析|比较|对比|评估|评价|总结|梳理|介绍|说明|解释|阐述|描述|探讨|讨论|论述|列出|列举|罗列|给出|提供|提出|预测|推荐"
    "|设计|制定|构建|建立|估算|测算|计算|量化|归纳|概述|综述|指出|判断|展望|规划|盘点|考察|剖析|探究|解读|标注|注明|附上"
)
_VERB = f"(?:{_GATHERS}|{_MAKES}|{_TREATS})"
_LEAD = re.compile(
    r"(?:请问|请你?|麻烦你?|能否|能不能|可以|(?:帮|为|替)我们?|给我(?=[提写做整分介推])|我们?(?:想要?|需要|希望)你?|希望你?"
    r"|并且?|同时|然后|最后|最终|首先|其次|此外|另外|以及|那么|再|还|也|需要|要求?|报告中?|尽可能|尽量|分别|进一步|重点|特别"
    r"|着重|详细地?|深入|全面|系统(?:性?地)?(?=[梳分总整介])|简要|简单|横向|具体|综合(?=[分评比])|[:：\s*])*"
)
_COMMAND = re.compile(
    rf"(?:{_VERB}(?:[并和与及、](?={_VERB}))?)+(?:一?下|出|得出)?(?!表明|显示|发现|认为|人员|者|师|的)"
)
_FRONTED = re.compile(rf"(?:用|以|从|按|对|将|把|结合|根据|基于|针对|围绕|通过).{{1,60}}?{_VERB}")
_ASKS = re.compile("如何|怎[么样]|什么|哪|是否|多[少大远久高长]|为何|能否|有没有|会不会|吗$|呢$|有何|谁|几[个种年]")
_INCLUDES = re.compile(
    r"(?:内容|其中|主要|应该?|需|必须|至少)*(?:包括但不限于|包括|包含|涵盖|覆盖|涉及|关注|考虑)[:：]?"
)
_ATTACHED = re.compile(r"包括但不限于|包括|涵盖|例如|比如|[:：]")
_BRACKET = re.compile(r"[(（](?P<examples>例如|比如|如)?(?:包括但不限于|包括)?[:：]?(?P<list>[^()（）]+)[)）]")
_CONTEXT = re.compile(r"在|当|对于|关于|针对|基于|根据|结合|从|随着|如果|假设|若|以|按|围绕|通过")
_COMMA = re.compile(rf"[，,]|(?<=.{{6}})并(?={_VERB})")
_ENTRY = re.compile("[、，,;；]|以及")
_AND = re.compile("(?<=..)(?<![共饱参涉普])(?:和|与|及)(?=..)")
_ET_CETERA = re.compile("(?<![平高中初同均])等(?![级于效离]).*|(?:[这几两三四五六多]+个?|的)?(?:方面|维度|角度|层面).*")
_EMPTY = re.compile(r"(?:一[份个篇]|以下|如下|下列|详[尽细]|完整|研究|分析|调研|报告|内容|问题|方面|[的几个点])*")
_LONGEST_MEMBER = 24


def chinese_parts(sentences: Sequence[Sentence]) -> list[Part]:
    parts: list[Part] = []
    for sentence in sentences:
        found = [part for piece in cut(sentence.text, re.compile("[;；]")) for part in _requests(piece)]
        text = trimmed(sentence.text)
        if not found and sentence.is_question:
            found = [_question(text, text)]
        elif not found and sentence.listed:
            found = [Part("member", f"报告是否涵盖了{_without_lists(text)}？", text), *_members(text)]
        parts += found
    if sentences and not any(part.role == "request" for part in parts):
        text = trimmed(sentences[0].text)
        parts[:0] = [Part("request", f"报告是否论述了“{_without_lists(text)}”？", text), *_members(text)]
    return parts


def _requests(sentence: str) -> Iterator[Part]:
    """Clauses before a request are its background. Short ones after it continue it as a list."""
    context, has_asked, is_listing = "", False, False
    for clause in filter(None, map(trimmed, cut(sentence, _COMMA))):
        lead = _LEAD.match(clause)
        body = clause[lead.end() if lead else 0 :]
        if not body:
            continue
        if includes := _INCLUDES.match(body) if has_asked or body != clause else None:
            has_asked = is_listing = True
            yield from _covered(_entries(body[includes.end() :]), sentence)
            continue
        if (command := _COMMAND.match(body)) and (len(body) > command.end() or not context):
            yield from _command(command[0], body[command.end() :], clause)
        elif _ASKS.search(masked(body)):
            yield _question(f"{context}，{body}" if context and not has_asked else body, clause)
        elif _FRONTED.match(body) and (body != clause or has_asked or sentence.rstrip("。").endswith(clause)):
            yield Part("request", f"报告是否{_impersonal(_without_lists(body))}？", clause)
        elif has_asked and not _CONTEXT.match(body) and (is_listing or len(body) <= _LONGEST_MEMBER):
            if not re.match("我|谢|因为|但|所以|不|越|用于|以便|供", body):
                yield from _covered(_entries(body), sentence)
            continue
        else:
            context = body if len(body) <= 40 and not body.startswith("我") else ""
            if context and re.match("从|结合|基于|根据|围绕|针对|按", context):
                yield from _members(context)
            continue
        yield from _members(body[command.end() :] if command else body)
        has_asked, is_listing, context = True, bool(_ATTACHED.search(masked(body))), ""


def _command(verb: str, subject: str, clause: str) -> Iterator[Part]:
    subject = _impersonal(_without_lists(subject))
    if _EMPTY.fullmatch(subject):
        return
    treats = re.findall(_TREATS, verb)
    verb = treats[-1] if treats else "给出" if re.search(_MAKES, verb) else "梳理"
    yield Part("request", f"报告是否{verb}了{subject}？", clause)


def _question(text: str, quote: str) -> Part:
    return Part("request", f"报告是否回答了“{_without_lists(text)}”这一问题？", quote)


def _members(text: str) -> Iterator[Part]:
    for bracket in _BRACKET.finditer(text):
        entries = _entries(bracket["list"].replace("/", "、") if "、" not in bracket["list"] else bracket["list"])
        if len(entries) > 1:
            yield from _covered(entries, bracket[0], are_examples=bool(bracket["examples"]))
    hidden = masked(text)
    if marker := _ATTACHED.search(hidden):
        yield from _covered(_entries(text[marker.end() :]), text, are_examples="如" in marker[0])
    elif "、" in hidden:
        yield from _covered(_series(text), text)


def _series(text: str) -> list[str]:
    """The members of a list inside a clause, whose first and last run into the words around them."""
    first, *others = cut(text, re.compile("、"))
    if not others:
        return []
    first = re.split("的|在|从|对于?|关于|结合|基于|根据|围绕|按照?|包括", first)[-1]
    last = _entries(others.pop())[:2]
    if last and not any("的" in other for other in others):
        last = [
            re.split("的|(?<=..)(?:在|对|之间|[这两三四五][个种家国大款]|如何|是|有哪|中哪|哪)", name)[0]
            for name in last
        ]
    return [first, *others, *last]


def _entries(text: str) -> list[str]:
    entries = cut(text, _ENTRY)
    if entries:
        last = entries.pop()
        last = last[: len(_ET_CETERA.sub("", masked(last)))]
        entries += cut(last, _AND) if len(masked(last)) <= _LONGEST_MEMBER else [last]
    return [trimmed(entry) for entry in entries]


def _covered(entries: Sequence[str], group: str, are_examples: bool = False) -> Iterator[Part]:
    for entry in entries:
        if 1 < len(entry) <= 2 * _LONGEST_MEMBER and not _EMPTY.fullmatch(entry):
            yield Part("example" if are_examples else "member", f"报告是否涵盖了{_impersonal(entry)}？", entry, group)


def _without_lists(text: str) -> str:
    text = _BRACKET.sub(lambda bracket: "" if len(_entries(bracket["list"])) > 1 else bracket[0], text)
    marker = _ATTACHED.search(masked(text))
    return trimmed(text[: marker.start()] if marker and marker.start() > 1 and "、" in text[marker.end() :] else text)


def _impersonal(text: str) -> str:
    return re.sub("我们?(?!国)", "用户", text.replace("告诉我", "说明"))
