"""Find the lists inside a Chinese request."""

import re
from dataclasses import dataclass

from deepeval_kit.reports.checklists.rule_draft.cutting import cut, masked, trimmed

_ATTACHED = re.compile(r"包括但不限于|(?<!不)包括|涵盖|例如|比如|[:：]")
_BRACKET = re.compile(r"[(（](?P<examples>例如|比如|如(?!何))?(?:包括但不限于|包括)?[:：]?(?P<list>[^()（）]+)[)）]")
_ENTRY = re.compile("[、，,;；]|以及")
_AND = re.compile("(?<=..)(?<![共饱参涉普])(?:和|与|及(?!其))(?=..)")
_ET_CETERA = re.compile(
    "(?<![平高中初同均的])等(?![级于效离]).*|(?:这?[几两三四五六多]个|的)?(?:方面|维度|角度|层面).*"
)
_BEFORE_FIRST = re.compile("的|在|从|对于?|关于|结合|基于|根据|围绕|按照?|^其(?!他)")
_AFTER_LAST = re.compile("的|(?<=..)(?:在|对|之间|[这两三四五][个种家国大款]|如何|是|有哪|中哪|哪)")
_LONGEST_PAIR = 14


@dataclass(frozen=True)
class Listed:
    members: tuple[str, ...]
    are_examples: bool = False


def detach_lists(text: str) -> tuple[str, list[Listed]]:
    """The clause without the lists that brackets, a colon or words like 包括 attach to it, and those lists."""
    lists = []
    for bracket in _BRACKET.finditer(text):
        inside = bracket["list"]
        members = entries(inside.replace("/", "、") if inside.count("/") > 1 and "、" not in inside else inside)
        if len(members) > 1:
            lists.append(Listed(members, bool(bracket["examples"])))
            text = text.replace(bracket[0], "", 1)
    marker = _ATTACHED.search(masked(text))
    if marker and len(members := entries(text[marker.end() :])) > 1:
        return trimmed(text[: marker.start()]), [Listed(members, "如" in marker[0]), *lists]
    return text, lists


def find_series(text: str) -> tuple[str, tuple[str, ...], str] | None:
    """What precedes a list inside a clause, its members, and what follows it."""
    first, *middle = cut(text, re.compile("、")) or [""]
    if not middle:
        return None
    start = max((edge.end() for edge in _BEFORE_FIRST.finditer(masked(first))), default=0)
    tail = middle.pop()
    end = _ET_CETERA.search(masked(tail))
    if not end and not any("的" in member for member in middle):
        end = _AFTER_LAST.search(masked(tail))
    last = tail[: end.start()] if end else tail
    members = tuple(filter(None, (first[start:], *middle, *entries(last))))
    after = re.sub("^等?(?:这?[几两三四五六多]个)?(?:方面|维度)?$", "", tail[len(last) :])
    return (first[:start], members, after) if len(members) > 1 else None


def entries(text: str) -> tuple[str, ...]:
    """The entries of a text that is a list from its first character."""
    found = cut(text, _ENTRY)
    if found:
        last = found.pop()
        last = last[: len(_ET_CETERA.sub("", masked(last)))]
        found += cut(last, _AND) if len(masked(last)) <= _LONGEST_PAIR else [last]
    return tuple(
        filter(
            None, (re.sub("^(?:及|和(?![平谐])|还有|或者?|[例比]?如(?![何果]))", "", trimmed(entry)) for entry in found)
        )
    )
