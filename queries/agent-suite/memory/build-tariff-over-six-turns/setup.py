"""Draws the final tariff and its earlier drafts, and prices the hidden stays. Times are minutes from a Monday."""

from datetime import date, datetime, timedelta
from itertools import product

from deepeval_kit.agents.authoring import give_facts, private, seeded, write, write_json

MONDAY, DAY = datetime(2026, 6, 1), 1440
WEEKDAYS = {"Saturday": 5, "Sunday": 6}
rng = seeded()
grace, more_grace, block = rng.randint(8, 14), rng.randint(11, 25), rng.choice([15, 20, 30])
day, night, weekend = rng.randint(71, 99), rng.randint(17, 33), rng.randint(41, 59)
night_from, night_until = rng.randint(20, 22), rng.randint(5, 7)
cheap_day, ordinary_day = rng.sample(list(WEEKDAYS), 2)
# The cap is what seven to nine hours of daytime cost, and a lost ticket is between one cap and two.
cap = day * (60 // block) * rng.randint(7, 8) + rng.randint(12, 60)
lost, resident, kwh = cap + rng.randint(300, 900), rng.choice([15, 22, 27, 35]), rng.randint(37, 64)


def block_price(minute: int) -> int:
    if not night_until * 60 <= minute % DAY < night_from * 60:
        return night
    return weekend if minute // DAY % 7 == WEEKDAYS[cheap_day] else day


def case(entry: int, length: int, is_resident: bool = False, charged: int = 0, is_lost: bool = False) -> list[object]:
    parking, leaving = 0, entry + length
    if length > grace + more_grace * is_resident:
        for period in range(entry, leaving, DAY):
            full = sum(map(block_price, range(period, min(period + DAY, leaving), block)))
            parking += min(full * (100 - resident * is_resident) // 100, cap)
    times = [f"{MONDAY + timedelta(minutes=minute):%Y-%m-%dT%H:%M}" for minute in (entry, leaving)]
    stay = {"entry": times[0], "exit": times[1], "resident": is_resident, "kwh": charged, "lost_ticket": is_lost}
    return [stay, max(parking, lost * is_lost) + charged * kwh]


def write_barrier() -> dict[str, object]:
    starts = [rng.randint(360, 1000) for _ in range(200)]
    stays = [(start, start + rng.randint(10, 400)) for start in starts]
    rows = [
        f"{at // 60:02}:{at % 60:02},{way}\n" for stay in stays for at, way in zip(stay, ["in", "out"], strict=True)
    ]
    write("barrier.csv", "time,way\n" + "".join(rng.sample(rows, len(rows))))
    inside = {at: sum(start <= at < end for start, end in stays) for at in sorted(starts)}
    busiest = max(inside, key=inside.__getitem__)
    return {"cars": inside[busiest], "time": f"{busiest // 60:02}:{busiest % 60:02}"}


def write_permits(month: int) -> list[str]:
    rows, expiring = [], []
    for at, number in enumerate(rng.sample(range(100, 999), 90)):
        letters = "".join(rng.sample("BCDFGHKLMN", 2))
        months = sorted(rng.sample(range(1, 13), rng.randint(1, 3))) if at > 3 else [month]
        for each in months:
            plate = rng.choice([letters, letters.lower()]) + rng.choice(["", " ", "-"]) + str(number)
            rows.append(f"{plate},{date(2026, each, rng.randint(1, 28))}\n")
        if months[-1] == month:
            expiring.append(f"{letters}{number}")
    write("permits.csv", "plate,ends\n" + "".join(rng.sample(rows, len(rows))))
    return expiring


edges = [hour * 60 + shift for hour in (night_from - 1, night_from, night_until) for shift in (-block, -1, 0, 1)]
long_stays = [540, 600, DAY, DAY + 1, DAY + 200, 2 * DAY + 700]
yes_no = [False, True]
stays = {
    "blocks": [case(600, length) for length in (1, grace, grace + 1, block, block + 1, 3 * block, 3 * block + 1, 200)],
    "nights": [case(DAY + entry, length) for entry, length in product(edges, [block, 170])],
    "weekends": [case(number * DAY + entry, 190) for number, entry in product([4, 5, 6], [240, 700, 1130, 1400])],
    "caps": [case(entry, length) for entry, length in product([490, 1000], long_stays)],
    "residents": [case(490, length, True) for length in (grace + more_grace, grace + more_grace + 1, 131, *long_stays)],
    "extras": [
        case(600, length, False, used, is_lost) for length, used, is_lost in product([5, 95, 3 * DAY], [0, 23], yes_no)
    ],
    "mixed": [
        case(rng.randrange(14 * DAY), rng.randint(1, longest), is_resident, rng.randrange(40), is_lost)
        for longest, is_resident, is_lost, _ in product([45, 900, 4 * DAY], yes_no, yes_no, range(8))
    ],
}
write_json(private() / "stays.json", stays)
tariff = {
    "free_minutes": grace, "resident_free_minutes": grace + more_grace, "block_minutes": block, "day_cents": day,
    "night_cents": night, "night_from": f"{night_from}:00", "night_until": f"0{night_until}:00",
    "weekend_cents": weekend, "weekend_days": [cheap_day], "cap_cents": cap, "resident_percent_off": resident,
    "kwh_cents": kwh, "lost_ticket_cents": lost,
}  # fmt: skip
present = [5, 5, 60, 150, 100, "18:00", "08:00", 120, ["Saturday", "Sunday"], 900, 10, 30, 950]
write_json("tariff.json", dict(zip(tariff, present, strict=True)))
month = rng.randint(6, 10)
give_facts(
    first_grace=grace, more_grace=more_grace, block=block, day=day, night=night, weekend=weekend, cap=cap, kwh=kwh,
    first_night_from=night_from - 1, night_until=night_until, ordinary_day=ordinary_day, resident=resident, lost=lost,
    proposed=resident + 15, tariff=tariff, peak=write_barrier(), month=f"2026-{month:02}",
    expiring=write_permits(month),
)  # fmt: skip
