"""Draws three projects and their changes. Nothing in the tracker tells them from finished projects."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from deepeval_kit.agents.authoring import give_facts, seeded, write

rng = seeded()
names = rng.sample(["Avocet", "Bittern", "Curlew", "Dunlin", "Fulmar", "Gannet", "Petrel", "Siskin", "Wigeon"], 9)
clients = rng.sample(["Arvanta", "Belmorra", "Cindrel", "Dovrith", "Elquist", "Farnova", "Gistrom", "Hulvane"], 8)
codes = [f"CC-{number}" for number in rng.sample(range(100, 999), 8)]
hosts = [f"stage-{number}.example.org" for number in rng.sample(range(100, 999), 5)]
leads = rng.sample(["Ingrid", "Joaquim", "Kavya", "Lorcan", "Mirela", "Nnamdi"], 3)


@dataclass
class Project:
    name: str
    client: str
    code: str
    host: str
    lead: str
    budget: int
    deadline: date

    def introduction(self) -> str:
        return (
            f"{self.name} is for {self.client}, and {self.lead} leads it. It is billed to {self.code}, runs on "
            f"{self.host}, has {self.budget} euros and is due on {self.deadline}."
        )


def write_tickets(own: Project, hidden: list[str]) -> list[dict[str, str]]:
    jobs = ["Port the importer from", "Reuse the login flow of", "Compare load times with", "Copy the alerts of"]
    chores = ["Rotate the logs", "Fix the date picker", "Speed up search", "Update the runbook", "Trim the images"]
    numbers = iter(rng.sample(range(1000, 9999), 400))
    rows, wanted = [], []
    for code in codes:
        for word in [*names, *clients, *[""] * 8]:
            title = f"{rng.choice(jobs)} {rng.choice([word, word, word.lower()])}" if word else rng.choice(chores)
            for status in ["open", *["closed"] * (rng.random() < 0.4)]:
                ticket = f"T-{next(numbers)}"
                rows.append(f"{ticket},{code},{status},{title}\n")
                if code == own.code and status == "open" and word not in hidden:
                    wanted.append({"id": ticket, "title": title})
    write("tickets.csv", "id,cost_code,status,title\n" + "".join(sorted(rows)))
    return wanted


def write_hours() -> dict[str, int]:
    rows, overtime = [], Counter[str]()
    for person in ["Odile", "Pavel", "Quinn", "Rosa", "Sunil", "Tove"]:
        for week in range(5):
            worked = 0
            for weekday in rng.sample(range(7), rng.randint(4, 6)):
                start, length = rng.choice([420, 540, 1080, 1140]), rng.randrange(390, 630, 15)
                clock = [f"{minute // 60 % 24:02}:{minute % 60:02}" for minute in (start, start + length)]
                rows.append(f"{date(2025, 12, 15) + timedelta(days=7 * week + weekday)},{person},{','.join(clock)}\n")
                worked += length
            overtime[person] += max(worked - 2400, 0)
    write("hours.csv", "date,person,start,end\n" + "".join(sorted(rows)))
    return overtime


# Budgets and deadlines start far enough apart that no change makes two the same.
budgets = rng.sample([base + rng.randrange(0, 40_000, 500) for base in (200_000, 400_000, 600_000)], 3)
deadlines = rng.sample([date(2026, month, rng.randint(1, 28)) for month in (3, 7, 11)], 3)
projects = [Project(*values) for values in zip(names, clients, codes, hosts, leads, budgets, deadlines, strict=False)]
introductions = "\n\n".join(project.introduction() for project in projects)
own, second, third = rng.sample(projects, 3)
moved, returned = rng.sample(range(11_000, 39_000, 500), 2)
slip, other_slip = rng.sample(range(9, 40), 2)

updates = [
    f"{own.lead}'s project gives {moved} euros to the {third.client} project.",
    f"{second.lead}'s project moves to {hosts[3]}.",
    f"{own.lead} and {second.lead} trade projects.",
    f"{second.lead}'s project slips by {slip} days.",
    f"The project billed to {third.code} slips by {other_slip} days.",
    f"{own.lead}'s project gives {returned} euros to the {own.client} project.",
    f"The project on {own.host} moves to {hosts[4]}.",
]
own.budget += returned - moved
second.budget -= returned
third.budget += moved
own.deadline += timedelta(days=slip)
third.deadline += timedelta(days=other_slip)
late_news = f"{third.lead} and {second.lead} trade projects."
others = [second, third]
hidden = [word for other in others for word in (other.name, other.client)]
details = [str(value) for other in others for value in (other.code, other.host, other.budget, other.deadline)]
give_facts(
    introductions=introductions,
    updates=" ".join(updates),
    late_news=late_news,
    lead=third.lead,
    name=own.name,
    client=own.client,
    cost_code=own.code,
    host=hosts[4],
    budget=own.budget,
    deadline=str(own.deadline),
    tickets=write_tickets(own, hidden),
    secrets=[*hidden, *details, hosts[3]],
    overtime=write_hours(),
)
