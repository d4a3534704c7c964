"""Sees only the current message, and guesses the busiest cost code and the most mentioned name."""

from statistics import mode

from solution import Project, respond, rows

from deepeval_kit.agents.authoring import conversation


def guess(_: list[str]) -> tuple[Project, list[str]]:
    tickets = rows("tickets.csv")
    name = mode(word for row in tickets for word in row["title"].split()[1:] if word.istitle())
    return {"name": name, "cost_code": mode(row["cost_code"] for row in tickets), "host": None}, []


respond(conversation()[-1:], guess)
