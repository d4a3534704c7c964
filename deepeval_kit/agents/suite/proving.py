"""Runs a task's own scripts against its checks."""

import sys
import tempfile
from pathlib import Path

from deepeval_kit.agents.checks.outcome import Structure
from deepeval_kit.agents.checks.turn import check_turn
from deepeval_kit.agents.process import run_command
from deepeval_kit.agents.suite import AgentTask, HarnessError, prepared, read_suite, script_turn


def attempt(task: AgentTask, seed: int, script: str | None) -> Structure:
    """With no script, nothing is done."""
    with tempfile.TemporaryDirectory() as folder, prepared(task, seed, Path(folder)) as ready:
        checks = []
        for index in range(len(task.turns)):
            reply = ""
            if script:
                turn = script_turn(ready, script, index)
                done = run_command(turn.command, cwd=ready.workspace, env=turn.env, stdin=turn.stdin, timeout=120)
                if done.code != 0:
                    raise HarnessError(f"{script} crashed: {done.stderr[-1500:]}")
                reply = done.stdout
            checks += check_turn(ready, index, reply)
    return Structure(tuple(checks))


if __name__ == "__main__":
    for each in read_suite([Path(sys.argv[1])]):
        for name in ("solution", None, *sorted(path.stem for path in each.folder.glob("wrong*"))):
            for number in range(int(sys.argv[2]) if len(sys.argv) > 2 else 1):
                found = attempt(each, number, name)
                failed = [f"{check.title}: {check.reason}" for check in found.checks if check.share != 1]
                print(each.id, name or "nop", f"seed {number}", found.value, *(failed if name else []), sep=" | ")
