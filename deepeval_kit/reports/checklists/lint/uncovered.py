"""Parts of the query that no item mentions."""

import re
from collections import Counter
from collections.abc import Iterator

from deepeval_kit.core.task import Task
from deepeval_kit.core.text.words import is_han
from deepeval_kit.reports.checklists.lint.meaning import terms
from deepeval_kit.reports.checklists.lint.phrasing import HAN_VERBS, VERBS
from deepeval_kit.reports.checklists.lint.vague import GENERIC_WORDS
from deepeval_kit.reports.checklists.rule_draft.draft import query_parts
from deepeval_kit.reports.checklists.rule_draft.part import Part

# Items answer these without using them: an item names a tax saving, and never calls it an advantage.
_UNTELLING = GENERIC_WORDS | frozenset(
    terms(
        f"""{VERBS.replace("recommend", "").replace("(?:", " ")} please research find help want know current recent new
        possible potential specific exist future best one way identify specify think based according {HAN_VERBS}
        respective advantage disadvantage implication 优点 缺点 哪些 什么 如何 多少 情况 方面 相关 目前"""
    )
) - frozenset(terms("recommend forecast rank"))
_ALL_OF_THEM = re.compile(r"\b(?:each|every|all|both)\b|各|每|所有|分别|[两三四五六][个种家国款]", re.I)
_STANDS_FOR = {
    "period": re.compile(
        r"\b(?:(?:19|20)\d\d|period|recent|dates?d?|years?|months?|decades?|time ?frame|latest)\b|\{\{|年|时间|最新",
        re.I,
    ),
    "audience": re.compile(
        r"\b(?:audience|readers?|jargon|plain|non-\w+|lay\w*|(?:written|pitched|suitable|suited) (?:for|at|to))\b|读者"
        r"|通俗|受众|术语",
        re.I,
    ),
    "format": re.compile(r"\b(?:tabul\w+|length)\b|篇幅|字数", re.I),
    "limit": re.compile(r"budget|\b(?:avoid|exclud|omit|leave|without|not|no|only)|预算|避免|不", re.I),
}
# Such a request takes its subject from elsewhere, so its own words show little.
_POINTS_BACK = re.compile(r"\b(?:which one|these (?:two|three)|this topic)\b", re.I)
_DETAILS = re.compile(r" ?[(（][^()（）]*[,，、][^()（）]*|[:：] ?(?:wh|how)[^.?\n]*")
_SHARED_START = 5
_MOST_PARTS = 200


def uncovered_parts(task: Task) -> Iterator[Part]:
    """Words are a weak guide to meaning, so a part counts as covered on the least sign of it."""
    checklist = "\n".join(item.text for item in task.checklist)
    mentioned = {term[:_SHARED_START] for term in terms(checklist)}
    # Who is asking is background that a checklist may well leave alone.
    parts = [part for part in query_parts(task.query) if part.role != "asker"][:_MOST_PARTS]
    telling = [set(terms(part.quote)) - _UNTELLING for part in parts]
    uses = Counter(term for own in {frozenset(own) for own in telling} for term in own)
    missing = []
    for part, own in zip(parts, telling, strict=True):
        # A word that several parts have shows nothing about any one of them.
        inner = (words for other, words in zip(parts, telling, strict=True) if _is_entry_of(other, part))
        distinctive = {term for term in own if uses[term] == 1}.union(*inner) or own
        sought = distinctive if part.role in ("member", "example") or _is_one_of_several(part, parts) else own
        found = sum(term[:_SHARED_START] in mentioned for term in sought)
        # Pairs of Chinese characters meet by chance more often than words do.
        is_mentioned = found > (len(sought) // 10 if any(map(is_han, sought)) else 0)
        if sought and not is_mentioned and not _is_answered_for(part, task, checklist):
            missing.append(part)
    for part in missing:
        siblings = [other for other in parts if part.group and other.group == part.group and other is not part]
        covered = sum(sibling not in missing for sibling in siblings)
        if part.role == "example" and (covered < 2 or covered < len(siblings)):
            continue
        # "For each of the three cities" covers a list without naming a member.
        if 2 * covered < len(siblings) and _ALL_OF_THEM.search(checklist):
            continue
        yield part


def _is_entry_of(entry: Part, request: Part) -> bool:
    return entry.role in ("member", "example") and entry.quote != request.quote and entry.quote in request.quote


def _is_one_of_several(part: Part, parts: list[Part]) -> bool:
    return bool(part.group) or (len(terms(part.quote)) > 3 and sum(other.role == "request" for other in parts) > 1)


def _is_answered_for(part: Part, task: Task, checklist: str) -> bool:
    if part.role in _STANDS_FOR and _STANDS_FOR[part.role].search(checklist):
        return True
    if part.role == "request" and _POINTS_BACK.search(part.quote):
        return True
    # In "reliability (theft, delays)" the items may name the details alone.
    details = _DETAILS.match(task.query.partition(part.quote)[2])
    if details and (set(terms(details[0])) - _UNTELLING) & set(terms(checklist)):
        return True
    # A quote of a whole sentence does not show that the item covers each name in it.
    quotes = (item.quote.strip() for item in task.checklist if item.kind == "explicit" and item.quote.strip())
    return any(
        (part.quote in quote and len(quote) <= 2 * len(part.quote) + 10) or (quote in part.quote and len(quote) > 10)
        for quote in quotes
    )
