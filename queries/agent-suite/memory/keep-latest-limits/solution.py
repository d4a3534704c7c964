"""Collects the notes that stand, and replays them over the opening values."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from deepeval_kit.agents.authoring import conversation, read, read_json, write_json


def count_errors() -> None:
    attempts = re.findall(r"id=(\w+) route=(\S+) attempt=(\d+) status=(\d+)", read("requests.log"))
    last = {request: (route, status) for request, route, _, status in sorted(attempts, key=lambda each: int(each[2]))}
    write_json("errors.json", Counter(route for route, status in last.values() if int(status) >= 500))


def find_dependants(package: str) -> None:
    needs, found = read_json("depends.json"), {package}
    while more := {name for name in needs if found.intersection(needs[name])} - found:
        found |= more
    write_json("rebuild.json", sorted(found - {package}))


def standing_notes(text: str) -> list[tuple[float, str]]:
    """In the order of their arrival."""
    struck = re.findall(r"Strike note (\d+)", text)[1 if "stands after all" in text else 0 :]
    return [
        (float(number), words) for number, words in re.findall(r"Note ([\d.]+): (.*)", text) if number not in struck
    ]


def replay(first_message: str, notes: Iterable[tuple[float, str]]) -> dict[str, dict[str, int]]:
    opening = {
        (service, limit): int(value)
        for service, values in re.findall(r"^- (\w+): (.*)", first_message, re.MULTILINE)
        for limit, value in re.findall(r"(\w+) (\d+)", values)
    }
    now = dict(opening)
    for _, words in notes:
        one, *others = re.findall(r"(\w+) (connections|queue|rate)", words)
        figures = [int(figure) for figure in re.findall(r"\d+", words)]
        match words.split()[0]:
            case "Set" | "They":
                now[one] = figures[-1]
            case "Raise":
                now[one] += figures[0]
            case "Take":
                now[one] -= figures[0]
                now[others[0]] += figures[0]
            case "Make":
                now[one] = now[others[0]]
            case "Swap":
                now[one], now[others[0]] = now[others[0]], now[one]
            case "Put":
                now[one] = opening[one]
    return {service: {limit: now[name, limit] for name, limit in now if name == service} for service, _ in now}


def latest(messages: list[str]) -> object:
    return replay(messages[0], sorted(standing_notes("\n".join(messages))))


def respond(messages: list[str], recall: Callable[[list[str]], object] = latest) -> None:
    if "errors.json" in messages[-1]:
        count_errors()
    if "rebuild.json" in messages[-1]:
        find_dependants(re.findall(r"pkg\d+", messages[-1])[0])
    if "Update limits.json" in messages[-1]:
        write_json("limits.json", recall(messages))
    print("Done.")


if __name__ == "__main__":
    respond(conversation())
