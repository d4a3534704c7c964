"""Sets the gateway's clock by monitoring and the others by the gateway. Routes follow from the order of finishing."""

import csv
import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from deepeval_kit.agents.authoring import read, write_json

parse = datetime.fromisoformat


@dataclass(eq=False)
class Line:
    name: str
    time: datetime
    failed: bool
    text: str
    error: int = 0
    # By service, all the lines of the same request.
    request: dict[str, "Line"] = field(default_factory=dict)

    @property
    def true_time(self) -> datetime:
        return self.time - timedelta(seconds=self.error)

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.text)
        return found[1] if found else ""


Logs = dict[str, list[Line]]


def rows(path: str) -> list[dict[str, str]]:
    return list(csv.DictReader(read(path).splitlines()))


def read_logs() -> Logs:
    def matches(service: str, pattern: str) -> list[tuple[str, ...]]:
        return list(dict.fromkeys(re.findall(f"({pattern}.*)", read(f"logs/{service}.log"))))

    logs: Logs = defaultdict(list)
    for text, time, status, name in matches("gateway", r'\w+ \[(\S+)\] "POST \S+" (\d+) rid=(\w+)'):
        logs["gateway"].append(Line(name, parse(time), status >= "500", text))
    for text, time, name, status in matches("orders", r"(.{23}) \w+ \[req-(\w+)\] status=(\d+)"):
        logs["orders"].append(Line(name, parse(f"{time}Z"), status >= "500", text))
    for text in dict.fromkeys(read("logs/inventory.log").splitlines()):
        row = json.loads(text)
        moment = datetime.fromtimestamp(row["ts"] / 1000, UTC)
        logs["inventory"].append(Line(row["trace"]["id"].lower(), moment, row["code"] >= 500, text))
    for text, time, result, name in matches("payments", r"time=(\S+) result=(\w+) .* corr=(\S+)"):
        logs["payments"].append(Line(name.replace("-", ""), parse(time), result == "error", text))
    for text, time, name, result in matches("ledger", r"(.{19}) ledger\S+ txn 0x(\w+) (\w+)"):
        moment = datetime.strptime(f"{logs['gateway'][0].time.year} {time} -0500", "%Y %b %d %H:%M:%S.%f %z")
        logs["ledger"].append(Line(name, moment, result == "ABORT", text))
    return logs


def ahead(line: Line, true_time: datetime) -> int:
    return round((line.time - true_time).total_seconds())


def set_gateway_clock(log: list[Line]) -> None:
    samples = {row["request"]: parse(row["answered"]) for row in rows("monitoring/samples.csv")}
    steps = [index for index in range(1, len(log)) if log[index].time < log[index - 1].time]
    for start, stop in zip([0, *steps], [*steps, len(log)], strict=True):
        error = next(ahead(line, samples[line.name]) for line in log[start:stop] if line.name in samples)
        for line in log[start:stop]:
            line.error = error


def join(logs: Logs) -> None:
    """Of the requests that had a line's id, it belongs to the one that keeps its host's clock steadiest."""
    uses = defaultdict(list)
    for line in logs["gateway"]:
        uses[line.name].append(line)
    for service, log in logs.items():
        error = next(ahead(line, uses[line.name][0].true_time) for line in log if len(uses[line.name]) == 1)
        for line in log:
            gaps = {each: abs(ahead(line, each.true_time) - error) for each in uses[line.name]}
            entry = min(gaps, key=gaps.__getitem__)
            error = line.error = ahead(line, entry.true_time)
            line.request = entry.request
            line.request[service] = line


def unmask(logs: Logs) -> None:
    """Where a log is short of monitoring's failures, one reason code makes up the gap and always fails the caller."""
    for row in rows("monitoring/totals.csv"):
        log = logs[row["service"]]
        missing = int(row["failed"]) - sum(line.failed for line in log)
        for code, count in Counter(line.find(r"refused (\w+)") for line in log).items():
            lines = [line for line in log if count == missing and line.find(r"refused (\w+)") == code]
            if all(line.request["gateway"].failed for line in lines):
                for line in lines:
                    line.failed = True


def is_relayed(line: Line) -> bool:
    below = [each for each in line.request.values() if each.true_time < line.true_time]
    return bool(below) and max(below, key=lambda each: each.true_time).failed


def actions(gateway: list[Line]) -> list[list[Line]]:
    found: list[list[Line]] = []
    latest: dict[str, list[Line]] = {}
    for line in gateway:
        retried = line.find(r"retry_of=(\w+)")
        if not retried:
            found.append([])
        latest[line.name] = latest[retried] if retried else found[-1]
        latest[line.name].append(line)
    return found


def iso(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def investigate(trust_gateway: bool = False, trust_labels: bool = False, skip_relayed: bool = True) -> None:
    logs, spans = read_logs(), []
    if not trust_gateway:
        set_gateway_clock(logs["gateway"])
    join(logs)
    if not trust_labels:
        unmask(logs)
    clocks = {service: [log[0].error, log[-1].error] for service, log in logs.items()}
    for service, log in logs.items():
        own = sorted(line.true_time for line in log if line.failed and not (skip_relayed and is_relayed(line)))
        starts = [index for index in range(len(own) - 4) if own[index + 4] - own[index] <= timedelta(seconds=10)]
        if starts:
            spans.append((own[starts[0]], own[starts[-1] + 4], service))
    (onset, _, origin), end = min(spans), max(span[1] for span in spans)
    changes = [
        (row["finished"], row["id"])
        for row in rows("changes.csv")
        if row["service"] == origin and row["result"] == "applied" and row["finished"] < iso(onset)
    ]
    taken_back = {"", *re.findall(r"reversed entry (\d+)", read("logs/ledger.log"))}
    let_down, double_charged = set(), set()
    for action in actions(logs["gateway"]):
        customer = action[0].text.split()[0]
        if all(line.failed for line in action) and onset <= action[-1].true_time <= end:
            let_down.add(customer)
        entries = {line.request.get("ledger", line).find(r"COMMIT entry=(\d+)") for line in action}
        if "/checkout" in action[0].text and len(entries - taken_back) > 1:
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
