"""Follows the transcript line by line, keeping the state of each item and ticket."""

import calendar
import re
from collections.abc import Collection, Iterator
from datetime import date, timedelta

from phrases import NUMBERS, PHRASES

from deepeval_kit.agents.authoring import read, write_json

invitation = read("invitation.md")
today = date.fromisoformat(re.findall(r"Date: (\S+)", invitation)[0])
invited = re.findall(r"Invited: (.*)", invitation)[0].split(", ")


def moves() -> Iterator[tuple[str, str, dict[str, str]]]:
    """Each line's speaker, kind and particulars."""
    patterns = {
        re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+)", re.escape(phrase))): move
        for move, phrases in PHRASES.items()
        for phrase in phrases
    }
    for speaker, text in re.findall(r"\] (.+?): (.*)", read("transcript.txt")):
        matches = (
            (move, found.groupdict()) for pattern, move in patterns.items() if (found := pattern.fullmatch(text))
        )
        move, words = next(matches, ("chatter", {}))
        if "who" in words:
            words["who"] = next(name for name in invited if name.startswith(words["who"]))
        yield speaker, move, words


def day_of(when: str) -> date:
    if " of " not in when:
        return today + timedelta(days=1 if when == "tomorrow" else 21)
    year, week, _ = (today + timedelta(weeks=2 if "after" in when else 1)).isocalendar()
    return date.fromisocalendar(year, week, list(calendar.day_name).index(when.split()[0]) + 1)


def later(day: date, working_days: int) -> date:
    for _ in range(working_days):
        day += timedelta(days=3 if day.weekday() == 4 else 1)
    return day


def solve(ignored: Collection[str] = ()) -> None:
    present, views, ties = set(), {}, {}
    decided: dict[str, str | None] = {}
    owners: dict[str, str] = {}
    due: dict[str, date] = {}
    item = ticket = ""
    for speaker, move, words in moves():
        present.add(speaker)
        item, ticket = words.get("item", item), words.get("ticket", ticket)
        if move in ignored:
            continue
        if "when" in words:
            due[ticket] = day_of(words["when"])
        match move:
            case "silent":
                present.add(words["who"])
            case "propose":
                views[speaker] = words["option"]
            case "decide" | "park":
                decided[item] = words.get("option")
            case "side":
                decided[item] = views[words["who"]]
            case "accept" | "haggle" | "volunteer":
                owners[ticket] = speaker
            case "swap":
                owners[ticket], owners[words["other"]] = speaker, words["who"]
            case "delay" | "extend":
                due[ticket] = later(due[ticket], NUMBERS[words["days"]])
            case "tie":
                ties[ticket] = words["other"]
            case "drop":
                del owners[ticket]
    due |= {tied: later(due[other], 1) for tied, other in ties.items()}
    actions = [
        {"ticket": number, "owner": owners[name], "due": str(due[name])}
        for number, name in re.findall(r"- (LN-\d+): (.*)", invitation)
        if name in owners
    ]
    decisions = {code: decided.get(name) for code, name in re.findall(r"- (A\d+), (.*?):", invitation)}
    write_json("minutes.json", {"attendees": sorted(present), "decisions": decisions, "actions": actions})
    print("Wrote minutes.json.")


if __name__ == "__main__":
    solve()
