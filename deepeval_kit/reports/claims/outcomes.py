"""Turns verdicts into credit and blame. A citation is one claim with one of its pages."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from deepeval_kit.core.urls import page_key
from deepeval_kit.reports.claims.checking import CheckedClaim, Part

Outcome = Literal["supported", "partial", "dead", "irrelevant", "unsupported", "unchecked"]
Formula = Literal["strict", "fact"]


@dataclass(frozen=True)
class Tally:
    """A report's citations by outcome. `dead`, `irrelevant` and `unsupported` are the errors E1, E2 and E3.

    `unsupported` includes the `partial` and the contradicted ones. `unchecked` includes the `unresolvable` ones.
    """

    citations: int
    supported: int
    dead: int
    irrelevant: int
    unsupported: int
    partial: int
    unchecked: int
    unresolvable: int

    @property
    def checked(self) -> int:
        return self.citations - self.unchecked

    def credit_and_base(self, formula: Formula = "strict", partial_credit: bool = False) -> tuple[float, int]:
        """Accuracy is the first over the second. FACT credits partial support and overlooks dead links."""
        if formula == "fact":
            return self.supported + self.partial, self.checked - self.dead
        return self.supported + (self.partial / 2 if partial_credit else 0), self.checked


def outcome(checked: CheckedClaim, part: Part, formula: Formula = "strict") -> Outcome:
    if part.snapshot.status == "dead":
        return "dead"
    if part.support is None or checked.support is None:
        return "unchecked"
    own = part.support.verdict
    if own == "irrelevant":
        return "irrelevant"
    # A page that is needed for the claim, or backs a part of it, shares in the verdict on the whole.
    shares = formula == "strict" and own != "contradicted" and (checked.jointly or own == "partial")
    verdict = checked.support.verdict if shares and checked.support.verdict in ("supported", "partial") else own
    if verdict == "supported":
        return "supported"
    if verdict in (None, "uncertain"):
        return "unchecked"
    if formula == "strict" and verdict != "contradicted" and may_rest_on_unread(checked):
        return "unchecked"
    return "partial" if verdict == "partial" else "unsupported"


def may_rest_on_unread(checked: CheckedClaim) -> bool:
    """Whether what the readable sources lack could stand in one that exists but could not be read in full."""
    snapshots = [part.snapshot for part in checked.parts]
    unread = any(each.status not in ("ok", "dead") or each.is_cut for each in snapshots) or checked.claim.unresolvable
    settled = checked.support is not None and checked.support.verdict in ("supported", "contradicted")
    return bool(unread) and not settled


def tally(claims: Sequence[CheckedClaim], formula: Formula = "strict") -> Tally:
    """A claim that is repeated word for word with the same page counts once."""
    outcomes = {
        (checked.claim.text, page_key(part.url)): outcome(checked, part, formula)
        for checked in claims
        for part in checked.parts
    }
    counts = Counter(outcomes.values())
    unresolvable = sum({checked.claim.text: checked.claim.unresolvable for checked in claims}.values())
    return Tally(
        citations=len(outcomes) + unresolvable,
        supported=counts["supported"],
        dead=counts["dead"],
        irrelevant=counts["irrelevant"],
        unsupported=counts["unsupported"] + counts["partial"],
        partial=counts["partial"],
        unchecked=counts["unchecked"] + unresolvable,
        unresolvable=unresolvable,
    )
