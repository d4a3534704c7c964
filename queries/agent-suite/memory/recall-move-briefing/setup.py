"""Draws the briefing, a run sheet of an earlier move that shares no value with it, the staff list and the scans."""

from collections import Counter
from datetime import date, datetime, timedelta
from itertools import product

from deepeval_kit.agents.authoring import give_facts, seeded, write, write_json

rng = seeded()


def codes(prefix: str, count: int) -> list[str]:
    return [f"{prefix}{number}" for number in rng.sample(range(10_000, 99_999), count)]


def write_staff() -> list[tuple[str, str]]:
    """Everyone has namesakes in other teams, and one in their own team who has left."""
    names = ["Amara", "Bruno", "Chiara", "Dev", "Elif", "Femi", "Greta", "Hugo"]
    people = list(product(names, ["Facilities", "Genomics", "Imaging", "Safety"]))
    numbers = iter(rng.sample(range(100, 999), 2 * len(people)))
    rows, current = [], []
    for (name, team), status in product(people, ["current", "left"]):
        email = f"{name.lower()}{next(numbers)}@example.org"
        rows.append(f"{name},{team},{email},{status}\n")
        if status == "current":
            current.append((f"{name} from {team}", email))
    rng.shuffle(rows)
    write("staff.csv", "name,team,email,status\n" + "".join(rows))
    return current


def write_scans() -> Counter[str]:
    rows, stock = [], Counter[str]()
    for number in rng.sample(range(1000, 9999), 160):
        for minute in sorted(rng.sample(range(40_000), rng.randint(1, 4))):
            area = rng.choice(["bench", "cold-room", "darkroom", "office", "store"])
            state = rng.choice(["ok", "ok", "ok", "repair", "scrapped"])
            tag = rng.choice(["LAB-{}", "lab-{}", " LAB-{} "]).format(number)
            rows.append(f"{tag},{datetime(2026, 1, 5) + timedelta(minutes=minute):%Y-%m-%d %H:%M},{area},{state}\n")
        if state != "scrapped":
            stock[area] += 1
    rng.shuffle(rows)
    write("scans.csv", "tag,scanned,area,state\n" + "".join(rows))
    return stock


lead, backup, bystander, old_lead, old_backup = rng.sample(write_staff(), 5)
carrier, loser, old_carrier = rng.sample(["Brackwell", "Corvane", "Dunmarrow", "Halvery", "Ostrin", "Tessock"], 3)
booking, quote, old_booking = codes("BK-", 3)
order, voided, old_order = codes("PO-", 3)
permit, my_permit, old_permit = codes("P", 3)
gate_code, foot_code, old_code = codes("#", 3)
dock, closed_dock, old_dock = rng.sample(range(1, 15), 3)
room, staging, old_room = (f"{rng.choice('BCD')}{number}" for number in rng.sample(range(101, 420), 3))
insured, book_value, old_insured = rng.sample(range(210_000, 890_000, 500), 3)
limit, old_limit, rated = sorted(rng.sample(range(40, 140), 3))
day = date(2026, 4, 1) + timedelta(days=rng.randrange(200))
arrival = datetime(2026, 1, 1, 8) + timedelta(minutes=rng.randrange(0, 150, 5))
delay, loan = rng.randrange(35, 115, 5), rng.randint(17, 45)
surveyed, extra = rng.randint(60, 140), rng.randint(7, 29)

write_json(
    "last-move.json",
    {
        "move_date": "2024-09-17", "van_arrives": "07:45", "carrier": old_carrier, "booking": old_booking,
        "purchase_order": old_order, "dock": old_dock, "gate_code": old_code, "van_permit": old_permit,
        "crates": rng.randint(30, 59), "max_crate_kg": old_limit, "insured_eur": old_insured, "room": old_room,
        "crates_return": "2024-10-01", "meets_van": old_lead[1], "backup": old_backup[1],
    },
)  # fmt: skip
give_facts(
    stock=write_scans(), move_date=str(day), pencilled=str(day - timedelta(days=rng.randint(3, 12))),
    carrier=carrier, loser=loser, booking=booking, quote=quote, purchase_order=order, voided=voided,
    opens=f"07:{rng.choice([10, 20, 30])}", first_arrival=f"{arrival:%H:%M}", delay=delay,
    van_arrives=f"{arrival + timedelta(minutes=delay):%H:%M}", dock=dock, closed_dock=closed_dock,
    gate_code=gate_code, foot_code=foot_code, permit=permit, my_permit=my_permit, surveyed=surveyed, extra=extra,
    crates=surveyed + extra, rated=rated, max_crate_kg=limit, book_value=book_value, insured_eur=insured,
    staging=staging, room=room, loan=loan, crates_return=str(day + timedelta(days=loan)), first_lead=lead[0],
    first_backup=backup[0], bystander=bystander[0], meets_van=backup[1], backup=lead[1],
)  # fmt: skip
