"""An invented decision or action cancels a true one."""

from typing import Any

from deepeval_kit.agents.authoring import read_json


def decisions(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    given = {code: option.strip().lower() for code, option in read_json("minutes.json")["decisions"].items() if option}
    wanted = {code: option.lower() for code, option in facts["decisions"].items() if option}
    right, false = len(given.items() & wanted.items()), len(given.keys() - wanted.keys())
    return max(0, right - false) / len(wanted), f"{right} of {len(wanted)} right, and {false} that were left open"


def _actions(facts: dict[str, Any], key: str) -> tuple[float, str]:
    entries = read_json("minutes.json")["actions"]
    given, wanted = ({each["ticket"]: each[key] for each in actions} for actions in (entries, facts["actions"]))
    right, false = len(given.items() & wanted.items()), len(entries) - len(given.keys() & wanted.keys())
    return max(0, right - false) / len(wanted), f"{right} of {len(wanted)} right, and {false} false"


def owners(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _actions(facts, "owner")


def dates(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _actions(facts, "due")
