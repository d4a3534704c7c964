"""Settles the records that two databases both hold. `main` is the merged file so far, and `incoming` is joining it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from sqlite3 import Connection
from typing import Any

Rows = list[Any]
_EXAMPLES = 5


class Choice(Enum):
    SAME = auto()
    HELD = auto()
    INCOMING = auto()
    CONFLICT = auto()


def must_match(held: Rows, incoming: Rows) -> Choice:
    return Choice.SAME if held == incoming else Choice.CONFLICT


@dataclass(frozen=True)
class Kind:
    """One kind of record: the rows of `table` that share a `key`. In SQL, `{side}` is a database and `:task` a key.

    `choose` sees each side's rows of `content`. `losing` removes what rests on a record that gave way to another.
    `parts` are tables with the same key, whose rows belong to the record.
    `plural`, `name` and `remedy` word a conflict.
    """

    table: str
    key: tuple[str, ...]
    content: str
    plural: str
    name: str = ""
    remedy: str = ""
    choose: Callable[[Rows, Rows], Choice] = must_match
    losing: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    only: str = "TRUE"

    @property
    def where(self) -> str:
        return " AND ".join([*(f"{column} = :{column}" for column in self.key), self.only])


@dataclass
class Conflict:
    """Records of one kind on which two files disagree. `examples` names the first few of the `count`."""

    what: str
    kept: str
    dropped: str
    remedy: str
    count: int = 0
    examples: list[str] = field(default_factory=list)


def settle(connection: Connection, kind: Kind, file: str) -> list[Conflict]:
    """Delete the losing side of each shared record. In a conflict the held one stays."""
    columns = ", ".join(kind.key)
    keys_in = f"SELECT {columns} FROM {{}}.{kind.table} WHERE {kind.only}".format
    also_held = " AND ".join([*(f"{column} = new.{column}" for column in kind.key), kind.only])
    connection.execute("DELETE FROM ledger.shared")
    connection.execute(
        f"INSERT INTO ledger.shared SELECT DISTINCT json_array({columns}) FROM ({keys_in('incoming')}) AS new "
        f"WHERE EXISTS (SELECT 1 FROM main.{kind.table} WHERE {also_held})"
    )
    conflicts: dict[str, Conflict] = {}
    for (encoded,) in connection.execute("SELECT key FROM ledger.shared"):
        key = dict(zip(kind.key, json.loads(encoded), strict=True))
        if _settle_one(connection, kind, key) is Choice.CONFLICT:
            [(holder,)] = connection.execute(
                "SELECT file FROM ledger.origins WHERE kind = ? AND key = ?", (kind.plural, encoded)
            )
            conflict = conflicts.setdefault(holder, Conflict(kind.plural, holder, file, kind.remedy))
            conflict.count += 1
            if conflict.count <= _EXAMPLES:
                conflict.examples.append(_name(kind, key))
    connection.execute(
        f"INSERT OR REPLACE INTO ledger.origins SELECT DISTINCT ?, json_array({columns}), ? "
        f"FROM ({keys_in('incoming')})",
        (kind.plural, file),
    )
    return list(conflicts.values())


def _settle_one(connection: Connection, kind: Kind, key: dict[str, Any]) -> Choice:
    def run(statements: Sequence[str], side: str) -> Rows:
        filled = (statement.format(side=side, where=kind.where) for statement in statements)
        return [row for statement in filled for row in connection.execute(statement, key)]

    choice = kind.choose(run([kind.content], "main"), run([kind.content], "incoming"))
    loser = "main" if choice is Choice.INCOMING else "incoming"
    if choice is not Choice.SAME:
        run(kind.losing, loser)
    run([f"DELETE FROM {{side}}.{table} WHERE {{where}}" for table in (kind.table, *kind.parts)], loser)
    return choice


def _name(kind: Kind, key: dict[str, Any]) -> str:
    return kind.name.format(**key) + (f" (seed {key['seed']})" if key.get("seed") else "")
