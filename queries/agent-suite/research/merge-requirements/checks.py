"""Compares the ranges, and who lost to whom."""

from typing import Any

from deepeval_kit.agents.authoring import read_json


def settings(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    given = read_json("merged.json")["settings"]
    wrong = [name for name, bounds in facts["settings"].items() if given.get(name) != bounds]
    return 1 - len(wrong) / len(facts["settings"]), f"wrong: {', '.join(wrong) or 'none'}"


def overruled(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    given, wanted = read_json("merged.json")["overruled"], facts["overruled"]
    right = sum(sorted(given.get(name, [])) == winners for name, winners in wanted.items())
    false = len(given.keys() - wanted.keys())
    return max(0, right - false) / len(wanted), f"{right} of {len(wanted)} right, and {false} false"
