"""What a unit really is. Raters see only its id; the database keeps this."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from deepeval_kit.core.digest import digest
from deepeval_kit.run.stored import ReportKey
from deepeval_kit.store.database import Database


@dataclass(frozen=True)
class Ticket:
    """`shown` holds hashes of what the rater read. `asks` gives each ask's `options`, and what it stands for.

    `chance` is its probability in the latest draw, from the `population` of its metric and system.
    """

    task: str
    system: str
    seed: int
    metric: str
    chance: float
    population: int
    shown: dict[str, str]
    asks: dict[str, dict[str, Any]]
    about: dict[str, Any] = field(default_factory=dict)

    @property
    def id(self) -> str:
        # It is the same in every draw, so that answers add up. The letter keeps spreadsheets from reading a number.
        return f"u{digest(self.report, self.metric, self.shown, self.asks, self.about)[:12]}"

    @property
    def report(self) -> ReportKey:
        return self.task, self.system, self.seed


def save_tickets(database: Database, tickets: Iterable[Ticket]) -> None:
    with database.writing() as connection:
        rows = [(ticket.id, json.dumps(asdict(ticket), ensure_ascii=False)) for ticket in tickets]
        connection.executemany("INSERT OR REPLACE INTO label_units VALUES (?, ?)", rows)


def stored_tickets(database: Database) -> dict[str, Ticket]:
    return {id_: Ticket(**json.loads(unit)) for id_, unit in database.read("SELECT id, unit FROM label_units")}
