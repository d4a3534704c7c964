"""Find a changed name in Chinese, which has no capitals to mark one."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from deepeval_kit.core.text.folding import HAN
from deepeval_kit.core.text.words import is_han
from deepeval_kit.judges.support.evidence import Evidence
from deepeval_kit.judges.support.slots import Conflict, Slot, slots_of
from deepeval_kit.judges.support.synonyms import comparable_words
from deepeval_kit.judges.support.tokens import Token

_NAME_ENDING = re.compile("公司|集团|大学|学院|银行|研究[院所]|医院|教授|博士|先生|女士|表示|认为|指出|[省市县州]")
_PLACE = re.compile(
    "[中美英法德韩泰]国|日本|印度|俄罗斯|巴西|加拿大|澳大利亚|意大利|西班牙|越南|新加坡|欧盟|[欧亚非]洲|[北南]美"
    "|[北南]京|上海|天津|重庆|深圳|[广杭苏郑福贵]州|成都|武汉|西安|合肥|香港|台湾|[广山][东西]|[河湖][南北]|江[苏西]|浙江"
    "|四川|福建|安徽|云南|陕西|辽宁"
)
_NO_NAME = re.compile("公司|企业|[他她它我]们?|[当去今同]年|[因此但]|其中|研究|报告|数据|总体|全[年球]|截至|据")
_LONGEST_CHINESE_NAME = 10
_SHARED_CHARACTERS = 0.55
_SUBJECT = re.compile(rf"(?:\| ?|[\d年月日 ]+,?)?([{HAN}]{{2,6}}?)(?= ?\||的|在|于|以|\d|公司|集团)")


def absent_subject(evidence: Evidence) -> str | None:
    """The short subject that a claim gives a figure to, if no part of it is in the source."""
    match = _SUBJECT.match(evidence.claim.text)
    if not match or _NO_NAME.match(match[1]) or not any(figure.is_quantity for figure in evidence.holders):
        return None
    words = comparable_words(match[1])
    return match[1] if words and not any(map(evidence.index.with_word, words)) else None


def swapped_chinese_names(claimed: list[Slot], found: list[Slot], evidence: Evidence) -> Iterator[Conflict]:
    """A replaced run counts only as a subject, a place or before a word such as 公司."""
    keys = [slot.token.key for slot in claimed]
    if not any(map(is_han, keys)) or not evidence.closest:
        return
    position = evidence.closest[0]
    others = slots_of(evidence.index.readings[position], position)
    matcher = SequenceMatcher(None, keys, [slot.token.key for slot in others], autojunk=False)
    if sum(block.size for block in matcher.get_matching_blocks()) < _SHARED_CHARACTERS * min(len(keys), len(others)):
        return
    for change, start, end, other_start, other_end in matcher.get_opcodes():
        if change != "replace":
            continue
        name, rival = _chinese_name(claimed[start:end]), _chinese_name(others[other_start:other_end])
        if not (name and rival) or name in others[0].reading.text:
            continue
        if rival not in evidence.claim.text or (_PLACE.fullmatch(name) and _PLACE.fullmatch(rival)):
            yield Conflict(f"The claim has {name} where the source has {rival}.", position)


def _chinese_name(slots: list[Slot]) -> str | None:
    slots = [slot for slot in slots if not slot.token.figure]
    if not slots:
        return None
    text, start, end = slots[0].reading.text, slots[0].token.start, slots[-1].token.end
    for place in _PLACE.finditer(text, max(0, start - 1), end + 1):
        if place.start() < end and place.end() > start:
            return place[0]
    run = text[start:end]
    if not 2 <= len(run) <= _LONGEST_CHINESE_NAME or not is_han(run) or _NO_NAME.match(run):
        return None
    return run if _is_subject(slots[0].row[: slots[0].place]) or _NAME_ENDING.match(text, end) else None


def _is_subject(before: Sequence[Token]) -> bool:
    return all(token.figure or token.key in "年月日" for token in before)
