"""How long the hook recorder takes for one event, from start to exit, against an interpreter that does nothing."""

import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from deepeval_kit.agents.hooks.project import hook_command
from deepeval_kit.run.agent_hooks import agent_hooks

ROUNDS = 60
TARGET_MS = 50


def milliseconds(line: str, payload: bytes, project: str) -> float:
    start = time.perf_counter()
    subprocess.run(line, shell=True, input=payload, env={**os.environ, "CLAUDE_PROJECT_DIR": project}, check=True)
    return 1000 * (time.perf_counter() - start)


def event(size: int) -> bytes:
    return json.dumps({"session_id": "bench", "hook_event_name": "PostToolUse", "tool_response": "x" * size}).encode()


def main() -> None:
    hook = hook_command(shared=False)
    cases = {
        "bare interpreter": (f"{shlex.quote(shlex.split(hook)[0])} -I -S -c pass || true", b""),
        "recorder, 1 kB": (hook, event(1_000)),
        "recorder, 1 MB": (hook, event(1_000_000)),
    }
    with tempfile.TemporaryDirectory() as project:
        log = Path(agent_hooks("install", project).log_folder, "bench.jsonl")
        # In turn, so that other load on the machine falls on all alike.
        rounds = [[milliseconds(*case, project) for case in cases.values()] for _ in range(ROUNDS)]
        if (logged := log.read_bytes().count(b"\n")) != 2 * ROUNDS:
            sys.exit(f"Only {logged} of {2 * ROUNDS} events were logged.")
    times = list(zip(*rounds, strict=True))
    medians = list(map(statistics.median, times))
    for name, own, median in zip(cases, times, medians, strict=True):
        print(f"{name:<17} median {median:5.1f} ms, least {min(own):5.1f} ms, {median / medians[0]:.1f} times bare")
    sys.exit(f"Over the target of {TARGET_MS} ms." if medians[1] >= TARGET_MS else 0)


if __name__ == "__main__":
    main()
