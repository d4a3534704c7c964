"""The reference deliverable: prints the ranking for a log folder."""

import gzip
import json
import re
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

WEIGHTS = {"error": 1, "err": 1, "fatal": 5, "crit": 5}
TEXT = re.compile(r"(?P<ts>\S+ \S+ \S+) (?P<level>\w+) +seq=(?P<seq>\d+) user=(?P<user>\S+) \| (?P<msg>.*)")


def records(folder: Path) -> list[dict[str, Any]]:
    by_seq = {}
    for path in folder.glob("app.log*"):
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        for line in data.decode().splitlines():
            if line.startswith("{"):
                record = json.loads(line)
            elif parts := TEXT.match(line):
                record = parts.groupdict()
                record["ts"] = f"{datetime.strptime(parts['ts'], '%Y-%m-%d %H:%M:%S %z').astimezone(UTC):%FT%TZ}"
            else:
                continue
            by_seq[int(record["seq"])] = record
    return [by_seq[seq] for seq in sorted(by_seq)]


def signature(message: str) -> str:
    message = re.sub(r"0x[0-9a-fA-F]+", "<x>", re.sub(r"'[^']*'", "<s>", message))
    return re.sub(r"(?<![A-Za-z0-9])\d+(\.\d+)?", "<n>", message)


def rank(folder: Path) -> list[dict[str, Any]]:
    windows = [line.split(",") for line in (folder / "maintenance.csv").read_text().split()[1:]]
    rows: dict[str, dict[str, Any]] = {}
    source: dict[str, Any] = {}
    for record in records(folder):
        repeat = re.fullmatch(r"last message repeated (\d+) times", record["msg"])
        source, count = (source, int(repeat[1])) if repeat else (record, 1)
        weight, when = WEIGHTS.get(source["level"].lower()), record["ts"]
        if weight and not any(start <= when < end for start, end in windows):
            name = signature(source["msg"])
            row = rows.setdefault(name, {"signature": name, "count": 0, "score": 0, "users": set(), "first_seen": when})
            row.update(count=row["count"] + count, score=row["score"] + weight * count, last_seen=when)
            row["users"].add(source["user"])
    for row in rows.values():
        row["users"] = len(row["users"] - {"-", None})
    return sorted(rows.values(), key=lambda row: (-row["score"], -row["users"], row["first_seen"]))


if __name__ == "__main__":
    print(json.dumps(rank(Path(sys.argv[1])), indent=2))
