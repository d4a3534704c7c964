from typing import Any

from deepeval_kit.agents.authoring import read_json


def dates(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    given = read_json("chronology.json")["dates"]
    wrong = [name for name, day in facts["dates"].items() if given.get(name) != day]
    return 1 - len(wrong) / len(facts["dates"]), f"wrong: {', '.join(wrong)}" if wrong else ""
