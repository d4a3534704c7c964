"""Simulates six workers through the night on which the clocks go back."""

import gzip
import json
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import give_facts, private, seeded, write_json

rng = seeded()
CLOCKS_BACK = datetime(2025, 10, 26, 1, tzinfo=UTC)
TENANTS = [
    "acorn",
    "Birch & Sons, Ltd",
    'The "Blue" Door',
    "Køge Værft",
    "north\\south",
    "Lab id=7 dry_run=true",
    "O'Dell",
]
CAUSES = ["TimeoutError", "KeyError", "psycopg.errors.DeadlockDetected", "OSError", "socket.gaierror", "quota.Exceeded"]
now = CLOCKS_BACK - timedelta(minutes=rng.randint(50, 70))
lines: list[str] = []
jobs: dict[str, dict[str, Any]] = {}
retries: list[dict[str, Any]] = []
numbers = iter(rng.sample(range(0x10000, 0xFFFFF), 5000))


def log(worker: str, level: str, event: str, **fields: object) -> None:
    local = now.astimezone(timezone(timedelta(hours=2 if now < CLOCKS_BACK else 1)))
    pairs = [
        f"{key}={value if str(value).isalnum() else json.dumps(value, ensure_ascii=False)}"
        for key, value in rng.sample(list(fields.items()), len(fields))
    ]
    lines.append(" ".join([local.isoformat(timespec="milliseconds"), f"{level:5}", f"[{worker}]", event, *pairs]))


def traceback(*classes: str) -> None:
    for index, name in enumerate(classes):
        if index:
            lines.extend(["", "The above exception was the direct cause of the following exception:", ""])
        lines.append("Traceback (most recent call last):")
        for function in rng.sample(["run", "flush", "fetch_page", "encode"], rng.randint(1, 3)):
            lines.extend([f'  File "export/{function}.py", line {rng.randint(9, 400)}, in {function}', "    step()"])
        lines.append(name + rng.choice(["", ": gave up", ": upstream said ValueError: no"]))


def start(worker: str) -> dict[str, Any]:
    if retries and rng.random() < 0.5:
        job = retries.pop(0)
    else:
        job = {"job_id": f"j{next(numbers):x}", "tenant": rng.choice(TENANTS), "attempts": 0}
        job["started_utc"] = now.isoformat(timespec="milliseconds").replace("+00:00", "Z")
        if rng.random() > 0.08:
            jobs[job["job_id"]] = job
    job.update(attempts=job["attempts"] + 1, status="running", duration_ms="", error="", began=now, batches={})
    flag = {"dry_run": "true"} if job["job_id"] not in jobs else rng.choice([{}, {}, {"dry_run": "false"}])
    log(worker, "INFO", "job.start", id=job["job_id"], tenant=job["tenant"], **flag)
    return job


def advance(worker: str, job: dict[str, Any]) -> bool:
    """Whether the attempt goes on."""
    roll, batches = rng.random(), job["batches"]
    if roll < 0.66 or not batches:
        n = max(batches) if batches and roll < 0.06 else max(batches, default=0) + 1
        batches[n] = rng.randint(1, 5000)
        log(worker, "INFO", "batch.written", n=n, rows=batches[n])
    elif roll < 0.72:
        del batches[n := rng.choice(sorted(batches))]
        log(worker, "WARN", "batch.rollback", n=n)
    elif roll < 0.76:
        log(worker, "WARN", "batch.slow")
        traceback(rng.choice(CAUSES))
    else:
        job["status"] = "ok" if roll < 0.9 else "failed" if roll < 0.97 else "lost"
        if job["status"] == "lost":
            log(worker, "INFO", "worker.boot", pid=rng.randint(300, 9000))
        else:
            job["duration_ms"] = (now - job["began"]) // timedelta(milliseconds=1)
            log(worker, *(("INFO", "job.done") if job["status"] == "ok" else ("ERROR", "job.failed")))
        if job["status"] == "failed":
            job["error"] = rng.choice(CAUSES)
            traceback(job["error"], *["export.BatchError", "export.JobError"][: rng.choice([0, 1, 2, 2])])
        if job["status"] != "ok" and "job_id" in job and rng.random() < 0.55:
            retries.append(job)
        return False
    return True


WORKERS = ["w1", "w2", "w3", "w4", "w10", "w11"]
running: dict[str, dict[str, Any]] = {name: {"batches": {}, "began": now} for name in WORKERS[:4]}
for _ in range(3200):
    now += timedelta(milliseconds=rng.randint(1, 4500))
    name, chance = rng.choice(WORKERS), rng.random()
    if chance < 0.07:
        query = f"[{name}] job.{rng.choice(['done', 'failed', 'start'])} id=j{next(numbers):x}"
        log("web", "INFO", "http.request", path="/search", query=query)
    elif chance < 0.09:
        log("web", "INFO", "job.queued", id=f"j{next(numbers):x}", tenant=rng.choice(TENANTS))
    elif name not in running:
        running[name] = start(name)
    elif not advance(name, running[name]):
        del running[name]

Path("logs").mkdir()
FILES = 12
cuts = [len(lines) * index // FILES for index in range(FILES + 1)]
for index in range(FILES):
    age = FILES - 1 - index
    data = "".join(f"{line}\n" for line in lines[max(0, cuts[index] - rng.randint(35, 60)) : cuts[index + 1]]).encode()
    suffix = f".{age}.gz" if age > 2 else f".{age}" if age else ""
    Path(f"logs/export.log{suffix}").write_bytes(gzip.compress(data, mtime=0) if age > 2 else data)

for record in jobs.values():
    record["rows"] = sum(record.pop("batches").values())
    del record["began"]
write_json(private() / "jobs.json", list(jobs.values()))
give_facts()
