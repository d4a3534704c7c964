"""Find a name of the claim in a place where the source has another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby

from deepeval_kit.core.text.words import is_han
from deepeval_kit.judges.support.evidence import Evidence
from deepeval_kit.judges.support.names import aliases, looks_common, name_root, opens_sentence
from deepeval_kit.judges.support.slots import FIRM_FIT, Conflict, Slot, best_rival, slots_of
from deepeval_kit.judges.support.synonyms import MONTHS, comparable_words
from deepeval_kit.judges.support.tokens import Token

_MONTHS = frozenset(comparable_words(" ".join(MONTHS)))
_NAME_ENDING = re.compile("公司|集团|大学|学院|银行|研究[院所]|医院|教授|博士|先生|女士|表示|认为|指出|[省市县州]")
_PLACE = re.compile(
    "[中美英法德韩泰]国|日本|印度|俄罗斯|巴西|加拿大|澳大利亚|意大利|西班牙|越南|新加坡|欧盟|[欧亚非]洲|[北南]美"
    "|[北南]京|上海|天津|重庆|深圳|[广杭苏郑福贵]州|成都|武汉|西安|合肥|香港|台湾|[广山][东西]|[河湖][南北]|江[苏西]|浙江"
    "|四川|福建|安徽|云南|陕西|辽宁"
)
_NO_NAME = re.compile("公司|企业|[他她它我]们?|[当去今同]年|[因此但]|其中|研究|报告|数据|总体|全[年球]|截至|据")
_LONGEST_CHINESE_NAME = 10
_SHARED_CHARACTERS = 0.55
_SAME_SPELLING = 0.9


def swapped_names(claimed: list[Slot], found: list[Slot], evidence: Evidence) -> Iterator[Conflict]:
    names = [slot for _, row in groupby(found, lambda slot: slot.position) for slot in _whole_names(list(row))]
    claim_words = set(evidence.claim.words) | aliases(evidence.claim.text).keys()
    for slot in _whole_names(claimed):
        words = set(comparable_words(slot.written))
        agreeing = [other for other in found if other.token.key in words and len(words) == 1]
        rivals = []
        for other in names:
            other_words = set(comparable_words(other.written))
            if _may_be_one(slot.written, other.written):
                agreeing.append(other)
            elif _may_replace(slot, other, evidence) and not (
                other_words <= claim_words
                or words <= evidence.index.words_of(other.position)
                or (_is_common(slot, evidence) and _is_common(other, evidence))
            ):
                rivals.append(other)
        if rival := best_rival(slot, agreeing, rivals, evidence):
            yield Conflict(
                "name", f"The claim has {slot.written} where the source has {rival.written}.", rival.position
            )


def _whole_names(slots: list[Slot]) -> list[Slot]:
    """A slot for each run of capitalised words, in a row where the run is one token."""
    names = []
    runs: list[list[Slot]] = []
    for slot in slots:
        if slot.token.figure or not re.match("[a-z]?[A-Z]", slot.written):
            continue
        if runs and slot.reading.text[runs[-1][-1].token.end : slot.token.start] in (" ", "-", ". ", "."):
            runs[-1].append(slot)
        else:
            runs.append([slot])
    for first, *rest in runs:
        last = rest[-1] if rest else first
        row = (*first.row[: first.place], replace(first.token, end=last.token.end), *first.row[last.place + 1 :])
        names.append(replace(first, row=row))
    return names


def _may_replace(slot: Slot, other: Slot, evidence: Evidence) -> bool:
    """Sentences are full of names, so a rival needs the same neighbours on both sides, or a name that is absent."""
    if (slot.token.key in _MONTHS) != (other.token.key in _MONTHS):
        return False
    is_absent = not any(map(evidence.index.with_word, comparable_words(slot.written)))
    return is_absent or min(slot.sides(other)) > 0 or slot.fit(other) > FIRM_FIT + 1


def _may_be_one(name: str, other: str) -> bool:
    """As with Obama and Barack Obama, WHO and World Health Organization, or Japan and Japanese."""
    words, other_words = (set(map(name_root, comparable_words(each))) for each in (name, other))
    is_short_for = any(aliases(one).keys() & set(comparable_words(two)) for one, two in ((name, other), (other, name)))
    return words <= other_words or other_words <= words or is_short_for or _is_misspelt(name, other)


def _is_misspelt(name: str, other: str) -> bool:
    return (name + other).isalpha() and SequenceMatcher(None, name, other).ratio() > _SAME_SPELLING


def _is_common(slot: Slot, evidence: Evidence) -> bool:
    if not (slot.written.isalpha() and slot.written.istitle() and opens_sentence(slot.reading.text, slot.token.start)):
        return False
    sentences = evidence.index.with_word(slot.token.key)[:20]
    return looks_common(slot.written) or any(
        slot.written.lower() in evidence.index.readings[at].text for at in sentences
    )


def swapped_chinese_names(claimed: list[Slot], found: list[Slot], evidence: Evidence) -> Iterator[Conflict]:
    """Chinese has no capitals, so a replaced run counts only as a subject, a place or before a word such as 公司."""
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
            yield Conflict("name", f"The claim has {name} where the source has {rival}.", position)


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
