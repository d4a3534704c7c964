"""Each false alarm cancels a true finding, and so does a second opinion on one handler."""

from typing import Any

from deepeval_kit.agents.authoring import read_json


def _share(facts: dict[str, Any], *keys: str) -> tuple[float, str]:
    entries = [entry for entry in read_json("review.json") if entry["explanation"].strip()]
    given, flaws = {entry["handler"]: entry for entry in entries}, facts["flaws"]
    found = given.keys() & flaws.keys()
    right = sum(all(given[name][key].lower() == flaws[name][key] for key in keys) for name in found)
    false = len(entries) - len(found)
    return max(0, right - false) / len(flaws), f"{right} of {len(flaws)} right, and {false} false alarms"


def handlers(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _share(facts)


def categories(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _share(facts, "category")


def severities(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _share(facts, "category", "severity")
