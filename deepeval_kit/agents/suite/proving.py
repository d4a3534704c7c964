"""Runs a task's own scripts against its checks."""

import sys
from pathlib import Path

from deepeval_kit.agents.checks.outcome import Structure
from deepeval_kit.agents.running.agent import NOP, Agent
from deepeval_kit.agents.running.options import RunOptions
from deepeval_kit.agents.running.playing import play
from deepeval_kit.agents.suite import AgentTask, HarnessError, read_suite


def attempt(task: AgentTask, seed: int, script: str | None) -> Structure:
    """With no script, nothing is done."""
    played = play(task, seed, Agent(script, script=script) if script else NOP, RunOptions())
    if played.crashed or (played.fault and not played.structure.fault):
        raise HarnessError(played.fault or f"{script} crashed: {played.crashed}")
    return played.structure


if __name__ == "__main__":
    for each in read_suite([Path(sys.argv[1])]):
        for name in ("solution", None, *sorted(path.stem for path in each.folder.glob("wrong*"))):
            for number in range(int(sys.argv[2]) if len(sys.argv) > 2 else 1):
                found = attempt(each, number, name)
                failed = [f"{check.title}: {check.reason}" for check in found.checks if check.share != 1]
                print(each.id, name or "nop", f"seed {number}", found.value, *(failed if name else []), sep=" | ")
