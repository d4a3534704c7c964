"""Each false entry cancels a true one."""

from typing import Any

from deepeval_kit.agents.authoring import read_json


def _share(facts: dict[str, Any], *keys: str) -> tuple[float, str]:
    given, wanted = (
        {tuple(call.get(key) for key in keys) for call in calls}
        for calls in (read_json("callers.json"), facts["calls"])
    )
    right, false = len(given & wanted), len(given - wanted)
    return max(0, right - false) / len(wanted), f"{right} of {len(wanted)} right, and {false} false"


def places(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _share(facts, "file", "line")


def details(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _share(facts, "file", "line", "caller", "passes_rounding")
