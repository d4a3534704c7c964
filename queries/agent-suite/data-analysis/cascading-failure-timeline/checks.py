"""Checks the cascade. Times are compared as instants, however they are spelt."""

from datetime import datetime
from typing import Any

from deepeval_kit.agents.authoring import read_json


def order(facts: dict[str, Any], reply: str) -> None:
    found, wanted = ([step["service"] for step in each["cascade"]] for each in (read_json("incident.json"), facts))
    assert found == wanted, f"it is {', '.join(found)}, not {', '.join(wanted)}"


def times(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    found, wanted = (
        {
            (step["service"], key, datetime.fromisoformat(step[key]))
            for step in each["cascade"]
            for key in ("onset", "end")
        }
        for each in (read_json("incident.json"), facts)
    )
    return len(found & wanted) / max(len(found), len(wanted)), f"{len(found & wanted)} of {len(wanted)} times are right"
