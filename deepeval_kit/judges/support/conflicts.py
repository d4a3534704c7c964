"""Find where a source says nearly what the claim says, but with another figure, name or sense."""

import re
from collections.abc import Iterator

from deepeval_kit.judges.support.amounts import are_comparable, bears_out, ends_of
from deepeval_kit.judges.support.evidence import Evidence
from deepeval_kit.judges.support.name_swaps import swapped_chinese_names, swapped_names
from deepeval_kit.judges.support.opposites import are_opposite
from deepeval_kit.judges.support.reading import Reading
from deepeval_kit.judges.support.slots import FIRM_FIT, Conflict, Slot, best_rival, slots_of
from deepeval_kit.judges.support.tokens import Token

_CLAUSE_END = re.compile(r"[.,;](?!\d)|[。|]")


def find_conflict(evidence: Evidence) -> Conflict | None:
    claimed = slots_of(evidence.claim)
    positions = dict.fromkeys(evidence.best + evidence.closest)
    found = [slot for position in positions for slot in slots_of(evidence.index.readings[position], position)]
    for check in (_figures, _negations, _directions, swapped_names, swapped_chinese_names):
        for conflict in check(claimed, found, evidence):
            return conflict
    return None


def _figures(claimed: list[Slot], found: list[Slot], evidence: Evidence) -> Iterator[Conflict]:
    figures = [(other, other.token.figure) for other in found if other.token.figure]
    for slot in claimed:
        figure = slot.token.figure
        if figure is None or figure not in evidence.holders:
            continue
        agreeing, rivals = [], []
        for other, value in figures:
            meanings = evidence.index.meanings(other.position, value)
            wanted = ends_of(figure) if value.low == value.high else [figure]
            if evidence.holders[figure] and any(bears_out(each, end) for each in meanings for end in wanted):
                agreeing.append(other)
            elif are_comparable(value, figure):
                rivals.append(other)
        held_by = evidence.holders[figure]
        # A figure that the claim also gives is no rival, unless the two have changed places word for word.
        rivals = [
            other
            for other in rivals
            if slot.fit(other) >= FIRM_FIT + 1 or not (other.position in held_by or _is_claimed(other, evidence.claim))
        ]
        if rival := best_rival(slot, agreeing, rivals, evidence):
            yield Conflict(
                "figure", f"The claim has {slot.written} where the source has {rival.written}.", rival.position
            )


def _is_claimed(slot: Slot, claim: Reading) -> bool:
    found = slot.token.figure
    return found is not None and any(bears_out(found, end) for figure in claim.figures for end in ends_of(figure))


def _negations(claimed: list[Slot], found: list[Slot], evidence: Evidence) -> Iterator[Conflict]:
    by_key: dict[str, list[Slot]] = {}
    for other in found:
        by_key.setdefault(other.token.key, []).append(other)
    for slot in claimed:
        same = by_key.get(slot.token.key, [])
        rivals = [other for other in same if _denies(slot.token, other.token) or _denies(other.token, slot.token)]
        agreeing = [other for other in same if not any(other is rival for rival in rivals)]
        if rival := best_rival(slot, agreeing, rivals, evidence):
            who, whom = ("claim", "source") if slot.token.denial is not None else ("source", "claim")
            denier = slot if who == "claim" else rival
            start = min(denier.token.denial or 0, denier.token.start)
            words = _CLAUSE_END.split(denier.reading.text[start:], maxsplit=1)[0]
            yield Conflict("negation", f'The {who} denies what the {whom} states: "{words}".', rival.position)


def _denies(token: Token, other: Token) -> bool:
    return token.denial is not None and other.denial is None and token.negatives > other.negatives


def _directions(claimed: list[Slot], found: list[Slot], evidence: Evidence) -> Iterator[Conflict]:
    keys = {other.token.key for other in found}
    for slot in claimed:
        opposite = {key for key in keys if are_opposite(slot.token.key, key)}
        if not opposite:
            continue
        is_denied = slot.token.denial is not None
        rivals = [
            other for other in found if other.token.key in opposite and (other.token.denial is not None) == is_denied
        ]
        agreeing = [other for other in found if other.token.key == slot.token.key]
        if rival := best_rival(slot, agreeing, rivals, evidence):
            reason = f'The claim has "{slot.written}" where the source has "{rival.written}".'
            yield Conflict("direction", reason, rival.position)
