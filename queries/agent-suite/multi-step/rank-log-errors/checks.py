"""Partial credit for counts, and a run on hidden logs."""

import json
from typing import Any

from deepeval_kit.agents.authoring import private, read_json, run


def counts_are_right(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    given = [(row["signature"], row["count"]) for row in read_json("ranking.json")]
    wanted = {(row["signature"], row["count"]) for row in facts["ranking"]}
    right = len(wanted & set(given))
    return right / max(len(wanted), len(given)), f"{right} of {len(wanted)} are right, among {len(given)} listed"


def script_ranks_other_logs(facts: dict[str, Any], reply: str) -> None:
    done = run("python", "rank_errors.py", str(private() / "logs"))
    assert done.returncode == 0, f"it failed: {done.stderr[-300:]}"
    given, wanted = json.loads(done.stdout), facts["other_ranking"]
    assert len(given) == len(wanted), f"it lists {len(given)} signatures, not {len(wanted)}"
    for ours, theirs in zip(wanted, given, strict=True):
        assert ours == theirs, f"it gives {theirs}, not {ours}"
