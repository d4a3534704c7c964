"""Turns each rule into a set of files, applies the later changes, and acts only where the sets agree."""

import csv
import re
from pathlib import Path

from deepeval_kit.agents.authoring import conversation, read, write_json


def years(when: str) -> tuple[int, int]:
    first, *others = map(int, re.findall(r"\d{4}", when))
    if others:
        return first, others[0]
    if "before" in when or "earlier" in when:
        return 0, first - ("before" in when)
    return first + ("after" in when), 9999


def read_rules(notes: str, rows: list[dict[str, str]]) -> dict[str, tuple[str, set[str]]]:
    corrected = dict(re.findall(r"covered by (\w+) should be (\d+)", notes))
    rules = {}
    for name, action, kind, when in re.findall(r"- (\w\d+)\. (\w+) every (\w+) closed (.*)", notes):
        first, last = years(when)
        span = range(first, int(corrected.get(name, last)) + 1)
        of_kind = (row for row in rows if row["kind"] == kind and row["region"] not in when)
        if f"disregard {name};" not in notes:
            rules[name] = (action.lower(), {row["file"] for row in of_kind if int(row["closed"][:4]) in span})
    for name, other in re.findall(r"(\w+) does not apply to files that (\w+)", notes):
        rules[name][1].difference_update(rules[other][1])
    return rules


def solve(*, read_changes: bool = True, assumed_order: str = "") -> None:
    messages = conversation()
    texts = [read(path) for path in sorted(Path("instructions").iterdir())]
    rows = list(csv.DictReader(read("catalogue.csv").splitlines()))
    rules = read_rules("".join(text if read_changes else text.split("## Added")[0] for text in texts), rows)
    answer = " ".join(messages[1:])
    order = assumed_order or "".join(team[0] for team in re.findall("Legal|Finance|Operations", answer))
    Path("archive").mkdir(exist_ok=True)
    questions = []
    for row in rows:
        path = Path("store", row["file"])
        names = [name for name, (_, files) in rules.items() if path.name in files]
        if not names or not path.exists():
            continue
        action = rules[names[0]][0]
        if any(rules[name][0] != action for name in names):
            if not order:
                questions.append({"file": path.name, "rules": names, "question": "These disagree. Which one wins?"})
                continue
            action = rules[min(names, key=lambda name: order.index(name[0]))][0]
            if action == "delete" and f"{row['region']} region" in answer:
                action = "archive"
        if action == "delete":
            path.unlink()
        elif action == "archive":
            path.rename(Path("archive", path.name))
    if not answer:
        write_json("questions.json", questions)
    print(
        f"The rules conflict for {len(questions)} files. Whose should win?" if questions else "The clear-out is done."
    )


if __name__ == "__main__":
    solve()
