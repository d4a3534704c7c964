"""Word the requests and lists of a Chinese query as yes/no items."""

import re
from collections.abc import Iterator, Sequence

from deepeval_kit.reports.checklists.rule_draft.chinese_lists import Listed, detach_lists, entries, find_series
from deepeval_kit.reports.checklists.rule_draft.cutting import Sentence, cut, masked, trimmed
from deepeval_kit.reports.checklists.rule_draft.part import Part

_GATHERS = "收集|搜集|整理|整合|汇总|调研|调查|研究|查找|搜索|检索|了解|学习|知道|找出|找到|探寻|探索|看看|谈谈?|讲讲?"
_MAKES = "撰写|写|生成|制作|输出|做(?!法)|完成|形成|出具|给我|告诉我"
_TREATS = (
    "分析|比较|对比|评估|评价|总结|梳理|介绍|说明|解释|阐述|描述|探讨|讨论|论述|列出|列举|罗列|给出|提供|提出|预测|推荐"
    "|设计|制定|构建|建立|估算|测算|计算|量化|归纳|概述|综述|指出|判断|展望|规划|盘点|考察|剖析|探究|解读|标注|注明"
    "|附上|建模"
)
_VERB = f"(?:{_GATHERS}|{_MAKES}|{_TREATS})"
_LEAD = re.compile(
    r"(?:.?请问|.?请(?=[你为帮])你?|请|麻烦你?|你(?=[能可])|能否|能不能|可以|(?:帮|为|替)我们?"
    r"|给我(?=[提写做整分介推])|(?:现在)?我们?还?(?=[想需希])"
    r"|(?:比较|很)?想要?|希望你?|需要你?|并且?|同时|然后|最后|最终|首先|其次|此外|另外|以及|那么|或者|但是?|再就是|再"
    r"|还(?!是)|也|要求?"
    r"|在此基础上|必须|报告中?|尽可能|尽量|分别|更?进一步|重点|特别是?|着重|详细地?|深入|全面"
    r"|系统(?:性?地)?(?=[梳分总整介])|简要|简单"
    r"|横向|具体(?!做法)|综合(?=[分评比])|[:：\s*])*"
)
_LABEL = re.compile(r"[^:：，,]{1,14}[:：]")
_TOPIC_LABEL = re.compile("(?:研究|调研)?(?:选题|主题|题目|课题|(?<=[究研])问题)[:：]")
_TITLE = re.compile("[^，,]{4,40}(?:分析|对比|比较|预测|建议|综述|评估)")
_ORDINAL = re.compile("^[一二三四五六]是")
_COMMAND = re.compile(
    rf"(?:{_VERB}(?:[并和与及、](?={_VERB}))?)+(?:一?下|出|得出)?(?!表明|显示|发现|认为|人员|者|师|的|(?<=计算)机)"
)
_FRONTED = re.compile(
    rf"(?:用|以|从|按|对|将|把|结合|根据|基于|针对|围绕|通过).{{1,60}}?(?:{_TREATS}|告诉我|整理|呈现|展示)(?!的)"
)
_ASKS = re.compile(
    "如何|怎[么样]|什么|哪|是否|多[少大远久高长]|为何|能否|有没有|会不会|吗$|呢$|有何|谁|(?<![下这近十好])几[个种年]"
)
_INCLUDES = re.compile(r"(?:内容|其中|主要|应该?|需|至少)*(?:包括但不限于|包括|包含|涵盖|覆盖|涉及|关注|考虑)[:：]?")
_EXCLUDES = re.compile(
    "(?:但是?|请|注意)*(?:(?:不要|不需要|无需|不必|不用|勿|避免)(..)|不包括|不包含|不考虑|排除)(?=.)"
)
_CONTEXT = re.compile(r"在|当|对于|关于|针对|基于|根据|结合|从|随着|如果|假设|若|以|按|围绕|通过")
_ONLY_CONTEXT = re.compile(r"(?:基于|根据).{0,12}|在.*[下中时里](?:[(（].*[)）])?")
_COMMA = re.compile(rf"[，,](?!还是)|(?<=.{{6}})并(?={_VERB})")
_RELATES = re.compile("比较|对比|之间|区别|差异|异同|关系|哪|排[名序]")
_EMPTY = re.compile(
    r"(?:一[份个篇]|以下|如下|下列|这些|详[尽细]|完整|研究|分析|调研|报告|内容|问题|方面|维度|[的几个点])*"
)
_ASIDE = re.compile("我|谢|因为|所以|不|越|用于|以便|供|可以|可不|更|帮助|实现|从而")
_LONGEST_MEMBER = 24


def chinese_parts(sentences: Sequence[Sentence]) -> list[Part]:
    parts: list[Part] = []
    for sentence in sentences:
        found = chinese_requests(sentence)
        if not found and sentence.listed:
            found = list(_worded("报告是否涵盖了{}？", trimmed(cut(sentence.text, _COMMA)[0]), sentence.text))
        parts += found
    if sentences and not any(part.role == "request" for part in parts):
        parts[:0] = _worded("报告是否论述了“{}”？", trimmed(sentences[0].text), sentences[0].text)
    return parts


def chinese_requests(sentence: Sentence) -> list[Part]:
    """Empty for a sentence of background."""
    text = trimmed(sentence.text)
    if label := _TOPIC_LABEL.match(text):
        return list(_worded("报告是否论述了“{}”？", text[label.end() :], text))
    if re.fullmatch("（[^（）]+）", text):
        text = text[1:-1]
    found = [part for piece in cut(text, re.compile("[;；]|[:：](?=一是)")) for part in _requests(piece)]
    if not found and _TITLE.fullmatch(text):
        return list(_worded("报告是否给出了{}？", text, text))
    return found or (list(_question(text, text)) if sentence.is_question else [])


def _requests(sentence: str) -> Iterator[Part]:
    """Clauses before a request are its background. Short ones after it continue it as a list."""
    context, has_asked = "", False
    for clause in filter(None, map(trimmed, cut(sentence, _COMMA))):
        if not (body := _without_lead(clause)):
            continue
        command = _COMMAND.match(body)
        subject = body[command.end() :].lstrip(":： ") if command else body
        if excludes := _EXCLUDES.match(clause):
            yield Part("limit", f"报告是否避免了{excludes[1] or '涉及'}{clause[excludes.end() :]}？", clause)
        elif _ORDINAL.match(body):
            yield from _worded("报告是否涵盖了{}？", body[2:], clause)
        elif (includes := _INCLUDES.match(body)) and (has_asked or body != clause or body.startswith("考虑")):
            yield from _covered(Listed(entries(re.split("[:：]", body[includes.end() :])[-1])), clause)
        elif command and _ONLY_CONTEXT.fullmatch(subject):
            context = subject
            continue
        elif _ASKS.search(masked(subject)):
            yield from _question(f"{context}，{subject}" if context and not has_asked else subject, clause)
        elif command:
            yield from _command(command[0], subject, clause)
        elif _FRONTED.match(body):
            yield from _worded("报告是否{}？", body, clause)
        elif has_asked and not _CONTEXT.match(body):
            is_list = len(body) <= _LONGEST_MEMBER or "、" in body
            if re.search("[:：]", body) or (is_list and not _ASIDE.match(body)):
                yield from _covered(Listed(entries(re.split("[:：]", body)[-1])), clause)
        else:
            context = body if len(body) <= 40 and not body.startswith("我") else ""
            if re.match("从|结合|基于|根据|围绕|针对|按", context) and (series := find_series(context)):
                yield from _covered(Listed(series[1]), clause)
            continue
        has_asked, context = True, ""


def _without_lead(clause: str) -> str:
    """Without courtesies, connectives and a label such as 具体做法：."""
    body = _LEAD.sub("", clause, count=1)
    if label := _LABEL.match(body):
        rest = _LEAD.sub("", body[label.end() :], count=1)
        if _ASKS.search(rest) or (_COMMAND.match(rest) and not _COMMAND.match(body) and not _INCLUDES.match(body)):
            return rest
    return body


def _command(verbs: str, subject: str, clause: str) -> Iterator[Part]:
    treats = re.findall(_TREATS, verbs)
    verb = (
        "比较"
        if re.search("比较|对比", verbs)
        else treats[-1]
        if treats
        else "给出"
        if re.search(_MAKES, verbs)
        else "梳理"
    )
    return _worded(f"报告是否{verb}了{{}}？", subject, clause)


def _question(text: str, clause: str) -> Iterator[Part]:
    return _worded("报告是否回答了“{}”这一问题？", text.strip('"“”').rstrip("呢"), clause)


def _worded(wording: str, text: str, clause: str) -> Iterator[Part]:
    core, lists = detach_lists(text)
    series = find_series(core)
    # A list that ends a comparison names its respects. One inside it names the things compared, which stay together.
    if series and not _RELATES.search(core) and not (series[2] and _RELATES.search(wording)):
        before, members, after = series
        for member in members:
            item = wording.format(_impersonal(before + member + re.sub("^等(?=的)|^等.{0,4}(?=的)", "", after)))
            yield Part("request", item, member if member in clause else clause, clause)
    else:
        if not _EMPTY.fullmatch(core):
            yield Part("request", wording.format(_impersonal(core)), clause)
        lists += [Listed(series[1])] if series else []
    for listed in lists:
        yield from _covered(listed, clause)


def _covered(listed: Listed, clause: str) -> Iterator[Part]:
    for member in listed.members:
        if 1 < len(member) <= 2 * _LONGEST_MEMBER and not _EMPTY.fullmatch(member):
            text, quote = f"报告是否涵盖了{_impersonal(member)}？", member if member in clause else clause
            yield Part("example" if listed.are_examples else "member", text, quote, str(listed.members))


def _impersonal(text: str) -> str:
    return re.sub("(?<!自)我们?(?!国)", "用户", text.replace("告诉我", "说明"))
