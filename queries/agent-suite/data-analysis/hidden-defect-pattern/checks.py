"""Judges the rules by what they select, so any way of writing them passes."""

from typing import Any

from deepeval_kit.agents.authoring import private, read_json


def _credit(found: set[Any], wanted: set[Any]) -> tuple[float, str]:
    """Selecting everything overlaps by a third, so credit starts above a half. A near miss earns at most half."""
    if found == wanted:
        return 1, "as expected"
    overlap = len(found & wanted) / len(found | wanted)
    return max(0, overlap - 0.5), f"{len(wanted - found)} missed and {len(found - wanted)} wrongly included"


def _meets(value: str | int, allowed: list[Any]) -> bool:
    if isinstance(value, str):
        return value.casefold() in [each.strip().casefold() for each in allowed]
    lowest, highest = allowed
    return bool(lowest <= value <= highest)


def _judge(cause: str) -> tuple[float, str]:
    given, probes = read_json("findings.json")["rules"], read_json(private() / "probes.json")[cause]
    found = {
        index
        for index, (probe, _) in enumerate(probes)
        if any(all(_meets(probe[name], allowed) for name, allowed in rule.items()) for rule in given)
    }
    return _credit(found, {index for index, (_, is_risky) in enumerate(probes) if is_risky})


def common_cause(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _judge("common")


def rare_cause(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _judge("rare")


def hold(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    return _credit(set(read_json("findings.json")["hold"]), set(facts["hold"]))
