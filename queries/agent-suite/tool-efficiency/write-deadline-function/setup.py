"""Draws the desk's hours, and cases whose answers come from counting minutes."""

import calendar
from datetime import date, datetime, timedelta

from hidden.vendor import reckon

from deepeval_kit.agents.authoring import fixture, give_facts, seeded, write

rng = seeded()
lunch = rng.randrange(720, 795, 15)
hours = {
    "opens": rng.randrange(450, 585, 15),
    "lunch": lunch,
    "back": lunch + rng.choice([40, 45, 50, 75]),
    "closes": rng.randrange(990, 1110, 15),
}
desk = {**hours, "rest": rng.choice([0, 5]), "short": rng.choice([2, 3, 4])}


def case(at: timedelta, minutes: int, holiday_count: int) -> list[object]:
    first = datetime(2025, 12, 21) + timedelta(weeks=rng.randrange(12))
    holidays: list[date] = [first.date() + timedelta(days=days) for days in rng.sample(range(10), holiday_count)]
    start = first + timedelta(days=rng.randrange(-2, 9)) + at
    return [start.isoformat(), minutes, list(map(str, holidays)), reckon(desk, start, minutes, holidays).isoformat()]


spans = [0, 1, lunch - hours["opens"], hours["closes"] - hours["back"]]
nudges = [timedelta(0), timedelta(0), timedelta(microseconds=1), timedelta(seconds=-30)]
ordinary = [case(timedelta(minutes=rng.randrange(1440)), rng.randint(1, 3000), count % 3) for count in range(100)]
edges = [
    case(timedelta(minutes=at) + nudge, minutes, count)
    for at in (*hours.values(), 1440)
    for nudge in nudges
    for minutes in spans
    for count in (0, 3, 7)
]
clock = {name: f"{at // 60:02}:{at % 60:02}" for name, at in hours.items()}
days = {name: calendar.day_name[desk[name]] for name in ("rest", "short")}
write("SPEC.md", fixture("SPEC.md", **clock, **days))
edges += [["2025-03-04T10:00:00", -1, [], "ValueError"], ["2025-03-04T10:00:00+00:00", 5, [], "ValueError"]]
give_facts(desk=desk, ordinary=ordinary, edges=edges)
