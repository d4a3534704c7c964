"""Each false entry cancels a right one, so that listing every proposal earns nothing."""

from typing import Any

from deepeval_kit.agents.authoring import read_json


def _net(given: list[Any], wanted: list[Any]) -> tuple[float, str]:
    right = sum(entry in given for entry in wanted)
    false = len(given) - right
    return max(right - false, 0) / len(wanted), f"{right} of {len(wanted)} right, {false} false"


def decisions(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    given = [[each["setting"], each["value"], each["decided_by"]] for each in read_json("decisions.json")]
    return _net(given, facts["decisions"])


def changes(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    before, now = facts["before"], read_json("settings.json")
    changed = [[name, now.get(name)] for name in before | now if now.get(name) != before.get(name)]
    return _net(changed, [decision[:2] for decision in facts["decisions"]])
