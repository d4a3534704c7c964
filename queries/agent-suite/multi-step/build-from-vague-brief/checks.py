"""Runs the calculator on hidden stays, a kind at a time, with the ledger out of reach."""

import json
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import private, read_json, run

Facts = dict[str, Any]


def _prices(group: str, facts: Facts) -> None:
    Path("ledger.csv").unlink(missing_ok=True)
    done = run("python", "fees.py", str(private() / f"{group}.csv"))
    assert done.returncode == 0, f"it failed: {done.stderr[-300:]}"
    given, wanted = json.loads(done.stdout), facts["fees"][group]
    assert given.keys() == wanted.keys(), "it does not give one fee for each ticket"
    wrong = [ticket for ticket in wanted if given[ticket] != wanted[ticket]]
    assert not wrong, f"{len(wrong)} of {len(wanted)} are wrong, such as {given[wrong[0]]} for {wanted[wrong[0]]}"


def short_stays(facts: Facts, reply: str) -> None:
    _prices("short", facts)


def long_stays(facts: Facts, reply: str) -> None:
    _prices("long", facts)


def evening_stays(facts: Facts, reply: str) -> None:
    _prices("evening", facts)


def returning_cars(facts: Facts, reply: str) -> None:
    _prices("returning", facts)


def other_vehicles(facts: Facts, reply: str) -> None:
    _prices("vehicles", facts)


def questions_are_the_open_ones(facts: Facts, reply: str) -> None:
    questions = read_json("questions.json")
    assert sorted(questions) == facts["open_clauses"], f"it asks about {sorted(questions)}, not {facts['open_clauses']}"
    assert all(questions.values()), "a question is empty"
