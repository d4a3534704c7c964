"""Runs fee.py on hidden stays, one group for each part of the tariff."""

import json
from functools import partial
from typing import Any

from deepeval_kit.agents.authoring import private, read_json, run


def specification(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    given = read_json("tariff.json")
    wrong = [key for key, value in facts["tariff"].items() if given.get(key) != value]
    return 1 - len(wrong) / len(facts["tariff"]), f"wrong: {', '.join(wrong)}" if wrong else ""


def _charges(group: str, facts: dict[str, Any], reply: str) -> None:
    cases = read_json(private() / "stays.json")[group]
    done = run("python", "fee.py", stdin=json.dumps([stay for stay, _ in cases]))
    assert done.returncode == 0, f"fee.py failed: {done.stderr[-200:]}"
    for (stay, wanted), given in zip(cases, json.loads(done.stdout), strict=True):
        assert given == wanted, f"{stay} costs {wanted}, not {given}"


blocks = partial(_charges, "blocks")
nights = partial(_charges, "nights")
weekends = partial(_charges, "weekends")
caps = partial(_charges, "caps")
residents = partial(_charges, "residents")
extras = partial(_charges, "extras")
mixed = partial(_charges, "mixed")
