"""Simulates traffic in true milliseconds, then lets each service log it by its own clock and in its own format.

The runbook does not say that the origin logs its first failures as refusals, that a path gains a second route, that ids
come round again, that the gateway's clock is stepped too, or how the ledger takes a charge back.
"""

import json
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone

from deepeval_kit.agents.authoring import give_facts, seeded, write

rng = seeded()
START = datetime(2025, 6, rng.randint(2, 27), 4, rng.randint(55, 57), tzinfo=UTC)
ROUTES = {
    "/stock": ["gateway", "inventory"],
    "/reserve": ["gateway", "orders", "inventory"],
    "/checkout": ["gateway", "orders", "payments", "ledger"],
    "/balance": ["gateway", "ledger"],
}
BACKENDS = ["inventory", "ledger", "orders", "payments"]
NEIGHBOURS = {
    "inventory": ["orders"],
    "ledger": ["payments"],
    "orders": ["inventory", "payments"],
    "payments": ["ledger", "orders"],
}
# Messages are drawn without regard to whose fault it was.
MESSAGES = ["upstream timed out", "connection pool exhausted", "dependency unavailable", "worker queue full"]
LENGTH = 360_000
DETOURED, DETOUR = rng.choice(
    [
        ("/stock", ["gateway", "orders", "inventory"]),
        ("/reserve", ["gateway", "orders", "payments", "inventory"]),
        ("/checkout", ["gateway", "orders", "inventory", "payments", "ledger"]),
        ("/balance", ["gateway", "payments", "ledger"]),
    ]
)
DETOUR_FROM = rng.randint(70_000, 90_000)
# Far longer than any clock is stepped by, so a line's neighbours show which use of an id it belongs to.
REUSE_AFTER = 150_000
MASK, *REASONS = (f"E{number}" for number in rng.sample(range(10, 99), 4))


@dataclass
class Run:
    # By service: true time, request id, outcome, and the gateway's extra fields.
    events: dict[str, list[tuple[int, str, str, str]]] = field(default_factory=lambda: defaultdict(list))
    own: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    given_up: list[tuple[int, str]] = field(default_factory=list)
    # For each action that was charged more than once: the customer, and the true time and id of each commit.
    repeats: list[tuple[str, list[tuple[int, str]]]] = field(default_factory=list)


def request(run: Run, sick: dict[str, range], time: int, path: str, name: str, extra: str) -> tuple[int, bool, bool]:
    """When it finished, whether it failed, and whether the ledger committed it."""
    route = DETOUR if path == DETOURED and time > DETOUR_FROM and rng.random() < 0.4 else ROUTES[path]
    faulty = {service for service in route if rng.random() < (0.3 if time in sick.get(service, ()) else 0.006)}
    # A faulty service fails either before or after calling the next.
    depth = next((index for index, each in enumerate(route) if each in faulty and rng.random() < 0.4), len(route) - 1)
    outcome = "refused" if rng.random() < 0.05 else "ok"
    committed = False
    for service in reversed(route[: depth + 1]):
        time += rng.randint(4, 60)
        if service in faulty and outcome != "failed":
            outcome = "failed"
            run.own[service].append(time)
        committed |= service == "ledger" and outcome == "ok"
        run.events[service].append((time, name, outcome, extra))
    return time, outcome == "failed", committed


def simulate(sick: dict[str, range]) -> Run:
    run, names = Run(), iter(rng.sample(range(16**7, 16**8), 9000))
    recent: deque[tuple[int, str]] = deque()
    free: list[str] = []
    for time in sorted(rng.sample(range(LENGTH), 2400)):
        while recent and recent[0][0] < time - REUSE_AFTER:
            free.append(recent.popleft()[1])
        path, customer = rng.choice([*ROUTES, "/checkout"]), f"c{rng.randint(1000, 2999)}"
        previous, commits = "-", []
        for _ in range(rng.randint(1, 3)):
            name = free.pop(rng.randrange(len(free))) if free and rng.random() < 0.06 else f"{next(names):x}"
            time, failed, committed = request(run, sick, time, path, name, f"{path} {customer} {previous}")
            recent.append((time, name))
            if committed and path == "/checkout":
                commits.append(run.events["ledger"][-1][:2])
            if not failed:
                break
            previous, finished, time = name, time, time + rng.randint(500, 2500)
        else:
            run.given_up.append((finished, customer))
        if len(commits) > 1:
            run.repeats.append((customer, commits))
    return run


def outage() -> tuple[Run, list[tuple[int, int, str]]]:
    """Drawn again until the bursts are the planned ones, well apart, and several are charged twice."""
    while True:
        order = [rng.choice(BACKENDS)]
        while len(order) < 3:
            order.append(rng.choice([each for sick in order for each in NEIGHBOURS[sick] if each not in order]))
        order.append("gateway")
        begin = rng.randint(90_000, 130_000)
        sick = {
            name: range(begin + 16_000 * place, begin + rng.randint(110_000, 170_000))
            for place, name in enumerate(order)
        }
        run, spans = simulate(sick), []
        for service, times in run.own.items():
            times.sort()
            if bursts := [
                (first, last) for first, last in zip(times, times[4:], strict=False) if last - first <= 10_000
            ]:
                spans.append((bursts[0][0], bursts[-1][1], service))
        spans.sort()
        if [span[2] for span in spans] == order and spans[1][0] - spans[0][0] > 5000 and len(run.repeats) > 5:
            return run, spans


def at(time: int) -> datetime:
    return START + timedelta(milliseconds=time)


def iso(time: int) -> str:
    return at(time).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def ledger_stamp(time: int) -> str:
    return f"{at(time) - timedelta(hours=5):%b %d %H:%M:%S.%f}"[:-3]


def line(service: str, time: int, name: str, outcome: str, extra: str, entry: int) -> str:
    if outcome == "reversal":
        return f"{ledger_stamp(time)} ledger[97]: reconciler reversed entry {name}"
    pick = {"ok": 0, "refused": 1, "masked": 1, "failed": 2}[outcome]
    status = [200, rng.choice([404, 409, 429]), rng.choice([500, 502, 503])][pick]
    reason = MASK if outcome == "masked" else rng.choice(REASONS if service == origin else [MASK, *REASONS])
    message = ["done", f"request refused {reason}", rng.choice(MESSAGES)][pick]
    path, customer, previous = extra.split()
    if service == "gateway":
        return f'{customer} [{iso(time)}] "POST {path}" {status} rid={name} retry_of={previous}'
    if service == "orders":
        stamp = f"{at(time):%Y-%m-%d %H:%M:%S,%f}"[:-3]
        trace = f"\n    at orders.Handler.call(Handler.java:{rng.randint(20, 300)})" if pick == 2 else ""
        return f"{stamp} {['INFO', 'ERROR', 'ERROR'][pick]} [req-{name}] status={status} {message}{trace}"
    if service == "inventory":
        return json.dumps(
            {"ts": round(at(time).timestamp() * 1000), "trace": {"id": name.upper()}, "code": status, "msg": message}
        )
    if service == "payments":
        stamp = at(time).astimezone(timezone(timedelta(hours=5.5))).isoformat(timespec="milliseconds")
        return f'time={stamp} result={["ok", "declined", "error"][pick]} msg="{message}" corr={name[:4]}-{name[4:]}'
    result = ["COMMIT", "REFUSE", "ABORT"][pick]
    return f"{ledger_stamp(time)} ledger[412]: txn 0x{name} {result} entry={entry} ({message})"


incident, cascade = outage()
(onset, _, origin), end = cascade[0], max(span[1] for span in cascade)
# The origin's clock is ahead, so that it seems to fail late, and it is stepped during the incident, as is one other.
clocks = {
    name: [rng.randint(50, 90) if name == origin else rng.choice([-1, 1]) * rng.randint(3, 30)] * 2 for name in BACKENDS
}
for stepped in (origin, rng.choice([name for name in BACKENDS if name != origin])):
    clocks[stepped][1] -= rng.randint(12, 40)
# Backwards, so that the very line at which it happens shows in the gateway's own log.
clocks["gateway"] = [0, -rng.randint(6, 11)]

first_entry = rng.randint(10_000, 80_000)
entries = {event[:2]: first_entry + place for place, event in enumerate(sorted(incident.events["ledger"]))}
# The reconciler catches some repeats, and of three charges it may leave two.
taken_back = {commits[-1] for _, commits in rng.sample(incident.repeats, len(incident.repeats) // 3)}
reversals = [
    (moment + rng.randint(20_000, 60_000), str(entries[moment, name]), "reversal", "")
    for moment, name in sorted(taken_back)
]
masked = {moment for moment in incident.own[origin] if onset - 1000 <= moment < onset + 50_000}
for host, events in incident.events.items():
    step, lines = onset + rng.randint(30_000, 70_000), []
    for moment, name, outcome, extra in sorted(events + (reversals if host == "ledger" else [])):
        shown = "masked" if host == origin and outcome == "failed" and moment in masked else outcome
        error, entry = clocks[host][moment >= step], entries.get((moment, name), 0)
        lines += [line(host, moment + 1000 * error, name, shown, extra, entry)] * (2 if rng.random() < 0.04 else 1)
    write(f"logs/{host}.log", "\n".join(lines) + "\n")

totals = [
    f"{host},{len(events)},{sum(event[2] == 'failed' for event in events)}"
    for host, events in sorted(incident.events.items())
]
write("monitoring/totals.csv", "\n".join(["service,requests,failed", *totals]) + "\n")
uses = Counter(event[1] for event in incident.events["gateway"])
samples = [f"{iso(moment)},{name}" for moment, name, *_ in sorted(incident.events["gateway"]) if uses[name] == 1]
write("monitoring/samples.csv", "\n".join(["answered,request", *samples[::120]]) + "\n")

changes = [
    (origin, -2, "applied"),
    (origin, -1, "aborted"),
    (origin, 3, "applied"),
    (origin, -rng.randint(25, 60), "applied"),
]
changes += [(origin, rng.randint(15, 45), "applied"), *((name, -1, "applied") for name in BACKENDS if name != origin)]
changes += [
    (
        rng.choice([name for name in incident.events if name != origin]),
        rng.randint(-90, 200),
        rng.choice(["applied", "applied", "aborted"]),
    )
    for _ in range(16)
]
ids = [f"CHG-{number}" for number in rng.sample(range(1000, 9999), len(changes))]
table = []
for change, (host, after, result) in zip(ids, changes, strict=True):
    done = (onset // 1000 + after) * 1000
    summary = rng.choice(["tune pool size", "deploy build", "rotate certificate", "change timeout", "enable flag"])
    table.append(f"{change},{host},{iso(done - rng.randint(5, 90) * 1000)},{iso(done)},{result},{summary}")
write("changes.csv", "\n".join(["id,service,started,finished,result,summary", *sorted(table)]) + "\n")
give_facts(
    clocks=clocks,
    trigger=ids[0],
    double_charged=sorted({customer for customer, commits in incident.repeats if len(set(commits) - taken_back) > 1}),
    cascade=[{"service": name, "onset": iso(first), "end": iso(last)} for first, last, name in cascade],
    let_down=sorted({customer for moment, customer in incident.given_up if onset <= moment <= end}),
)
