"""Runs a command and takes its wall time, CPU time and peak memory. Shared by the speed benchmarks; Unix only."""

import compileall
import json
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KIT = (sys.executable, "-m", "deepeval_kit")

# No telemetry, and no download of a price list or a tokenizer.
_OFFLINE = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_MODE": "PRODUCTION",
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "DO_NOT_TRACK": "1",
    "OTEL_SDK_DISABLED": "true",
}
# A child inherits its parent's peak memory, so a small process stands between the benchmark and the command.
_LAUNCHER = """
import json, os, sys, time
started = time.monotonic()
_, status, used = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
with open(sys.argv[1], "w") as file:
    json.dump([started, time.monotonic() - started, used.ru_utime + used.ru_stime, peak / 1e6], file)
sys.exit(os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Measured:
    """`started` is on the clock of `time.monotonic`. Times are in seconds."""

    started: float
    wall: float
    cpu: float
    megabytes: float
    output: str


def measure(command: Sequence[object], folder: Path, on_start: Callable[[int], None] = lambda _: None) -> Measured:
    """Run in `folder`, which is also its home, with none of the user's keys. `on_start` gets the launcher's id."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **_OFFLINE}
    with tempfile.NamedTemporaryFile("r") as figures:
        launch = [sys.executable, "-S", "-c", _LAUNCHER, figures.name, *map(str, command)]
        with subprocess.Popen(
            launch, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
        ) as process:
            on_start(process.pid)
            output, errors = process.communicate()
        if process.returncode:
            sys.exit(f"{' '.join(launch[5:])} ended with {process.returncode}:\n{output[-2000:]}\n{errors[-4000:]}")
        started, wall, cpu, megabytes = json.load(figures)
    return Measured(started, wall, cpu, megabytes, output)


def compile_package() -> None:
    """Write the bytecode that installing a wheel would, and that a checkout may lack."""
    compileall.compile_dir(ROOT / "deepeval_kit", quiet=1)


def machine() -> str:
    return f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, Python {platform.python_version()}"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"| {' | '.join(header)} |\n{'|---' * len(header)}|", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def against(value: float, most: float) -> str:
    return "met" if value <= most else "missed"
