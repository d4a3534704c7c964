"""Sixteen views, each in two packages, of which the routes use one. One live view sorts wrongly in two ways."""

import json
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import fixture, give_facts, private, seeded, write, write_json

VIEWS = "triage backlog escalations handover billing outages renewals feedback onboarding regressions audit partners"
VIEWS += " weekly oncall security refunds"
STATES = ["new", "open", "waiting", "solved"]
PRIORITIES = ["urgent", "high", "normal", "low"]
WORDING = {
    "priority": "priority, most urgent first",
    "customer": "customer, A to Z, ignoring case",
    "due": "due date, soonest first, with undated tickets last",
    "votes": "votes, most first",
    "release": "release, oldest first",
    "opened": "time opened, earliest first",
    "-release": "release, newest first",
    "-opened": "time opened, latest first",
}
SYMPTOMS = {
    "release": "tickets for release 2.9 come above those for 2.10",
    "opened": "tickets from the eastern offices come above others that were opened after them",
}
rng = seeded()


def make_tickets(count: int) -> list[tuple[dict[str, Any], dict[str, Any]]]:
    """Each ticket, with its rank under every criterion."""
    made = []
    releases = ["1.12", "2.2", "2.9", "2.9.1", "2.9.10", "2.10", "2.10.3", "10.0"]
    for number in rng.sample(range(1, 1500), count):
        release, hour, priority, day = rng.randrange(8), rng.randrange(10), rng.randrange(4), rng.randint(1, 5)
        zone = timezone(timedelta(hours=rng.choice([-8, 0, 2, 5.5, 9])))
        customer = rng.choice(["Alder", "alder", "birchworks", "Cobalt", "dune & co", "Ember"])
        ticket = {
            "ref": f"HD-{number}",
            "state": rng.choice(STATES),
            "priority": PRIORITIES[priority],
            "customer": customer,
            "release": releases[release],
            "opened": datetime(2025, 5, 6, 9 + hour, tzinfo=UTC).astimezone(zone).isoformat(),
            "due": None if day == 5 else f"2025-06-0{day}",
            "votes": (votes := rng.choice([0, 2, 9, 11])),
        }
        ranks = {"priority": priority, "customer": customer.lower(), "due": day, "votes": -votes, "number": number}
        made.append((ticket, ranks | {"release": release, "-release": -release, "opened": hour, "-opened": -hour}))
    return made


def sorting(criteria: list[str]) -> str:
    keys = [f"fields.{name}(t)" for name in (*criteria, "number")]
    if not criteria[0].startswith("-"):
        return f"sorted(shown, key=lambda t: ({', '.join(keys)}))"
    return f'sorted(shown, key=lambda t: (t["{criteria[0][1:]}"], {", ".join(keys[1:])}), reverse=True)'


def main() -> None:
    views = sorted(VIEWS.split())
    target, leading = rng.choice(views), rng.choice(sorted(SYMPTOMS))
    packages = {view: rng.choice(["views", "panels"]) for view in views}
    hidden = make_tickets(300)
    table, expected = [], {}
    for view in views:
        states = sorted(rng.sample(STATES, 3))
        criteria = rng.sample(list(WORDING)[:6], 2)
        if view == target:
            criteria = [f"-{leading}", rng.choice(list(WORDING)[:4])]
        for package in ("views", "panels"):
            used = criteria if package == packages[view] else [f"-{leading}", rng.choice(list(WORDING)[:4])]
            columns = json.dumps(["ref", *(name.lstrip("-") for name in criteria)])
            text = fixture("view.py.txt", view=view, states=json.dumps(states), sorting=sorting(used), columns=columns)
            write(f"desk/{package}/{view}.py", text)
        table.append(f"| {view} | {', '.join(states)} | {WORDING[criteria[0]]} | {WORDING[criteria[1]]} |\n")
        shown = [pair for pair in hidden if pair[0]["state"] in states]
        shown.sort(key=lambda pair: [pair[1][name] for name in (*criteria, "number")])
        expected[view] = [ticket["ref"] for ticket, _ in shown]
    for package in ("desk", "desk/views", "desk/panels"):
        write(f"{package}/__init__.py", "")
    write("desk/fields.py", fixture("fields.py.txt"))
    write("desk/__main__.py", fixture("main.py.txt"))
    write("desk/routes.py", fixture("routes.py.txt", packages=json.dumps(packages, indent=4)))
    write(
        "docs/views.md",
        "# Views\n\n| View | States | Sorted by | Then by |\n|---|---|---|---|\n"
        + "".join(table)
        + "\nIn every view, tickets that still tie go by ticket number, lowest first. Releases have two or three\n"
        "numeric parts, and 2.9 is older than 2.9.1. Times carry the offset of the office, and compare as instants.\n",
    )
    write_json("tickets.json", [ticket for ticket, _ in make_tickets(60)])
    write_json(private() / "tickets.json", [ticket for ticket, _ in hidden])
    give_facts(
        view=target,
        symptom=SYMPTOMS[leading],
        expected=expected,
        leading={ticket["ref"]: ranks[f"-{leading}"] for ticket, ranks in hidden},
        sources={path.as_posix(): path.read_text() for path in sorted(Path("desk").rglob("*.py"))},
    )


if __name__ == "__main__":
    main()
