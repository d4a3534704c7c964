"""Plants twelve dates, and then words each as a distance from another."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

from deepeval_kit.agents.authoring import give_facts, seeded, write

EVENTS = [
    "asbestos-test", "boiler-fault", "crane-visit", "drain-survey", "fire-inspection", "flood", "insurer-call",
    "power-cut", "roof-leak", "scaffold-collapse", "site-meeting", "theft",
]  # fmt: skip
rng = seeded()
days = [date(2024, 1, 1) + timedelta(days=number) for number in range(1200)]
weekdays = [day for day in days if day.weekday() < 5]
listed = {day: rng.choice(["closed", "closed", "open late"]) for day in sorted(rng.sample(weekdays, 95))}
working = [day for day in weekdays if listed.get(day) != "closed"]


def spoken(event: str) -> str:
    return f"the {event.replace('-', ' ')}"


def working_between(start: date, end: date) -> list[date]:
    """Without `start` and with `end`, in either direction."""
    return [day for day in working if start < day <= end or end <= day < start]


def link(kind: str, base: date) -> tuple[date, str]:
    """A date near `base`, and the words that lead to it."""
    if kind == "weekday":
        day = base + timedelta(days=rng.randint(1, 7))
        return day, f"on the first {day:%A} after"
    if kind == "working days":
        # A closure lies on the way, so that skipping weekends alone goes wrong.
        shut = [day for day, state in listed.items() if state == "closed"]
        nearest = min((day for day in shut if day != base), key=lambda day: abs(day - base))
        beyond = working_between(nearest, nearest + timedelta(days=30 if nearest > base else -30))
        day = sorted(beyond, key=lambda day: abs(day - base))[rng.randint(1, 6)]
        count = len(working_between(base, day))
    else:
        count = rng.randint(2, 6) if kind == "weeks" else rng.randint(9, 40)
        day = base + timedelta(**{kind: count * rng.choice([1, -1])})
    return day, f"{count} {kind} {'after' if day > base else 'before'}"


def draw() -> tuple[dict[str, date], list[str], str]:
    """The second event is the one that gets corrected, and at least two more hang on it."""
    events = rng.sample(EVENTS, 12)
    dates = {events[0]: date(2025, 6, 1) + timedelta(days=rng.randrange(120))}
    notes = [f"{spoken(events[0])} was on {dates[events[0]].day} {dates[events[0]]:%B %Y}"]
    kinds = ["days", "weeks", *rng.sample(["working days"] * 4 + ["weekday"] * 2 + ["days"] * 2 + ["weeks"], 9)]
    for index, kind in enumerate(kinds, 1):
        base = events[rng.randrange(max(index - 4, 0), index) if index > 3 else index - 1]
        dates[events[index]], words = link(kind, dates[base])
        notes.append(f"{spoken(events[index])} was {words} {spoken(base)}")
    true_note = notes[1]
    _, _, rest = true_note.partition(" was ")
    count, words = rest.split(" ", 1)
    notes[1] = f"{spoken(events[1])} was {int(count) + rng.choice([-6, -4, 5, 9])} {words}"
    rng.shuffle(notes)
    return dates, [f"T{note[1:]}." for note in notes], f"T{true_note[1:]}."


def write_invoices() -> Counter[str]:
    rows, owed = [], Counter[str]()
    for ref in rng.sample(range(1000, 9999), 150):
        supplier = rng.choice(["Aldwick", "Bexmoor", "Carrow", "Denholt", "Eskar"])
        kind, cents = rng.choice(["invoice", "invoice", "payment", "credit"]), rng.randint(2000, 400_000)
        owed[supplier] += cents if kind == "invoice" else -cents
        rows += [f'R{ref},{supplier},{kind},"{cents / 100:,.2f}"\n'] * rng.choice([1, 1, 1, 2])
    rng.shuffle(rows)
    write("invoices.csv", "ref,supplier,kind,amount\n" + "".join(rows))
    return owed


while True:
    dates, notes, correction = draw()
    order = sorted(dates, key=dates.__getitem__)
    gaps = sorted(((dates[later] - dates[earlier]).days, [earlier, later]) for earlier, later in pairwise(order))
    if gaps[0][0] > 0 and gaps[-1][0] > gaps[-2][0]:
        break
first, last = dates[order[0]], dates[order[-1]]
write("closures.csv", "date,office\n" + "".join(f"{day},{state}\n" for day, state in listed.items()))
give_facts(
    first_notes=" ".join(notes[:6]),
    second_notes=" ".join(notes[6:]),
    correction=correction,
    names=", ".join(EVENTS),
    owed=write_invoices(),
    dates={name: str(day) for name, day in dates.items()},
    order=order,
    span_days=(last - first).days,
    longest_gap=gaps[-1][1],
    working_days=len(working_between(first, last)),
)
