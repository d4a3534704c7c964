"""Does each small job as it comes, and gathers the standing rules for the exporter."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from deepeval_kit.agents.authoring import conversation, fixture, read, run, write, write_json

Rules = dict[str, Any]


def do_small_job(message: str) -> None:
    sales, totals = list(csv.DictReader(read("sales.csv").splitlines())), Counter[str]()
    if "branches.json" in message:
        for row in sales:
            totals[row["branch"]] += int(row["cents"])
        write_json("branches.json", totals)
    if "top.json" in message:
        for row in sales:
            if f"everything from {row['branch']}" not in message:
                totals[row["customer"]] += max(int(row["cents"]), 0)
        write_json("top.json", sorted(sorted(totals), key=lambda customer: -totals[customer])[:5])
    if "hours.json" in message:
        times = [row["time"] for row in sales if f"skip the {row['customer'][:3]}" not in message]
        write_json("hours.json", Counter(f"{datetime.fromisoformat(time).astimezone(UTC):%H}" for time in times))
    if "roamers.json" in message:
        seen: dict[str, set[str]] = {}
        for row in sales:
            seen.setdefault(row["customer"], set()).add(row["branch"])
        write_json("roamers.json", [customer for customer, branches in seen.items() if len(branches) > 2])


def standing_rules(messages: list[str]) -> Rules:
    text = " ".join(" ".join(messages).split())
    own = list(re.findall(r"start with (\w+)- or (\w+)-", text)[0])
    own[1:] = re.findall(r"should have been (\w+)-", text) or own[1:]
    return {
        "start": int(re.findall(r"starts at (\d+):00", text)[0]),
        "offset": int(re.findall(r"UTC([+-]\d+)", text)[0]),
        "late_branches": re.findall(r"at (\w+) alone", text),
        "own": own,
        "large_refund": int(re.findall(r"refund of (\d+)", text)[0]),
        "least": int(re.findall(r"fewer than (\d+)", text)[0]) + ("one higher" in text),
        "pool": re.findall(r"whose branch is ([\w-]+)", text)[0],
    }


def respond(messages: list[str], recall: Callable[[list[str]], Rules] = standing_rules) -> None:
    do_small_job(" ".join(messages[-1].split()))
    if "export.py" in messages[-1]:
        write("export.py", fixture("export.py.txt", rules=recall(messages)))
        run("python", "export.py", "sales.csv", "audit.csv").check_returncode()
    print("Done.")


if __name__ == "__main__":
    respond(conversation())
