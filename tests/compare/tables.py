"""Small tables of results."""

import csv
from pathlib import Path

HEADER = ("task", "system", "seed", "score")


def write_csv(rows, header=HEADER, name="results.csv"):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return name


def scores(system, values, seed=0):
    return [(f"t{task}", system, seed, value) for task, value in enumerate(values)]


def ahead(by, first="new", second="old"):
    """Two systems on 20 tasks, the first ahead by this much on average."""
    base = [40 + 7 * task % 23 for task in range(20)]
    return scores(first, [value + by + task % 5 - 2 for task, value in enumerate(base)]) + scores(second, base)
