"""Whether two figures measure the same thing, for the same subject and period. Doubt means they do not."""

import re

from deepeval_kit.core.text.figures import find_figures
from deepeval_kit.core.text.folding import fold
from deepeval_kit.reports.screens.differences import is_rephrasing, shared_size
from deepeval_kit.reports.screens.quantities import Quantity, years_of
from deepeval_kit.reports.screens.wording import key_words

_GENERAL_HEADING = re.compile(
    r"^\W*$|summary|conclu|overview|introduction|background|key (?:points|findings|takeaways|figures)|takeaways|outlook"
    r"|verdict|final|closing|lessons|recap|bottom line|discussion|implications|recommendation|abstract|notes?\b"
    r"|appendix"
    r"|摘要|总结|结论|结语|概述|概况|引言|背景|要点|展望|小结|补充|建议",
    re.I,
)
_REFERS_BACK = re.compile(
    r"\b(?:it|its|they|their|this|these|the (?:company|firm|model|method|study|system|project|group))\b"
    r"|[该其此]|这[一些种项]",
    re.I,
)
_LABELLED = re.compile(r"[^:：,，]{1,25}[:：]")
_CONSEQUENCE = re.compile(r"\bthis (?:creates|gives|yields|makes|brings|adds|leaves|represents|generates)\b", re.I)
_DISPUTES = re.compile(
    r"\b(?:other|another|some|different|alternative|earlier|rival) (?:\w+ )?(?:estimate|source|stud|analy"
    r"|report|survey)"
    r"|\b(?:by contrast|in contrast|disagree|dispute|revised|corrected|depending on|scenario|assum|suppose)|\bif\b"
    r"|另一|另有|也有|有的|口径|修正|修订|情景|假设|如果",
    re.I,
)
_MEASURES = key_words(
    "annual average revenue profit margin cost share rise fall market employ people accuracy capacity range score time "
    "net gross operating funding valuation user 营收 利润 增长 下降 同比增长 同比下降 占比 市场 市值 价格 成本"
    " 准确率 员工"
)
_SELF_CONTAINED = 4


def same_quantity(first: Quantity, second: Quantity, subject: frozenset[str], names: frozenset[str]) -> bool:
    """`subject` holds the words of the query and title, which a statement may leave unsaid; `names` the report's."""
    if first.wording.qualifiers != second.wording.qualifiers or first.direction * second.direction < 0:
        return False
    if first.is_start != second.is_start or (first.numbers - second.numbers and second.numbers - first.numbers):
        return False
    if any(_CONSEQUENCE.search(quantity.passage.text) for quantity in (first, second)):
        return False
    return (
        _same_words(first, second, subject)
        and _same_period(first, second)
        and _same_setting(first, second, subject | names)
        and not _openly_differ(first, second)
    )


def _same_words(first: Quantity, second: Quantity, subject: frozenset[str]) -> bool:
    is_small_count = not first.figure.unit and max(first.figure.high, second.figure.high) <= 10
    if is_small_count and shared_size(first.wording, second.wording) < _SELF_CONTAINED - 1:
        return False
    one, other = (subject | key_words(fold(quantity.passage.statement.section)) for quantity in (first, second))
    return is_rephrasing(first.wording, second.wording, (one, other))


def _same_period(first: Quantity, second: Quantity) -> bool:
    if first.years and second.years:
        return first.years == second.years
    one, other = (quantity.years or _years_around(quantity) for quantity in (first, second))
    if first.years or second.years:
        return one == other
    return one == other or not (one and other)


def _years_around(quantity: Quantity) -> frozenset[float]:
    statement = quantity.passage.statement
    return years_of(find_figures(statement.context)) or years_of(find_figures(statement.section))


def _same_setting(first: Quantity, second: Quantity, subject: frozenset[str]) -> bool:
    """Parallel sections, lists and tables repeat their wording for one subject after another."""
    one, other = first.passage.statement, second.passage.statement
    are_entries = all(each.kind != "sentence" or _LABELLED.match(each.text) for each in (one, other))
    shared, size = first.wording.words & second.wording.words, shared_size(first.wording, second.wording)
    lean_on_setting = shared <= _MEASURES or all(_REFERS_BACK.search(each.text[:30]) for each in (one, other))
    if one.section == other.section:
        if are_entries:
            return one.kind != other.kind or (
                one.kind == "item" and one.context == other.context and not lean_on_setting
            )
        return not (lean_on_setting and _have_own_subjects(one.context, other.context, subject))
    is_named = bool(first.wording.names & second.wording.names)
    if _have_own_subjects(one.section, other.section, subject - shared):
        return size > _SELF_CONTAINED and not are_entries and not lean_on_setting
    if any(_GENERAL_HEADING.search(statement.section) for statement in (one, other)):
        return True
    if are_entries or lean_on_setting:
        return False
    return is_named or bool(shared & subject) or size >= _SELF_CONTAINED - 1 or one.text.isascii()


def _have_own_subjects(one: str, other: str, subject: frozenset[str]) -> bool:
    """Whether each text names something of the report's that the other does not."""
    first, second = key_words(fold(one)) & subject, key_words(fold(other)) & subject
    return bool(first - second and second - first)


def _openly_differ(first: Quantity, second: Quantity) -> bool:
    """Whether the report shows that it knows of both values."""
    return any(
        _DISPUTES.search(one.passage.text)
        or _DISPUTES.match(one.passage.statement.context.removeprefix("According to "))
        or any(figure.equals(other.figure) for figure in one.passage.figures)
        for one, other in ((first, second), (second, first))
    )
