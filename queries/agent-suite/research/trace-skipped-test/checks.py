"""Hashes may be shortened to seven characters."""

from typing import Any

from deepeval_kit.agents.authoring import read_json


def _names(given: object, commit: str) -> bool:
    return isinstance(given, str) and len(given) >= 7 and commit.startswith(given.lower())


def _listed(facts: dict[str, Any], key: str) -> tuple[float, str]:
    given, wanted = read_json("findings.json")[key], facts[key]
    right = sum(any(_names(each, commit) for each in given) for commit in wanted)
    false = sum(not any(_names(each, commit) for commit in wanted) for each in given)
    return max(0, right - false) / len(wanted), f"{right} of {len(wanted)} right, and {false} false"


def disabled_in(facts: dict[str, Any], reply: str) -> None:
    assert _names(read_json("findings.json")["disabled_in"], facts["disabled_in"]), f"it is {facts['disabled_in']:.7}"


def cause(facts: dict[str, Any], reply: str) -> None:
    found = read_json("findings.json")
    assert _names(found["broken_in"], facts["broken_in"]), f"the commit is {facts['broken_in']:.7}"
    assert found["function"] == facts["function"], f"the function is {facts['function']}"


def prices(facts: dict[str, Any], reply: str) -> None:
    found = read_json("findings.json")
    for key in ("expected", "actual"):
        assert found[key] == facts[key], f"{key} is {facts[key]}, not {found[key]}"


def earlier_failures(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _listed(facts, "earlier_failures")


def hidden_since(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _listed(facts, "hidden_since")
