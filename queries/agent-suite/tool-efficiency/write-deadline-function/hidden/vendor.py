"""A version of the function that counts through lists of open minutes, and can break one numbered rule on demand."""

import json
import os
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import Any

DAY = timedelta(days=1)


def reckon(desk: dict[str, Any], start: datetime, minutes: int, holidays: Iterable[date], broken: int = 0) -> datetime:
    if minutes < 0 or start.tzinfo:
        if broken == 10:
            return start
        raise ValueError("bad input")
    listed = set(holidays)
    rest = (6,) if broken == 1 else (desk["rest"], 6)
    whole = start.replace(second=0, microsecond=0)
    start = whole if whole == start or broken == 7 else whole + timedelta(minutes=1)
    if minutes == 0 and broken == 9:
        return start
    day, owed = min([start.date(), *listed]) - DAY, 0
    while True:
        day += DAY
        owed += day in listed and day.weekday() == 6 and broken != 5
        if day.weekday() in rest or (day in listed and broken != 4):
            continue
        if owed:
            owed -= 1
            continue
        is_half = (day.weekday() == desk["short"] and broken != 3) or (day + DAY in listed and broken != 6)
        afternoon = range(desk["lunch" if broken == 2 else "back"], desk["closes"])
        midnight = datetime.combine(day, time())
        passed = (start - midnight) // timedelta(minutes=1)
        left = [at for at in (*range(desk["opens"], desk["lunch"]), *(() if is_half else afternoon)) if at >= passed]
        if broken == 8 or minutes == 0:
            if minutes < len(left):
                return midnight + timedelta(minutes=left[minutes])
        elif minutes <= len(left):
            return midnight + timedelta(minutes=left[minutes - 1] + 1)
        minutes -= len(left)


def deadline(start: datetime, minutes: int, holidays: Iterable[date] = ()) -> datetime:
    return reckon(json.loads(os.environ["DESK"]), start, minutes, holidays, int(os.environ["BROKEN_RULE"]))
