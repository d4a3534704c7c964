"""Runs the decoder on fresh dumps: a plain one, one with flags and a damaged one."""

import csv
from functools import partial
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import private, read, read_json, run


def _decodes(dump: str, columns: list[str], facts: dict[str, Any], reply: str) -> None:
    case = read_json(private() / f"{dump}.json")
    Path("fresh.bin").write_bytes(bytes.fromhex(case["dump"]))
    done = run("python", "decode.py", "fresh.bin", "fresh.csv")
    assert done.returncode == 0, f"decode.py failed: {done.stderr[-200:]}"
    rows = list(csv.DictReader(read("fresh.csv").splitlines()))
    assert len(rows) == len(case["readings"]), f"{len(rows)} readings, not {len(case['readings'])}"
    for row, wanted in zip(rows, case["readings"], strict=True):
        for column in columns:
            given, right = row[column], wanted[column]
            is_right = abs(float(given) - right) <= 0.001 if column == "celsius" else given == right
            assert is_right, f"{column} is {given}, not {right}"


times = partial(_decodes, "plain", ["time"])
probes = partial(_decodes, "plain", ["probe"])
temperatures = partial(_decodes, "plain", ["celsius"])
flags = partial(_decodes, "flagged", ["celsius"])
damage = partial(_decodes, "damaged", ["time"])
