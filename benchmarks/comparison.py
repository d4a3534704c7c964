"""Times `deepeval-kit compare` on a million rows, and measures its error rates on simulated systems.

python benchmarks/comparison.py [speed|errors]
"""

import csv
import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.compare.simulation import SCENARIOS, simulate

TASKS, SYSTEMS, SEEDS = 20_000, 10, 5
HEADER = ("task", "system", "seed", "resolved", "score", "cost_usd")
TARGET_SECONDS = 30


def rows():
    random = np.random.default_rng(0)
    task, system, seed = np.indices((TASKS, SYSTEMS, SEEDS)).reshape(3, -1)
    skill = random.normal(size=TASKS)[task] + system / 50 + random.normal(size=len(task))
    numbers = (seed, (skill > 0).astype(int), (50 + 8 * skill).round(2), random.lognormal(size=len(task)).round(4))
    names = ([f"task-{each}" for each in task], [f"system-{each}" for each in system])
    return list(zip(*names, *(column.tolist() for column in numbers), strict=True))


def write(path, table):
    if path.suffix == ".db":
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(f"CREATE TABLE results ({', '.join(HEADER)})")
            connection.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", table)
        return
    with path.open("w", newline="") as file:
        if path.suffix == ".csv":
            csv.writer(file).writerows([HEADER, *table])
        else:
            file.writelines(json.dumps(dict(zip(HEADER, row, strict=True))) + "\n" for row in table)


def speed():
    table = rows()
    with tempfile.TemporaryDirectory() as folder:
        for name in ("results.csv", "results.jsonl", "results.db"):
            write(path := Path(folder, name), table)
            start = time.perf_counter()
            command = [sys.executable, "-m", "deepeval_kit", "compare", str(path), "--json"]
            found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
            seconds = time.perf_counter() - start
            print(f"{name}: {found['runs']:,} rows, {len(found['pairs'])} pairs, {seconds:.1f} s of {TARGET_SECONDS}")


def errors():
    print("outcome, tasks, seeds: called different, p < 0.05, mean covered, difference covered")
    for scenario in SCENARIOS:
        print(scenario, *(f"{share:.1%}" for share in simulate(*scenario)))


if __name__ == "__main__":
    for part in sys.argv[1:] or ("speed", "errors"):
        {"speed": speed, "errors": errors}[part]()
