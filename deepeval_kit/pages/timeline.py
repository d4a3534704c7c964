"""A trace as the results page holds it: a small index to draw from, and texts that are decoded a few at a time."""

import json
import math
from collections.abc import Callable, Sequence
from typing import Any

from deepeval_kit.agents.actions import action_of
from deepeval_kit.agents.event import Event
from deepeval_kit.pages.blocks import Blocks

_LINES_IN_A_BLOCK = 500
_BODIES_IN_A_BLOCK = 50
_LONGEST_LINE = 240


def pack_timeline(events: Sequence[Event], blocks: Blocks) -> dict[str, Any]:
    """`lanes` hold positions, counted from 1. `starts` and `ends` are seconds from the earliest time, or None."""
    lanes: dict[str, list[int]] = {}
    for position, event in enumerate(events, 1):
        for lane in _lanes(event):
            lanes.setdefault(lane, []).append(position)
    starts, ends = [_known(event.start) for event in events], [_known(event.end) for event in events]
    origin = min((time for time in (*starts, *ends) if time is not None), default=0.0)

    def in_blocks(shown: Callable[[Event], object], size: int) -> dict[str, Any]:
        firsts = range(0, len(events), size)
        return {"size": size, "blocks": [blocks.add([*map(shown, events[at : at + size])]) for at in firsts]}

    return {
        "count": len(events),
        "lanes": lanes,
        "starts": [None if time is None else round(time - origin, 3) for time in starts],
        "ends": [None if time is None else round(time - origin, 3) for time in ends],
        "lines": in_blocks(_line, _LINES_IN_A_BLOCK),
        "bodies": in_blocks(_body, _BODIES_IN_A_BLOCK),
    }


def _known(time: float | None) -> float | None:
    return time if time is not None and math.isfinite(time) else None


def _lanes(event: Event) -> list[str]:
    action, is_call = action_of(event), event.kind == "call"
    lanes = {
        event.kind: not is_call,
        "look": action.looks,
        "write": action.writes,
        "other": is_call and not (action.looks or action.writes),
        "error": bool(event.failed),
        "subagent": bool(event.agent),
    }
    return [lane for lane, applies in lanes.items() if applies]


def _line(event: Event) -> dict[str, str]:
    text = event.text if event.kind != "call" else event.target or _arguments(event)
    line = " ".join(text[:_LONGEST_LINE].split()) + "…" * (len(text) > _LONGEST_LINE)
    return {"tool": event.tool[:_LONGEST_LINE], "text": line, "agent": event.agent[:_LONGEST_LINE]}


def _body(event: Event) -> dict[str, object]:
    return {"target": event.target, "arguments": _arguments(event), "text": event.text, "failed": event.failed}


def _arguments(event: Event) -> str:
    """One to a line, with texts unescaped, so that a patch or a file reads as one. The target is not repeated."""
    return "\n".join(
        f"{name}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for name, value in (event.arguments or {}).items()
        if value != event.target
    )
