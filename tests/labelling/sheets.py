"""Plays a rater on the CSV sheet. All labels here are synthetic."""

import csv

import deepeval_kit


def draw(name="labels.csv", **design):
    [file] = deepeval_kit.label(name, **design)
    with file.path.open(encoding="utf-8-sig", newline="") as sheet:
        return list(csv.DictReader(sheet))


def hand_in(rows, answer, rater="ann", encoding="utf-8", delimiter=","):
    """`answer` is a list with an answer for each row, or a function of the row."""
    answers = map(answer, rows) if callable(answer) else answer
    with open("filled.csv", "w", encoding=encoding, newline="") as sheet:  # noqa: PTH123
        writer = csv.DictWriter(sheet, rows[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows({**row, "answer": value} for row, value in zip(rows, answers, strict=True))
    return deepeval_kit.import_labels("filled.csv", rater=rater)


def texts(project, row):
    """What the row tells the rater to read, without the instructions."""
    return [
        (project.folder / line.rpartition(": ")[2]).read_text(encoding="utf-8") for line in row["read"].split("\n")[1:]
    ]


def human(rater="ann", **filters):
    return {row.item: row for row in deepeval_kit.export(rater=rater, **filters)}
