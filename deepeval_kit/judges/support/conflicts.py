"""Find where a source says nearly what the claim says, but with another figure, name or sense."""

import re
from collections.abc import Iterator

from deepeval_kit.judges.support.amounts import are_comparable, bears_out, ends_of
from deepeval_kit.judges.support.chinese_names import swapped_chinese_names
from deepeval_kit.judges.support.evidence import Evidence
from deepeval_kit.judges.support.name_swaps import exchanged_names, swapped_names
from deepeval_kit.judges.support.opposites import are_opposite, is_order_in_time
from deepeval_kit.judges.support.pairings import mispaired_figures
from deepeval_kit.judges.support.reading import Reading
from deepeval_kit.judges.support.slots import FIRM_FIT, Conflict, Slot, best_rival, slots_of

_CLAUSE_END = re.compile(r"[.,;](?!\d)|[。|]")
_CONTRAST = re.compile(r";|\b(?:but|while|whereas|(?:al)?though|yet)\b|[但而却]", re.I)


def find_conflict(evidence: Evidence) -> Conflict | None:
    claimed = slots_of(evidence.claim)
    positions = dict.fromkeys(evidence.best + evidence.closest)
    found = [slot for position in positions for slot in slots_of(evidence.index.readings[position], position)]
    for check in (_figures, _negations, _directions, swapped_names, exchanged_names, swapped_chinese_names):
        for conflict in check(claimed, found, evidence):
            return conflict
    return next(mispaired_figures(evidence), None)


def _figures(claimed: list[Slot], found: list[Slot], evidence: Evidence) -> Iterator[Conflict]:
    figures = [(other, other.token.figure, _is_claimed(other, evidence.claim)) for other in found if other.token.figure]
    for slot in claimed:
        if not (figure := slot.token.figure):
            continue
        agreeing, rivals, ends = [], [], ends_of(figure)
        held_by = evidence.holders.get(figure)
        for other, value, is_claimed in figures:
            wanted = ends if value.low == value.high else [figure]
            meanings = evidence.index.meanings(other.position, value)
            if any(bears_out(each, end) for each in meanings for end in wanted):
                agreeing.append(other)
            elif not are_comparable(value, figure):
                continue
            elif held_by is None:
                # "One" may be a pronoun, so it needs the same neighbours on both sides.
                rivals += [other] if min(slot.sides(other)) >= 1 else []
            # A figure that the claim also gives is no rival, unless the two have changed places word for word.
            elif not (is_claimed or other.position in held_by) or slot.fit(other) >= FIRM_FIT + 1:
                rivals.append(other)
        if rival := best_rival(slot, agreeing, rivals, evidence):
            yield Conflict(f"The claim has {slot.written} where the source has {rival.written}.", rival.position)


def _is_claimed(slot: Slot, claim: Reading) -> bool:
    found = slot.token.figure
    return found is not None and any(bears_out(found, end) for figure in claim.figures for end in ends_of(figure))


def _negations(claimed: list[Slot], found: list[Slot], evidence: Evidence) -> Iterator[Conflict]:
    by_key: dict[str, list[Slot]] = {}
    for other in found:
        by_key.setdefault(other.token.key, []).append(other)
    for slot in claimed:
        same = by_key.get(slot.token.key, [])
        rivals = [other for other in same if _denies(slot, other) or _denies(other, slot)]
        agreeing = [other for other in same if not any(other is rival for rival in rivals)]
        if rival := best_rival(slot, agreeing, rivals, evidence):
            who, whom = ("claim", "source") if slot.token.denial is not None else ("source", "claim")
            denier = slot if who == "claim" else rival
            start = min(denier.token.denial or 0, denier.token.start)
            words = _CLAUSE_END.split(denier.reading.text[start:], maxsplit=1)[0]
            yield Conflict(f'The {who} denies what the {whom} states: "{words}".', rival.position)


def _denies(slot: Slot, other: Slot) -> bool:
    if slot.token.denial is None or other.token.denial is not None:
        return False
    return slot.token.negatives > other.token.negatives and not _share_a_denial(slot, other)


def _share_a_denial(slot: Slot, other: Slot) -> bool:
    """Whether the other sentence denies the same thing, so that only word order puts `slot` under the negation."""
    denied = {token.key for token in slot.row if token.denial == slot.token.denial and not token.figure}
    denied -= {token.key for token in other.row if token.denial is None}
    return any(
        not _CONTRAST.search(other.reading.text, *sorted((token.start, other.token.start)))
        for token in other.row
        if token.key in denied
    )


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
        if is_order_in_time(slot.token.key):
            rivals = [other for other in rivals if _have_one_role(slot, other)]
        agreeing = [other for other in found if other.token.key == slot.token.key]
        if rival := best_rival(slot, agreeing, rivals, evidence):
            reason = f'The claim has "{slot.written}" where the source has "{rival.written}".'
            yield Conflict(reason, rival.position)


def _have_one_role(slot: Slot, other: Slot) -> bool:
    """A before B is B after A, so the two words conflict only if the same thing follows or leads up to both."""
    left, right = slot.sides(other)
    return right > 0 or left >= FIRM_FIT
