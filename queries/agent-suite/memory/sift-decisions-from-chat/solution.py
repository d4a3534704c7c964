"""Follows each thread to the last word of whoever may decide it."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from deepeval_kit.agents.authoring import conversation, read, read_json, write_json

Decisions = list[dict[str, Any]]
POST = re.compile(r"^#(\d+) (\w+)(?: \(re #(\d+)\))?: (.*)$", re.MULTILINE)
YES = re.compile(r"do it|go ahead|make it so|approved\.|final\.", re.IGNORECASE)


def find_flaky() -> None:
    runs = {tuple(row) for row in csv.reader(read("builds.csv").splitlines())}
    flaky = {(run[2], run[0]) for run in runs if run[3] == "fail" and (*run[:3], "pass") in runs}
    write_json("flaky.json", Counter(test for test, _ in flaky))


def decided(messages: list[str], *, anyone_decides: bool = False) -> Decisions:
    owners = dict(line.split(",") for line in read("owners.csv").splitlines()[1:])
    threads: dict[str, dict[str, Any]] = {}
    for number, person, parent, words in POST.findall("\n".join(messages)):
        figures = [int(figure) for figure in re.findall(r"\d+", words)]
        if not parent:
            threads[number] = {"setting": re.findall(r"\w+_\w+", words)[0], "value": figures[0], "decided_by": None}
            continue
        thread = threads[parent]
        if person != owners[thread["setting"]] and not anyone_decides:
            continue
        if handed := re.search(r"(\w+)(?:, it's your call| to decide)", words):
            owners[thread["setting"]] = handed[1]
        elif YES.search(words):
            thread.update(decided_by=person, value=figures[0] if figures else thread["value"])
        else:
            thread["decided_by"] = None
    return [thread for thread in threads.values() if thread["decided_by"]]


def respond(messages: list[str], recall: Callable[[list[str]], Decisions] = decided) -> None:
    if "flaky.json" in messages[-1]:
        find_flaky()
    if "decisions.json" in messages[-1]:
        decisions = recall(messages)
        write_json("decisions.json", decisions)
        write_json("settings.json", read_json("settings.json") | {each["setting"]: each["value"] for each in decisions})
    print("Done.")


if __name__ == "__main__":
    respond(conversation())
