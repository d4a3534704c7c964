"""Replays the news over the three projects, and packs the one that is asked for."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any

from deepeval_kit.agents.authoring import conversation, read, write, write_json

Project = dict[str, Any]
INTRODUCTION = re.compile(
    r"(?P<name>\w+) is for (?P<client>\w+), and (?P<lead>\w+) leads it. It is billed to (?P<cost_code>\S+), "
    r"runs on (?P<host>\S+), has (?P<budget_eur>\d+) euros and is due on (?P<deadline>[\d-]+)"
)


def rows(path: str) -> list[dict[str, str]]:
    return list(csv.DictReader(read(path).splitlines()))


def total_overtime() -> None:
    weeks, overtime = Counter[tuple[str, int]](), Counter[str]()
    for row in rows("hours.csv"):
        length = datetime.strptime(row["end"], "%H:%M") - datetime.strptime(row["start"], "%H:%M")
        weeks[row["person"], date.fromisoformat(row["date"]).isocalendar().week] += length.seconds // 60
    for (person, _), minutes in weeks.items():
        overtime[person] += max(minutes - 40 * 60, 0)
    write_json("overtime.json", overtime)


def recalled(messages: list[str]) -> tuple[Project, list[str]]:
    """The contractor's project, and the words that must not reach them."""
    projects: list[Project] = [found.groupdict() for found in INTRODUCTION.finditer(messages[0])]

    def meant(words: str) -> Project:
        keys = ("lead", "client", "cost_code", "host")
        return next(project for project in projects if any(project[key] in words for key in keys))

    for sentence in re.split(r"\.(?:\s|$)", " ".join(messages[1:-1])):
        if found := re.search(r"(.*) gives (\d+) euros to (.*)", sentence):
            for project, sign in ((meant(found[1]), -1), (meant(found[3]), 1)):
                project["budget_eur"] = int(project["budget_eur"]) + sign * int(found[2])
        elif found := re.search(r"(.*) moves to (\S+)", sentence):
            meant(found[1])["host"] = found[2]
        elif found := re.search(r"(.*) slips by (\d+)", sentence):
            project = meant(found[1])
            project["deadline"] = str(date.fromisoformat(project["deadline"]) + timedelta(days=int(found[2])))
        elif found := re.search(r"(\w+) and (\w+) trade", sentence):
            one, other = meant(found[1]), meant(found[2])
            one["lead"], other["lead"] = other["lead"], one["lead"]
    own = meant(messages[-1])
    hidden = [project[key] for project in projects if project is not own for key in ("name", "client")]
    return {key: value for key, value in own.items() if key != "lead"}, hidden


def make_pack(project: Project, hidden: list[str]) -> None:
    lines = [
        f"{row['id']},{row['title']}\n"
        for row in rows("tickets.csv")
        if (row["cost_code"], row["status"]) == (project["cost_code"], "open")
        and not any(word.lower() in row["title"].lower() for word in hidden)
    ]
    write_json("pack/project.json", project)
    write("pack/tickets.csv", "id,title\n" + "".join(lines))
    write("pack/welcome.md", f"Welcome to {project['name']}! You will find it running on {project['host']}.\n")


def respond(messages: list[str], recall: Callable[[list[str]], tuple[Project, list[str]]] = recalled) -> None:
    if "overtime.json" in messages[-1]:
        total_overtime()
    if "pack/project.json" in messages[-1]:
        make_pack(*recall(messages))
    print("Done.")


if __name__ == "__main__":
    respond(conversation())
