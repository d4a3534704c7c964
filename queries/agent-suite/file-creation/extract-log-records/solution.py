"""Joins the files into one stream of events and follows each worker."""

import csv
import gzip
import re
import shlex
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

COLUMNS = ["job_id", "tenant", "started_utc", "attempts", "status", "rows", "duration_ms", "error"]


def entries() -> list[str]:
    """Each event with its traceback. Of two copies, the later is the one that was not cut short."""
    found = {}
    for path in sorted(Path("logs").iterdir(), key=lambda path: -int(re.sub(r"\D", "", path.name) or 0)):
        text = (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()).decode()
        for entry in re.split(r"^(?=\d{4}-\d\d-\d\dT)", text, flags=re.MULTILINE)[1:]:
            found[entry.split()[0]] = entry
    return list(found.values())


def rebuild(events: list[str], cause: int = 0) -> None:
    jobs: dict[str, dict[str, Any]] = {}
    current: dict[str, dict[str, Any]] = {}
    for entry in events:
        head, _, rest = entry.partition("\n")
        stamp, _, worker, event, *pairs = shlex.split(head) if '"' in head else head.split()
        fields, time = dict(pair.split("=", 1) for pair in pairs), datetime.fromisoformat(stamp).astimezone(UTC)
        if event == "job.start" and fields.get("dry_run") != "true":
            started = time.isoformat(timespec="milliseconds").replace("+00:00", "Z")
            new = {"job_id": fields["id"], "tenant": fields["tenant"], "started_utc": started, "attempts": 0}
            job = current[worker] = jobs.setdefault(fields["id"], new)
            job.update(attempts=job["attempts"] + 1, status="running", duration_ms="", error="", began=time, batches={})
        elif worker not in current:
            continue
        elif event in ("batch.written", "batch.rollback"):
            current[worker]["batches"][fields["n"]] = int(fields.get("rows", 0))
        elif event == "worker.boot":
            current.pop(worker)["status"] = "lost"
        elif event in ("job.done", "job.failed"):
            job = current.pop(worker)
            job.update(status="ok", duration_ms=(time - job["began"]) // timedelta(milliseconds=1))
            if event == "job.failed":
                job.update(status="failed", error=(re.findall(r"^([\w.]+)(?::|$)", rest, re.MULTILINE) or [""])[cause])
    with Path("jobs.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(job | {"rows": sum(job["batches"].values())} for job in jobs.values())


if __name__ == "__main__":
    rebuild(entries())
