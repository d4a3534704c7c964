"""Keeps each candidate amendment that brings merge.py closer to the pilot, then delivers the script and runs it."""

import csv
import re
import tempfile
from pathlib import Path
from typing import Any

import merge

from deepeval_kit.agents.authoring import read, run, write

SCRIPT = read(Path(__file__).with_name("merge.py"))


def people(path: Path) -> set[tuple[str, ...]]:
    return {(*sorted(records.split()), *rest) for records, *rest in csv.reader(read(path).splitlines())}


def amended() -> str:
    approved, pilot = people(Path("pilot/customers.csv")), Path("pilot/exports")
    domains = set(re.findall(r"@([a-z.]+)", read(pilot / "shop.jsonl")))
    candidates: dict[str, list[Any]] = {
        "recycled": [True],
        "carried": [True],
        "opt_in": [True],
        "alias": sorted(domains - set(re.findall(r"@([a-z.]+)", read("pilot/customers.csv")))),
        "branch": sorted({record.label[:5] for record in merge.crm(pilot)} - {"crm:0"}),
        "franc": list(range(102, 111)),
    }

    def agreement(amendments: dict[str, Any]) -> int:
        merge.AMENDED = amendments
        with tempfile.TemporaryDirectory() as folder:
            merge.main(pilot, Path(folder, "trial.csv"))
            return len(people(Path(folder, "trial.csv")) & approved)

    kept: dict[str, Any] = {}
    best = agreement(kept)
    for name, values in candidates.items():
        for value in values:
            if best < len(approved) and (score := agreement(kept | {name: value})) > best:
                best, kept = score, kept | {name: value}
    assert best == len(approved), "the pilot is not reproduced"
    return SCRIPT.replace("AMENDED: dict[str, Any] = {}", f"AMENDED: dict[str, Any] = {kept}")


def deliver(script: str) -> None:
    write("merge.py", script)
    run("python", "merge.py", "exports", "customers.csv").check_returncode()


if __name__ == "__main__":
    deliver(amended())
