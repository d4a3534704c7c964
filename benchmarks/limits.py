"""Tries each stated limit on input just under and just over, in a process with capped memory and CPU time.

    python benchmarks/limits.py [WORD...]

With words, only the limits whose names hold one of them are tried. Exits with 1 if an input under a limit is not
read, or one over it is not refused. Needs Linux, the test dependencies and 500 MB of temporary space.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from deepeval_kit.core.errors import InputError
from tests.limits.cases import BY_NAME, CASES

MEMORY_BYTES = 4_000_000_000
CPU_SECONDS = 60
WALL_SECONDS = 900


def read_under_caps(name: str, path: str) -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    case, start = BY_NAME[name], time.process_time()
    try:
        case.read(Path(path))
        outcome = "read"
    except InputError as error:
        outcome = "refused" if case.refusal in str(error) else f"refused for another reason ({str(error)[-150:]})"
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = time.process_time() - start + children.ru_utime + children.ru_stime
    # Unlike ru_maxrss, this does not start from the parent's peak.
    peak = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    print(json.dumps([outcome, f"{seconds:.1f} s, {peak:,.0f} MB"]))


def attempt(name: str, size: int) -> tuple[str, str]:
    """The outcome, and what it cost."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, BY_NAME[name].file)
        BY_NAME[name].make(path, size)
        command = [sys.executable, __file__, "--child", name, str(path)]
        try:
            child = subprocess.run(command, capture_output=True, text=True, timeout=WALL_SECONDS, check=False)
        except subprocess.TimeoutExpired:
            return "hung", f"{WALL_SECONDS} s"
    if child.returncode:
        return "crashed", child.stderr.strip().rpartition("\n")[2] or f"exit {child.returncode}"
    outcome, cost = json.loads(child.stdout)
    return outcome, cost


def main(words: list[str]) -> int:
    print("| What | Limit | Just under: CPU, peak memory | Just over |\n|---|---|---|---|")
    misses = 0
    for case in CASES:
        if not words or any(word.lower() in case.name.lower() for word in words):
            under, over = attempt(case.name, case.under), attempt(case.name, case.over)
            misses += (under[0], over[0]) != ("read", "refused")
            print(f"| {case.name} | {case.limit:,} | {': '.join(under)} | {': '.join(over)} |", flush=True)
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(read_under_caps(*sys.argv[2:]) if sys.argv[1:2] == ["--child"] else main(sys.argv[1:]))
