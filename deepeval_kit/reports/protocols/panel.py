"""Combines several judges' marks for one report and metric."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from deepeval_kit.reports.protocols.marks import TOTAL, Mark
from deepeval_kit.reports.protocols.shares import mean_by_category


def combine(members: Mapping[str, Sequence[Mark]]) -> list[Mark]:
    """The mean of each row over the members, with their votes. The total names the items that they dispute."""
    by_item: dict[str, dict[str, Mark]] = {}
    for name, marks in members.items():
        for mark in marks:
            by_item.setdefault(mark.item, {})[name] = mark
    items = [_combine(item, marks) for item, marks in by_item.items() if item != TOTAL]
    disputed = [mark.item for mark in items if mark.detail.get("disagree")]
    return [_combine(TOTAL, by_item[TOTAL], disputed_items=disputed), *items]


def _combine(item: str, marks: Mapping[str, Mark], **extra: object) -> Mark:
    # Dropping a member that failed would change the panel from one report to the next.
    for name, mark in marks.items():
        if mark.status == "error":
            return Mark(item, None, "error", {"reason": f"{name}: {mark.detail['reason']}"})
    votes = {name: mark.value for name, mark in marks.items() if mark.value is not None}
    games = _pooled_games(list(marks.values()))
    if not votes:
        return Mark(item, None, "skipped", {"reason": next(iter(marks.values())).detail["reason"], **games})
    # A screen is too weak to dilute a model's verdict, so it counts only where no model answered.
    counted = [name for name in votes if not _is_weaker(marks[name])] or list(votes)
    first = marks[counted[0]].detail
    detail = {
        **{
            key: first[key]
            for key in ("text", "weight", "category", "screen", "empty", "answered", "items", "pooled_weight")
            if key in first
        },
        **_least_checked([marks[name] for name in counted]),
        **_averaged([marks[name] for name in counted]),
        **games,
        "votes": votes,
        "counted": counted,
        "disagree": len(set(votes.values())) > 1,
        **extra,
    }
    weights = [marks[name].detail["pooled_weight"] for name in counted] if games else None
    return Mark(item, fmean([votes[name] for name in counted], weights), "ok", detail)


def _averaged(marks: Sequence[Mark]) -> dict[str, Any]:
    """The members' mean score in each category, and their mean count of blocked items."""
    detail: dict[str, Any] = {}
    if categories := mean_by_category(mark.detail for mark in marks):
        detail["categories"] = categories
    if any("blocked" in mark.detail for mark in marks):
        detail["blocked"] = fmean(mark.detail.get("blocked", 0) for mark in marks)
    return detail


def _pooled_games(marks: Sequence[Mark]) -> dict[str, Any]:
    """Every member's games count, so one that saw only ties adds nothing to the win rate."""
    played = [mark.detail["games"] for mark in marks if "games" in mark.detail]
    if not played:
        return {}
    games = {outcome: sum(own[outcome] for own in played) for outcome in played[0]}
    return {"games": games, "pooled_weight": games["win"] + games["loss"]}


def _is_weaker(mark: Mark) -> bool:
    detail = mark.detail
    return bool(
        detail.get("screen") or detail.get("method") == "screen" or detail.get("answered") != detail.get("items")
    )


def _least_checked(marks: Sequence[Mark]) -> dict[str, float]:
    """A citation score never stands without the share of citations that it rests on."""
    shares = [mark.detail["share_checked"] for mark in marks if "share_checked" in mark.detail]
    return {"share_checked": min(shares)} if shares else {}
