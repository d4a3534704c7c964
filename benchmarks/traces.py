"""Time and memory of `agent trace` on synthetic traces: python benchmarks/traces.py [EVENTS] [SHAPE...]"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

START = 1_800_000_000
TOOLS = ("Grep", "Read", "Bash", "Edit")


def call(number: int) -> tuple[str, str, str]:
    """A tool, the name of its argument, and a target that no other call has."""
    tool, path = TOOLS[number % 4], f"src/package_{number % 97}/module_{number}.py"
    if tool == "Bash":
        return tool, "command", f"python -m pytest -q {path}"
    return tool, "pattern" if tool == "Grep" else "file_path", path


def plain(events: int) -> Iterator[str]:
    for number in range(events):
        tool, _, target = call(number)
        status = "ok" if number % 50 else "error"
        record = {"seq": number + 1, "ts": (START + number) * 1000, "tool": tool, "target": target, "status": status}
        yield json.dumps(record) + "\n"


def session_line(number: int, role: str, message: dict) -> str:
    record = {
        "parentUuid": f"{number - 1:036}",
        "isSidechain": False,
        "cwd": "/home/user/project",
        "sessionId": "0" * 36,
        "version": "2.1.0",
        "gitBranch": "main",
        "type": role,
        "message": {"role": role, **message},
        "uuid": f"{number:036}",
        "timestamp": datetime.fromtimestamp(START + number, UTC).isoformat(),
    }
    return json.dumps(record, separators=(",", ":"), ensure_ascii=False) + "\n"


def session(events: int) -> Iterator[str]:
    """Each response has a message and a call, on a line each, and a third line holds the result."""
    usage = {"input_tokens": 3, "cache_creation_input_tokens": 400, "cache_read_input_tokens": 30_000}
    for number in range(events // 2):
        tool, key, target = call(number)
        id = f"toolu_{number:024}"
        response = {"id": f"msg_{number:024}", "model": "synthetic", "usage": {**usage, "output_tokens": 300}}
        text = {"type": "text", "text": f"Next I will look at {target}."}
        use = {"type": "tool_use", "id": id, "name": tool, "input": {key: target}}
        result = {"type": "tool_result", "tool_use_id": id, "content": "1→ output " * 20, "is_error": not number % 50}
        yield session_line(3 * number, "assistant", {**response, "content": [text]})
        yield session_line(3 * number + 1, "assistant", {**response, "content": [use]})
        yield session_line(3 * number + 2, "user", {"content": [result]})


def atif(events: int) -> Iterator[str]:
    """One JSON document, on one line."""
    yield '{"schema_version": "ATIF-v1.7", "agent": {"name": "synthetic"}, "steps": ['
    for number in range(events // 2):
        tool, key, target = call(number)
        step = {
            "step_id": number + 1,
            "source": "agent",
            "message": f"Next I will look at {target}.",
            "tool_calls": [{"tool_call_id": str(number), "function_name": tool, "arguments": {key: target}}],
            "observation": {"results": [{"source_call_id": str(number), "content": "output " * 30}]},
            "metrics": {"prompt_tokens": 30_403, "completion_tokens": 300},
        }
        yield ("," if number else "") + json.dumps(step)
    yield "]}"


SHAPES = {"plain": plain, "claude-code-session": session, "atif": atif}


def measure(shape: str, events: int, folder: Path) -> str:
    path = folder / "trace.jsonl"
    with path.open("w", encoding="utf-8") as file:
        file.writelines(SHAPES[shape](events))
    command = [sys.executable, "-c", "from deepeval_kit.cli import main; main()", "agent", "trace", path, "--json"]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        read = json.load(process.stdout)
        _, _, used = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    assert (read["format"], read["events"], read["notes"]) == (shape, events, []), read
    megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return (
        f"{shape}: {events:,} events in {path.stat().st_size / 1e6:,.0f} MB: {seconds:.1f} s, "
        f"{used.ru_utime + used.ru_stime:.1f} s of CPU, {megabytes:.0f} MB of memory"
    )


if __name__ == "__main__":
    for name in sys.argv[2:] or SHAPES:
        with tempfile.TemporaryDirectory() as scratch:
            print(measure(name, int(sys.argv[1]) if sys.argv[1:] else 1_000_000, Path(scratch)), flush=True)
