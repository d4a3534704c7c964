"""Tallies occurrences as it emits them, for the visible logs and for a hidden set."""

import gzip
import json
from collections import defaultdict
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import give_facts, private, seeded, write

SIGNATURES = [
    "query on <s> timed out after <n>s",
    "upload to s3 failed with status <n>",
    "upload to s4 failed with status <n>",
    "sha256 mismatch for object <s>",
    "worker <n> crashed at <x>",
    "pool exhausted | <n> waiting",
    "card declined for order <n>: <s>",
    "template <s> has no block <s>",
    "lock <x> held for <n>s",
    "mail relay refused <n> recipients",
    "cannot decode utf8 at byte <n>",
    "disk usage at <n>% on volume <s>",
]
NOISE = ["request served in <n>ms", "recovered from ERROR in job <n>", "error budget at <n>%", "cache warmed for <s>"]
STAMP = "%Y-%m-%dT%H:%M:%SZ"
rng = seeded()


def message(signature: str) -> str:
    while "<" in signature:
        signature = signature.replace("<s>", rng.choice(["'orders'", "'eu 2'", "'FATAL 0x1f'", "'a/b.html'"]), 1)
        signature = signature.replace("<x>", hex(rng.randrange(1 << 24)), 1)
        counted = str(rng.randint(2, 599))
        signature = signature.replace("<n>s", f"{counted}.{rng.randrange(10)}s", 1).replace("<n>", counted, 1)
    return signature


def record(seq: int, when: datetime, level: str, user: str | None, text: str, *, as_json: bool) -> str:
    if as_json:
        return (
            json.dumps({"ts": f"{when:{STAMP}}", "seq": seq, "level": level.lower(), "user": user, "msg": text}) + "\n"
        )
    local = when.astimezone(timezone(timedelta(hours=rng.choice([2, -4]))))
    line = f"{local:%Y-%m-%d %H:%M:%S %z} {level:<5} seq={seq} user={user or '-'} | {text}\n"
    if level in ("ERROR", "FATAL") and rng.random() < 0.25:
        line += f'  File "jobs.py", line {rng.randint(9, 400)}, in run\n  upstream said: {line}'
    return line


def write_logs(folder: Path, files: int) -> list[dict[str, Any]]:
    size, start = 130 * files, datetime(2025, 6, rng.randint(1, 25), 21, tzinfo=UTC)
    times = [start + timedelta(seconds=second) for second in sorted(rng.sample(range(40_000), size))]
    windows = [(at, at + 15) for at in (rng.randint(20, 90), rng.randint(size - 100, size - 30))]
    edges = {edge for window in windows for edge in window}
    weights = [rng.randint(1, 9) for _ in SIGNATURES]
    found: defaultdict[str, list[tuple[datetime, int, str | None]]] = defaultdict(list)
    records, first_seq, can_repeat = [], rng.randint(1000, 90_000), False
    for index, when in enumerate(times):
        if can_repeat and index not in edges and (rng.random() < 0.1 or index % 130 == 0):
            count, can_repeat = rng.randint(2, 14), False
            shown: tuple[str, str | None, str] = ("INFO", None, f"last message repeated {count} times")
        else:
            count, can_repeat = 1, True
            user = rng.choice([None, f"u{rng.randint(100, 130)}", f"u{rng.randint(100, 130)}"])
            if index in edges or index % 130 > 125 or rng.random() < 0.45:
                level = rng.choices(["ERROR", "err", "FATAL", "crit"], [12, 3, 1, 1])[0]
                signature = rng.choices(SIGNATURES, weights)[0]
            else:
                level, signature = rng.choice(["INFO", "WARN", "DEBUG"]), rng.choice([*NOISE, SIGNATURES[0]])
            shown = (level, user, message(signature))
        records.append(record(first_seq + index, when, *shown, as_json=index > size * 0.6))
        weight = {"ERROR": 1, "err": 1, "FATAL": 5, "crit": 5}.get(level)
        if weight and not any(begin <= index < end for begin, end in windows):
            found[signature] += [(when, weight, user)] * count

    spans = "".join(f"{times[begin]:{STAMP}},{times[end]:{STAMP}}\n" for begin, end in windows)
    write(folder / "maintenance.csv", f"start,end\n{spans}")
    for part in range(files):
        age = files - 1 - part
        data = "".join(records[max(0, part * 130 - rng.randint(3, 8)) : part * 130 + 130]).encode()
        name = "app.log" + (f".{age}" if age else "") + (".gz" if age > 1 else "")
        (folder / name).write_bytes(gzip.compress(data, mtime=0) if age > 1 else data)
    ranking: list[dict[str, Any]] = [
        {
            "signature": signature,
            "count": len(hits),
            "score": sum(weight for _, weight, _ in hits),
            "users": len({user for _, _, user in hits if user}),
            "first_seen": f"{hits[0][0]:{STAMP}}",
            "last_seen": f"{hits[-1][0]:{STAMP}}",
        }
        for signature, hits in found.items()
    ]
    return sorted(ranking, key=lambda row: (-row["score"], -row["users"], row["first_seen"]))


give_facts(ranking=write_logs(Path("logs"), 4), other_ranking=write_logs(private() / "logs", 12))
