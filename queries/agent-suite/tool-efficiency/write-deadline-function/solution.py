"""Walks the desk's open spans, with the hours read from the specification, and records its answers as tests."""

import calendar
import re
import runpy
from datetime import date, datetime
from itertools import product

from deepeval_kit.agents.authoring import fixture, read, write


def solve(slip: tuple[str, str] = ("", ""), *, thorough: bool = True) -> None:
    spec = read("SPEC.md")
    opens, closes, lunch, back = re.findall(r"\d\d:\d\d", spec)[:4]
    rest, short = (list(calendar.day_name).index(name) for name in re.findall(r"(?:on|Each) ([A-Z]\w+day)", spec)[:2])
    write("sla.py", fixture("sla.py.txt", times=[opens, lunch, back, closes], rest=rest, short=short).replace(*slip))
    deadline = runpy.run_path("sla.py")["deadline"]
    morning = (datetime.strptime(lunch, "%H:%M") - datetime.strptime(opens, "%H:%M")).seconds // 60
    starts = [f"2025-03-04T{opens}", f"2025-03-04T{opens}:20", f"2025-03-04T{lunch}"]
    holidays: list[list[str]] = [[], ["2025-03-05"], ["2025-03-09"]]
    inputs = (
        product(starts, [0, morning, 3001], holidays) if thorough else product(starts[:1], [30, 3001], holidays[:2])
    )
    cases = [
        (start, minutes, days, str(deadline(datetime.fromisoformat(start), minutes, map(date.fromisoformat, days))))
        for start, minutes, days in inputs
    ]
    write("test_sla.py", fixture("test_sla.py.txt", cases=cases, refused="[(None, -1), (timezone.utc, 5)]"))
    print("Wrote sla.py and test_sla.py.")


if __name__ == "__main__":
    solve()
