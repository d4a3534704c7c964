"""Joins the logs by request id, and corrects each line's time by the gateway's line for the same request."""

import csv
import json
import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from deepeval_kit.agents.authoring import read, write_json

ROUTES = {path: route.split(" → ") for path, route in re.findall(r"\| `(/\w+)` \| (.*) \|", read("RUNBOOK.md"))}
GATEWAY = re.findall(r'(\w+) \[(\S+)\] "POST (\S+)" (\d+) rid=(\w+) retry_of=(\S+)', read("logs/gateway.log"))


class Outcome(NamedTuple):
    time: datetime
    failed: bool
    committed: bool = False


def outcomes() -> dict[str, dict[str, Outcome]]:
    parse = datetime.fromisoformat
    logs: dict[str, dict[str, Outcome]] = defaultdict(dict)
    for _, time, _, status, name, _ in GATEWAY:
        logs["gateway"][name] = Outcome(parse(time), status >= "500")
    for time, name, status in re.findall(r"(.{23}) \w+ \[req-(\w+)\] status=(\d+)", read("logs/orders.log")):
        logs["orders"][name] = Outcome(parse(f"{time}Z"), status >= "500")
    for row in map(json.loads, read("logs/inventory.log").splitlines()):
        logs["inventory"][row["trace"]["id"].lower()] = Outcome(
            datetime.fromtimestamp(row["ts"] / 1000, UTC), row["code"] >= 500
        )
    for time, result, name in re.findall(r"time=(\S+) result=(\w+) .* corr=(\S+)", read("logs/payments.log")):
        logs["payments"][name.replace("-", "")] = Outcome(parse(time), result == "error")
    for time, name, result in re.findall(r"(.{19}) ledger\S+ txn 0x(\w+) (\w+)", read("logs/ledger.log")):
        moment = datetime.strptime(f"{GATEWAY[0][1][:4]} {time} -0500", "%Y %b %d %H:%M:%S.%f %z")
        logs["ledger"][name] = Outcome(moment, result == "ABORT", result == "COMMIT")
    return logs


def iso(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def investigate(follow_steps: bool = True, skip_relayed: bool = True) -> None:
    logs, clocks, spans = outcomes(), {}, []
    gateway, paths = logs["gateway"], {row[4]: row[2] for row in GATEWAY}
    for service, log in logs.items():
        errors = {name: round((each.time - gateway[name].time).total_seconds()) for name, each in log.items()}
        first, *_, last = errors.values()
        if service != "gateway":
            clocks[service] = [first, last if follow_steps else first]
        own = []
        for name, each in log.items():
            onward = ROUTES[paths[name]][ROUTES[paths[name]].index(service) + 1 :]
            below = logs[onward[0]].get(name) if onward else None
            if each.failed and not (skip_relayed and below and below.failed):
                own.append(each.time - timedelta(seconds=errors[name] if follow_steps else first))
        own.sort()
        starts = [index for index in range(len(own) - 4) if own[index + 4] - own[index] <= timedelta(seconds=10)]
        if starts:
            spans.append((own[starts[0]], own[starts[-1] + 4], service))
    (onset, _, origin), end = min(spans), max(span[1] for span in spans)
    changes = [
        (row["finished"], row["id"])
        for row in csv.DictReader(read("changes.csv").splitlines())
        if row["service"] == origin and row["result"] == "applied" and row["finished"] < iso(onset)
    ]
    retried = {row[4]: row[5] for row in GATEWAY}
    superseded, let_down, double_charged = set(retried.values()), set(), set()
    for customer, _, path, _, name, _ in GATEWAY:
        if name in superseded:
            continue
        action = [name]
        while retried[action[-1]] != "-":
            action.append(retried[action[-1]])
        if all(gateway[each].failed for each in action) and onset <= gateway[name].time <= end:
            let_down.add(customer)
        if path == "/checkout" and sum(logs["ledger"][each].committed for each in action if each in logs["ledger"]) > 1:
            double_charged.add(customer)
    write_json(
        "incident.json",
        {
            "clock_error_s": clocks,
            "trigger": max(changes, default=("", ""))[1],
            "cascade": [
                {"service": name, "onset": iso(first), "end": iso(last)} for first, last, name in sorted(spans)
            ],
            "customers_let_down": sorted(let_down),
            "double_charged": sorted(double_charged),
        },
    )


if __name__ == "__main__":
    investigate()
