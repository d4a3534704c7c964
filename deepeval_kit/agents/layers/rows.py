"""A run's layers as rows of the score table: a total for each metric, and an item for each check, part and rule."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deepeval_kit.agents.checks.outcome import Structure
from deepeval_kit.agents.event import Trace
from deepeval_kit.agents.layers.results import Adjustment, Layers
from deepeval_kit.agents.layers.scoring import METRICS
from deepeval_kit.core.question import Status

# The metric, item, value, status and detail.
Row = tuple[str, str, float | None, Status, Mapping[str, Any]]

_MOST_EVENTS = 1000
_MOST_QUOTED = 5
_LONGEST_CALL = 200


def layer_rows(layers: Layers, structure: Structure | None, trace: Trace | None) -> list[Row]:
    items = {"l0": _checks(structure), "l1": _parts(layers), "l2": _adjustments(layers.penalties, trace)}
    return [row for metric in METRICS for row in (_total(metric, layers), *items.get(metric, ()))]


def quoted_calls(events: Sequence[int], trace: Trace | None) -> list[str]:
    """The first few, each on one line."""
    calls = [(position, trace.events[position - 1]) for position in events[:_MOST_QUOTED]] if trace else []
    return [
        f"event {position}: {call.tool} {' '.join(call.target[:_LONGEST_CALL].split())}".rstrip()
        + "..." * (len(call.target) > _LONGEST_CALL)
        for position, call in calls
    ]


def _total(metric: str, layers: Layers) -> Row:
    value, skipped = getattr(layers, metric), dict(layers.skipped)
    if layers.fault and metric not in skipped:
        return metric, "", None, "error", {"reason": layers.fault}
    if value is None:
        return metric, "", None, "skipped", {"reason": skipped.get(metric, "")}
    detail: dict[str, Any] = {}
    if layers.crashed:
        detail = {"crashed": layers.crashed, "reason": f"The agent failed, which scores 0: {layers.crashed}"}
    elif metric == "composite":
        terms = (f"{weight:.3g} x {name.upper()} {getattr(layers, name):.4g}" for name, weight in layers.weights)
        detail = {"weights": dict(layers.weights), "reason": " + ".join(terms)}
    elif metric == "earned" and layers.notes:
        detail = {"reason": " ".join(layers.notes)}
    return metric, "", value, "ok", detail


def _checks(structure: Structure | None) -> Iterator[Row]:
    seen: Counter[str] = Counter()
    for check in structure.checks if structure else ():
        seen[check.id] += 1
        item = check.id if seen[check.id] == 1 else f"{check.id}#{seen[check.id]}"
        detail = {"text": check.title, "type": check.type, "weight": check.points, "reason": check.reason}
        detail |= {"gate": True} if check.gate else {}
        yield "l0", item, check.share, "error" if check.share is None else "ok", detail


def _parts(layers: Layers) -> Iterator[Row]:
    for part in layers.parts:
        share = None if part.points is None else part.points / part.available
        detail = {"weight": part.available, "measured": part.measured, "reason": part.reason}
        yield "l1", part.id, share, "skipped" if share is None else "ok", detail


def _adjustments(adjustments: Sequence[Adjustment], trace: Trace | None) -> Iterator[Row]:
    for each in adjustments:
        detail = {
            "text": each.title,
            "reason": each.reason,
            "events": list(each.events[:_MOST_EVENTS]),
            "event_count": len(each.events),
            "calls": quoted_calls(each.events, trace),
        }
        yield ("l2", each.id, each.points, "ok", detail) if each.points else ("l2", each.id, None, "skipped", detail)
