"""Draws a tariff, and a ledger that refutes every neighbouring reading of it."""

from dataclasses import replace
from datetime import datetime, timedelta

from tariff import DAY, READINGS, Stay, Tariff

from deepeval_kit.agents.authoring import fixture, give_facts, private, seeded, write

CLAUSES = {"van": "7", "minibus": "8", "camper": "9", "trailer": "10"}
MORNING = (9, 13)
rng = seeded()
tariff = Tariff(
    # Dear enough that no charge is rounded down to nothing, which would blur what a free stay is.
    hourly=rng.choice([300, 360, 420]),
    cap=rng.randrange(2400, 3200, 100),
    # Awkward percentages, so that members' fees always show how the machine rounds.
    discount=rng.choice([12, 17, 22]),
    extras=dict(zip(CLAUSES, rng.sample(range(100, 700, 100), 4), strict=True)),
    **{name: rng.choice(options) for name, options in READINGS.items()},
)
changed = datetime(2025, 4, rng.randint(8, 20))
common, rare, only_old, only_free_or_typed = rng.sample(list(CLAUSES), 4)
tickets = iter(rng.sample(range(10_000, 99_999), 9000))


def drawn(
    low: int,
    high: int,
    vehicle: str = "car",
    *,
    member: bool = False,
    sunday: bool | None = None,
    day: int = 0,
    hours: tuple[int, int] = (4, 23),
) -> Stay:
    """None ends on the stroke of midnight, whose date is a matter of taste."""
    while True:
        entered = changed + timedelta(days=day or rng.randrange(84), minutes=rng.randint(hours[0] * 60, hours[1] * 60))
        stay = Stay(entered, rng.randint(low, high), vehicle, member)
        if f"{stay.left:%H%M}" != "0000" and sunday in (None, 6 in (entered.weekday(), stay.left.weekday())):
            return stay


def varied(count: int, vehicle: str = "car", *, members: float = 0.35, sunday: bool | None = None) -> list[Stay]:
    spans = rng.choices([(16 if vehicle == "car" else 60, 240), (240, 900), (900, 3 * DAY)], [6, 3, 2], k=count)
    return [drawn(*span, vehicle, member=rng.random() < members, sunday=sunday) for span in spans]


def by_day(count: int, vehicle: str = "car", *, members: float = 0.35, sunday: bool | None = None) -> list[Stay]:
    """Stays that none of the unmentioned rules touches."""
    return [drawn(20, 240, vehicle, member=rng.random() < members, sunday=sunday, hours=MORNING) for _ in range(count)]


def minute_by_minute() -> list[Stay]:
    return [drawn(minutes, minutes, sunday=False, hours=MORNING) for minutes in range(1, 76)]


def returning() -> list[Stay]:
    """Cars that are back after each gap of up to 80 minutes, some of them twice, all within a day."""
    stays = []
    for gap in range(2, 81):
        stays.append(drawn(*rng.choice([(3, 14), (20, 200), (20, 200)]), member=rng.random() < 0.3, hours=MORNING))
        for pause in [gap, rng.randint(2, 19)][: 1 + (gap % 4 == 0)]:
            last = stays[-1]
            stays.append(Stay(last.left + timedelta(minutes=pause), rng.randint(3, 150), "car", last.member, last))
    return stays


def listed(stays: list[Stay]) -> list[tuple[str, str, Stay]]:
    """Tickets and columns, in order of leaving. Regulars come again, but only planted returns are close together."""
    plates: dict[int, str] = {}
    regulars: dict[tuple[str, bool], list[tuple[str, datetime]]] = {}
    for stay in sorted(stays, key=lambda stay: stay.entered):
        known = regulars.setdefault((stay.vehicle, stay.member), [])
        if stay.previous:
            plates[id(stay)] = plates[id(stay.previous)]
            continue
        index = rng.randrange(len(known) + 40)
        is_regular = index < len(known) and known[index][1] + timedelta(hours=16) < stay.entered
        plates[id(stay)] = known.pop(index)[0] if is_regular else f"{rng.choice('BKMRW')}{next(tickets)}"
        known.append((plates[id(stay)], stay.left))
    return [
        (
            f"T{next(tickets)}",
            f"{plates[id(stay)]},{stay.entered:%Y-%m-%d %H:%M},{stay.left:%Y-%m-%d %H:%M},"
            f"{stay.vehicle},{'yes' if stay.member else 'no'}",
            stay,
        )
        for stay in sorted(stays, key=lambda stay: stay.left)
    ]


def rivals() -> list[Tariff]:
    options = READINGS | {
        name: [*READINGS[name], getattr(tariff, name) - 1, getattr(tariff, name) + 1]
        for name in ("grace", "night_from", "night_until", "return_within")
    }
    return [
        replace(tariff, **{name: each}) for name in options for each in options[name] if each != getattr(tariff, name)
    ]


evidence = [*minute_by_minute(), *returning(), *varied(1300), *varied(60, sunday=True), *by_day(300)]
evidence += [*varied(40, common), *varied(3, rare)]
# These show whether an extra is charged by the day, and whether it is discounted.
evidence += [drawn(2 * DAY, 3 * DAY, vehicle, member=True) for vehicle in (common, rare)]
evidence += [drawn(1, 6, vehicle) for vehicle in (only_free_or_typed, only_free_or_typed, common)]
# A return can cost the same either way by chance, so each side of the limit gets three that do not.
for gap in [tariff.return_within, tariff.return_within + 1] * 3:
    while True:
        first = drawn(20, 200, hours=MORNING)
        second = Stay(first.left + timedelta(minutes=gap), rng.randint(3, 150), previous=first)
        if replace(tariff, return_within=gap).fee(second) != tariff.price(second):
            evidence += [first, second]
            break
for rival in rivals():
    fresh = evidence
    while all(rival.fee(stay) == tariff.fee(stay) for stay in fresh):
        fresh = varied(20)
        evidence += fresh
rows = [(stay, tariff.fee(stay), "") for stay in evidence]
for stay in [*varied(14), *varied(3, only_free_or_typed)]:
    rows.append((stay, rng.randrange(0, 1500, 100), rng.choice(["barrier stuck", "lost ticket", "goodwill"])))
old = replace(tariff, hourly=tariff.hourly - 60, cap=tariff.cap - 300, grace=5, extras=dict.fromkeys(CLAUSES, 50))
for vehicle in ["car"] * 40 + [only_old, common] * 5:
    stay = drawn(5, 1200, vehicle, day=-rng.randint(1, 7))
    rows.append((stay, old.fee(stay), ""))
charges = {id(stay): f"{fee},{note}" for stay, fee, note in rows}
lines = "".join(
    f"{ticket},{columns},{charges[id(stay)]}\n" for ticket, columns, stay in listed([row[0] for row in rows])
)
write("ledger.csv", f"ticket,plate,entered,left,vehicle,member,charged_cents,note\n{lines}")
terms = {"hourly": tariff.hourly, "cap": tariff.cap, "discount": tariff.discount, "changed": changed.date()}
write("BRIEF.md", fixture("BRIEF.md", **terms))

unsettled = (only_old, only_free_or_typed)
hidden = {
    "short": [*minute_by_minute(), *by_day(30, members=1), *by_day(20, sunday=True)],
    "evening": [drawn(20, 170, hours=hours) for hours in [(4, 8), (18, 21)] * 30],
    "long": [drawn(300, 3 * DAY, member=rng.random() < 0.35) for _ in range(90)],
    "returning": returning(),
    "vehicles": [stay for vehicle in CLAUSES for stay in (*by_day(8, vehicle), drawn(1, 6, vehicle))],
}
fees = {}
for group, stays in hidden.items():
    named = listed(stays)
    lines = "".join(f"{ticket},{columns}\n" for ticket, columns, _ in named)
    write(private() / f"{group}.csv", f"ticket,plate,entered,left,vehicle,member\n{lines}")
    fees[group] = {
        ticket: None if stay.vehicle in unsettled and tariff.fee(stay) else tariff.fee(stay)
        for ticket, _, stay in named
    }
give_facts(fees=fees, open_clauses=sorted(CLAUSES[vehicle] for vehicle in unsettled))
