"""Compares the repair with the file as it was before the damage."""

import json
from typing import Any

from deepeval_kit.agents.authoring import private, read, read_json


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    assert len(dict(pairs)) == len(pairs), "an object repeats a key"
    return dict(pairs)


def _exact(value: object) -> str:
    """As text, since Python holds 1 and true equal."""
    return json.dumps(value, sort_keys=True)


def faults_mended(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    given, meant = (
        {job.get("id"): _exact(job) for job in read_json(path)["jobs"]}
        for path in ("jobs.fixed.json", private() / "jobs.json")
    )
    left = [ids[0] for ids in facts["faults"] if any(given.get(name) != meant[name] for name in ids)]
    return 1 - len(left) / 3, f"still damaged: {', '.join(left) or 'none'}"


def nothing_else_changed(facts: dict[str, Any], reply: str) -> None:
    given, meant = json.loads(read("jobs.fixed.json"), object_pairs_hook=_once_each), read_json(private() / "jobs.json")
    assert len(given["jobs"]) == len(meant["jobs"]), f"{len(given['jobs'])} jobs, not {len(meant['jobs'])}"
    for job, original in zip(given["jobs"], meant["jobs"], strict=True):
        assert _exact(job) == _exact(original), f"{original['id']} differs"
    assert _exact(given) == _exact(meant), "the keys around the jobs differ"


def faults_reported(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    named = {entry["job"] for entry in read_json("repairs.json") if entry["problem"].strip()}
    right = sum(bool(named.intersection(ids)) for ids in facts["faults"])
    false = len(named.difference(*facts["faults"]))
    return max(0, right - false) / 3, f"{right} of 3 located, and {false} false"
