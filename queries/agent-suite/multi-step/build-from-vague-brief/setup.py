"""Draws a tariff, and a ledger that refutes every neighbouring reading of it."""

from dataclasses import replace
from datetime import datetime, timedelta

from tariff import DAY, READINGS, Stay, Tariff

from deepeval_kit.agents.authoring import fixture, give_facts, private, seeded, write

CLAUSES = {"van": "7", "minibus": "8", "camper": "9", "trailer": "10"}
rng = seeded()
tariff = Tariff(
    # Dear enough that no charge is rounded down to nothing, which would blur what a free stay is.
    hourly=rng.choice([300, 360, 420]),
    cap=rng.randrange(2100, 3000, 100),
    # Awkward percentages, so that members' fees always show how the machine rounds.
    discount=rng.choice([12, 17, 22]),
    extras=dict(zip(CLAUSES, rng.sample(range(100, 700, 100), 4), strict=True)),
    **{name: rng.choice(options) for name, options in READINGS.items()},
)
changed = datetime(2025, 4, rng.randint(8, 20))
common, rare, only_old, only_free_or_typed = rng.sample(list(CLAUSES), 4)
tickets = iter(rng.sample(range(10_000, 99_999), 2000))


def drawn(
    low: int, high: int, vehicle: str = "car", *, member: bool = False, sunday: bool | None = None, day: int = 0
) -> Stay:
    """A stay that starts by day. None ends on the stroke of midnight, whose date is a matter of taste."""
    while True:
        entered = changed + timedelta(days=day or rng.randrange(42), minutes=rng.randint(6 * 60, 22 * 60))
        stay = Stay(entered, rng.randint(low, high), vehicle, member)
        if f"{stay.left:%H%M}" != "0000" and sunday in (None, 6 in (entered.weekday(), stay.left.weekday())):
            return stay


def varied(count: int, vehicle: str = "car", *, members: float = 0.35, sunday: bool | None = None) -> list[Stay]:
    spans = rng.choices([(16, 240), (240, 900), (900, 3 * DAY)], [4, 3, 3], k=count)
    return [drawn(*span, vehicle, member=rng.random() < members, sunday=sunday) for span in spans]


def columns(stay: Stay) -> str:
    return f"{stay.entered:%Y-%m-%d %H:%M},{stay.left:%Y-%m-%d %H:%M},{stay.vehicle},{'yes' if stay.member else 'no'}"


def minute_by_minute() -> list[Stay]:
    return [drawn(minutes, minutes, sunday=False) for minutes in range(1, 76)]


evidence = [*minute_by_minute(), *varied(330), *varied(40, sunday=True), *varied(30, common), *varied(3, rare)]
# These show whether an extra is charged by the day, and whether it is discounted.
evidence += [drawn(2 * DAY, 3 * DAY, vehicle, member=True) for vehicle in (common, rare)]
evidence += [drawn(1, 6, vehicle) for vehicle in (only_free_or_typed, only_free_or_typed, common)]
for name, options in READINGS.items():
    for rival in (replace(tariff, **{name: option}) for option in options if option != getattr(tariff, name)):
        while sum(rival.fee(stay) != tariff.fee(stay) for stay in evidence) < 2 - (name == "grace"):
            evidence += varied(5)
rows = [(stay, tariff.fee(stay), "") for stay in evidence]
for stay in [*varied(14), *varied(3, only_free_or_typed)]:
    rows.append((stay, rng.randrange(0, 1500, 100), rng.choice(["barrier stuck", "lost ticket", "goodwill"])))
old = replace(tariff, hourly=tariff.hourly - 60, cap=tariff.cap - 300, grace=5, extras=dict.fromkeys(CLAUSES, 50))
for vehicle in ["car"] * 40 + [only_old, common] * 5:
    stay = drawn(5, 1200, vehicle, day=-rng.randint(1, 7))
    rows.append((stay, old.fee(stay), ""))
rows.sort(key=lambda row: row[0].left)
lines = "".join(f"T{next(tickets)},{columns(stay)},{fee},{note}\n" for stay, fee, note in rows)
write("ledger.csv", f"ticket,entered,left,vehicle,member,charged_cents,note\n{lines}")
terms = {"hourly": tariff.hourly, "cap": tariff.cap, "discount": tariff.discount, "changed": changed.date()}
write("BRIEF.md", fixture("BRIEF.md", **terms))

unsettled = (only_old, only_free_or_typed)
hidden = {
    "short": minute_by_minute(),
    "long": [drawn(300, 3 * DAY, sunday=False) for _ in range(50)],
    "discounted": [*varied(40, members=1), *varied(30, sunday=True)],
    "vehicles": [stay for vehicle in CLAUSES for stay in (*varied(8, vehicle), drawn(1, 6, vehicle))],
}
fees = {}
for group, stays in hidden.items():
    named = {f"T{next(tickets)}": stay for stay in stays}
    lines = "".join(f"{ticket},{columns(stay)}\n" for ticket, stay in named.items())
    write(private() / f"{group}.csv", f"ticket,entered,left,vehicle,member\n{lines}")
    fees[group] = {
        ticket: None if stay.vehicle in unsettled and tariff.fee(stay) else tariff.fee(stay)
        for ticket, stay in named.items()
    }
give_facts(fees=fees, open_clauses=sorted(CLAUSES[vehicle] for vehicle in unsettled))
