"""Plays out a meeting, keeping the true state while it writes down what is said."""

import calendar
from datetime import date, timedelta

import yaml
from phrases import NUMBERS, PHRASES

from deepeval_kit.agents.authoring import fixture, give_facts, seeded, write

FIRST_NAMES = "Anouk Bashir Carys Dmitri Elif Femi Greta Hiro Imogen Jonas Kavya"
SURNAMES = "Abara Brandt Castell Doyle Eriksen Farouk Galvin Haddad Ivers Joshi Keane Lomax"
rng = seeded()
agenda = yaml.safe_load(fixture("agenda.yaml"))
today = date(2025, 9, 1) + timedelta(weeks=rng.randrange(20), days=rng.randrange(2))
given = rng.sample(FIRST_NAMES.split(), 11)
given.insert(2, given[1])
people = [f"{first} {last}" for first, last in zip(given, rng.sample(SURNAMES.split(), 12), strict=True)]
chair, *speakers = people[:8]
late, silent, excused, absent = people[8:]
lines: list[str] = []
decided: dict[str, str | None] = {}
owners: dict[str, str] = {}
due: dict[str, date] = {}
delayed: set[str] = set()


def say(speaker: str, move: str, who: str = "", **words: str) -> None:
    first = who.partition(" ")[0]
    lines.append(
        f"{speaker}: " + rng.choice(PHRASES[move]).format(who=first if given.count(first) == 1 else who, **words)
    )


def chat() -> None:
    lines.extend(f"{rng.choice(speakers)}: {text}" for text in rng.sample(agenda["chatter"], rng.randrange(3)))


def after(day: date, working_days: int) -> date:
    following = (day + timedelta(days=days) for days in range(1, 20))
    return [each for each in following if each.weekday() < 5][working_days - 1]


def deadlines() -> list[tuple[str, date]]:
    """Two ways of naming a day, the earlier first."""
    monday = today - timedelta(days=today.weekday())
    named = {"tomorrow": today + timedelta(days=1), "three weeks from today": today + timedelta(weeks=3)}
    for weekday in (0, 2, 3, 4):
        named[f"{calendar.day_name[weekday]} of next week"] = monday + timedelta(days=7 + weekday)
        named[f"{calendar.day_name[weekday]} of the week after next"] = monday + timedelta(days=14 + weekday)
    return sorted(rng.sample(sorted(named.items()), 2), key=lambda pair: pair[1])


def discuss(item: str, ending: str, *, again: bool = False) -> None:
    say(rng.choice(speakers) if again else chair, "reopen" if again else "open", item=item)
    options = [option for option in agenda["items"][item] if option != decided.get(item)]
    views = list(zip(rng.sample(speakers, len(options)), rng.sample(options, len(options)), strict=True))
    for person, option in views:
        say(person, "propose", option=option)
        chat()
    if rng.random() < 0.4:
        say(views[-1][0], "claim", option=views[-1][1])
    person, option = rng.choice(views)
    say(chair, ending, person, option=option)
    if ending != "uphold":
        decided[item] = None if ending == "park" else option


def assign(ticket: str, answer: str) -> None:
    (when, day), (later_when, later_day) = deadlines()
    asked, other = rng.sample(speakers, 2)
    say(chair, "ask", asked, ticket=ticket, when=when)
    say(asked, "refuse" if answer == "volunteer" else answer, when=later_when)
    if answer == "volunteer":
        say(other, "volunteer")
    if answer != "refuse":
        owners[ticket], due[ticket] = (
            other if answer == "volunteer" else asked,
            later_day if answer == "haggle" else day,
        )
    chat()


def revise(ticket: str, change: str, other: str) -> None:
    if change in ("accept", "refuse"):
        asked = rng.choice([person for person in speakers if person != owners[ticket]])
        say(owners[ticket], "handover", asked, ticket=ticket)
        say(asked, change)
        owners[ticket] = asked if change == "accept" else owners[ticket]
    elif change == "swap" and owners[ticket] != owners[other]:
        say(owners[other], "swap", owners[ticket], ticket=ticket, other=other)
        owners[ticket], owners[other] = owners[other], owners[ticket]
    elif change == "delay":
        days = rng.choice(list(NUMBERS))
        # Said in the same words, a second delay could be a repeat or a correction of the first.
        say(chair, "extend" if ticket in delayed else "delay", ticket=ticket, days=days)
        delayed.add(ticket)
        due[ticket] = after(due[ticket], NUMBERS[days])
    elif change != "swap":
        say(chair, change, ticket=ticket, other=other)
        if change == "drop":
            del owners[ticket]
    chat()


def hold_meeting(items: list[str], tickets: list[str]) -> None:
    lines.extend(f"{person}: Morning." for person in rng.sample(speakers, len(speakers)))
    for move, who in (("apology", late), ("apology", excused), ("mention", absent)):
        say(chair, move, who)
    answers = ["accept"] * 6 + ["haggle"] * 4 + ["volunteer"] * 4 + ["refuse"] * 2
    asks = rng.sample(list(zip(tickets[:16], answers, strict=True)), 16)
    endings = ["park", "park", *rng.choices(["decide", "side", "side"], k=8)]
    for at, (item, ending) in enumerate(rng.sample(list(zip(items, endings, strict=True)), 10)):
        discuss(item, ending)
        for ticket, answer in asks[at::10]:
            assign(ticket, answer)
        if at == 3:
            say(rng.choice(speakers), "silent", silent)
        if at == 6:
            lines.append(f"{late}: My other call finished early, so here I am after all.")
            speakers.append(late)
    live = rng.sample(sorted(owners), len(owners))
    revise(live[0], "tie", live[1])
    changes = [(1, "delay"), (2, "delay"), (2, "delay"), (2, "accept"), (3, "accept"), (3, "swap"), (5, "refuse")]
    changes += [(6, "drop"), (7, "drop"), (8, "muse"), (9, "muse"), (10, "accept"), (10, "refuse"), (11, "delay")]
    revisits = list(zip(items[1:], ["side", "park", "uphold", "uphold", "side", "decide"], strict=False))
    for at, change in rng.sample(changes, len(changes)):
        revise(live[at], change, live[4])
        if revisits:
            discuss(*revisits.pop(), again=True)
    due[live[0]] = after(due[live[1]], 1)
    lines.append(f"{chair}: That's time. Thanks, all.")


def main() -> None:
    items = rng.sample(list(agenda["items"]), 10)
    numbers = {
        ticket: f"LN-{number}"
        for ticket, number in zip(agenda["tickets"], rng.sample(range(100, 999), 18), strict=True)
    }
    hold_meeting(items, rng.sample(agenda["tickets"], 18))
    write("transcript.txt", "".join(f"[{10 + at // 180}:{at // 3 % 60:02}] {line}\n" for at, line in enumerate(lines)))
    codes = {item: f"A{number}" for number, item in enumerate(sorted(items), 1)}
    invitation = [
        f"# Launch meeting\n\nDate: {today} ({today:%A})\nChair: {chair}\nInvited: {', '.join(sorted(people))}"
    ]
    invitation += ["\n## Agenda, with the options\n"]
    invitation += [f"- {code}, {item}: {' / '.join(agenda['items'][item])}" for item, code in codes.items()]
    invitation += ["\n## Tickets without an owner\n", *(f"- {number}: {ticket}" for ticket, number in numbers.items())]
    write("invitation.md", "\n".join(invitation) + "\n")
    give_facts(
        attendees=people[:10],
        decisions={code: decided[item] for item, code in codes.items()},
        actions=[
            {"ticket": numbers[ticket], "owner": owner, "due": str(due[ticket])} for ticket, owner in owners.items()
        ],
    )


if __name__ == "__main__":
    main()
