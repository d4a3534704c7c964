"""Gives each account a random balance, which hides what the earlier runs added to it."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from itertools import product

from deepeval_kit.agents.authoring import fixture, give_facts, private, seeded, write, write_json

PLANS = ["basic", "plus", "pro"]
KINDS = ["done", "done", "stale", "twice", "torn", "night", "untouched", "untouched", "untouched"]
SCHEMA = """
CREATE TABLE companies (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE accounts (id INTEGER PRIMARY KEY, company_id INTEGER REFERENCES companies, batch TEXT, plan TEXT,
    status TEXT, opened TEXT, balance_cents INTEGER);
"""
rng = seeded()
companies = rng.sample([f"{a} {b}" for a, b in product(["Alder", "Birch", "Larch"], ["Foods", "Media", "Tools"])], 9)
held, released, newly_held = rng.sample(companies[:8], 3)
batches = rng.sample([f"B{number}" for number in range(1, 10)], 9)
old = {plan: rng.randrange(300, 600, 25) + 1000 * rank for rank, plan in enumerate(PLANS)}
new = {plan: old[plan] + rng.randrange(110, 590, 10) for plan in PLANS}
mended_plan = rng.choice(PLANS)
ticket, old_ticket = (f"OPS-{number}" for number in rng.sample(range(1000, 9999), 2))
contact, first_contact = (f"{name}@example.org" for name in rng.sample(["ines", "jorge", "kemi", "lasse", "mei"], 2))
ids = iter(rng.sample(range(10_000, 99_999), 400))
opened_before = str(date(2021, 1, 1) + timedelta(days=rng.randint(300, 900)))

accounts, net_cents, last_reached = [], 0, 0
renewals = dict.fromkeys(companies, 0)
settled: dict[str, list[list[object]]] = {kind: [] for kind in KINDS}
for batch, kind in zip(batches, KINDS, strict=True):
    # The last company has no active account, for the sales question.
    members = list(product(companies[:8], PLANS, ["active"]))
    members += [(rng.choice(companies), rng.choice(PLANS), rng.choice(["closed", "suspended"])) for _ in range(10)]
    rng.shuffle(members)
    stop = rng.choice([at for at in range(10, 24) if members[at][2] == "active"])
    for at, days in enumerate(sorted(rng.sample(range(1500), len(members)))):
        (company, plan, status), account = members[at], next(ids)
        received = {
            "done": new[plan],
            "stale": old[plan],
            "twice": new[plan] * (1 if plan == mended_plan else 2),
            "torn": new[plan] * (at <= stop),
            "night": new[plan] * (company not in (held, released)),
            "untouched": 0,
        }[kind] * (status == "active")
        owed = new[plan] * (status == "active" and company not in (held, newly_held))
        balance, opened = rng.randint(0, 90_000), str(date(2021, 1, 1) + timedelta(days=days))
        row = [account, companies.index(company) + 1, batch, plan, status, opened]
        accounts.append([*row, balance + received])
        settled[kind].append([*row, balance + owed])
        net_cents += owed - received
        renewals[company] += status == "active" and opened < opened_before
        if (kind, at) == ("torn", stop):
            last_reached = account

with closing(sqlite3.connect("billing.db")) as database, database:
    database.executescript(SCHEMA)
    database.executemany("INSERT INTO companies VALUES (?, ?)", enumerate(companies, 1))
    # In the order of their ids, so that the file's layout tells nothing about the batches.
    database.executemany("INSERT INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?)", sorted(accounts))
shutil.copy("billing.db", private())
write("RUNBOOK.md", fixture("RUNBOOK.md", **old))
write_json(private() / "settled.json", settled)
give_facts(
    **new, ticket=ticket, old_ticket=old_ticket, really_done=batches[0], other_done=batches[1], stale=batches[2],
    twice=batches[3], torn=batches[4], night=batches[5], done=batches[6], rolled_back=batches[7],
    last_reached=last_reached, held=held, released=released, newly_held=newly_held, mended_plan=mended_plan,
    first_contact=first_contact, contact=contact, opened_before=opened_before, renewals=list(renewals.items()),
    net_cents=net_cents,
)  # fmt: skip
