"""Time and memory to calibrate 100,000 items by five raters from a CSV file, with intervals.

    python benchmarks/calibration.py

The labels are synthetic: three humans and two judges, a row for each label. Each case runs the whole command.
Exits with 1 if any takes over 30 s or 1 GB.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ITEMS = 100_000
SECONDS, MEGABYTES = 30, 1000
NOISE = {"ann": 0.5, "ben": 0.6, "cho": 0.7, "strict-judge": 0.6, "kind-judge": 0.9}
CASES = {
    "ratings of 1 to 5, each item its own query": (False, False),
    "ratings of 1 to 5, 1,000 queries by 10 systems": (False, True),
    "continuous scores, 1,000 queries by 10 systems": (True, True),
}


def write_labels(path: Path, continuous: bool, grouped: bool) -> None:
    draw = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        file.write("item,rater,value" + (",task,system\n" if grouped else "\n"))
        for item in range(ITEMS):
            quality = draw.gauss(2.5 + item // 10 % 10 / 10, 1)
            context = f",query-{item // 100},system-{item // 10 % 10}" if grouped else ""
            for rater, noise in NOISE.items():
                value = draw.gauss(quality + 0.4 * (rater == "kind-judge"), noise)
                file.write(f"item-{item},{rater},{value if continuous else min(5, max(1, round(value)))}{context}\n")


def measure(path: Path) -> tuple[float, float, float]:
    """Seconds by the clock, seconds of processor time, and peak megabytes."""
    judges = ["--judge", "strict-judge", "--judge", "kind-judge"]
    command = [sys.executable, "-m", "deepeval_kit", "calibrate", str(path), *judges, "--json"]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        result = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    assert result["items"] == ITEMS and result["judges"]["kind-judge"]["intervals"]["krippendorff_alpha"]
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6


def main() -> int:
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for name, shape in CASES.items():
            write_labels(path := Path(folder, "synthetic.csv"), *shape)
            seconds, processor, megabytes = measure(path)
            print(f"{name}: {seconds:.1f} s ({processor:.1f} s of processor time), {megabytes:.0f} MB", flush=True)
            missed |= seconds > SECONDS or megabytes > MEGABYTES
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
