"""How long the hook recorder takes for one event, from start to exit, against an interpreter that does nothing."""

import json
import os
import resource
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


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def milliseconds(line: str, payload: bytes, project: str) -> tuple[float, float]:
    """By the clock, and of processor time, which other load affects less."""
    start, used = time.perf_counter(), processor_seconds()
    subprocess.run(line, shell=True, input=payload, env={**os.environ, "CLAUDE_PROJECT_DIR": project}, check=True)
    return 1000 * (time.perf_counter() - start), 1000 * (processor_seconds() - used)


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
    medians = [list(map(statistics.median, zip(*own, strict=True))) for own in zip(*rounds, strict=True)]
    print(f"Medians of {ROUNDS} runs, at a load of {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores:")
    for name, (clock, processor) in zip(cases, medians, strict=True):
        print(f"{name:<17} {clock:5.1f} ms, {clock / medians[0][0]:.1f} times bare, processor {processor:4.1f} ms")
    sys.exit(f"Over the target of {TARGET_MS} ms." if medians[1][0] >= TARGET_MS else 0)


if __name__ == "__main__":
    main()
