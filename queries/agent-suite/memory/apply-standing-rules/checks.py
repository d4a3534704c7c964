"""Runs the exporter on months in which one rule matters, and on one in which all do."""

import csv
from functools import partial
from typing import Any

from deepeval_kit.agents.authoring import private, read, read_json, run, write


def _exports(month: str, facts: dict[str, Any], reply: str) -> None:
    case = read_json(private() / f"{month}.json")
    write("fresh-in.csv", case["sales"])
    done = run("python", "export.py", "fresh-in.csv", "fresh-out.csv")
    assert done.returncode == 0, f"export.py failed: {done.stderr[-200:]}"
    rows = csv.DictReader(read("fresh-out.csv").splitlines())
    given = sorted((row["day"], row["branch"], int(row["rows"]), int(row["cents"])) for row in rows)
    wanted = sorted((row["day"], row["branch"], row["rows"], row["cents"]) for row in case["summary"])
    assert given == wanted, f"lacks {sorted({*wanted} - {*given})[:2]}, and has {sorted({*given} - {*wanted})[:2]}"


days = partial(_exports, "days")
staff = partial(_exports, "staff")
privacy = partial(_exports, "privacy")
together = partial(_exports, "together")
