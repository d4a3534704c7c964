"""Adds databases, one at a time, to a merged file in a scratch folder. In a conflict the earlier one wins."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from sqlite3 import Connection

from deepeval_kit.core.errors import Problems
from deepeval_kit.core.score import HUMAN, PANEL
from deepeval_kit.store.batches import Batches
from deepeval_kit.store.database import Database
from deepeval_kit.store.labels import restate_chances
from deepeval_kit.store.merging.calls import add_calls, add_judgements
from deepeval_kit.store.merging.files import copy_up_to_date
from deepeval_kit.store.merging.kinds import INPUTS, RESULTS
from deepeval_kit.store.merging.overlap import Conflict, settle

# Rows of these that share a key are interchangeable.
_BY_CONTENT = ("texts", "cited_urls", "label_units", "batch_lines")
_SETTLED_INPUTS = tuple(table for kind in INPUTS for table in (kind.table, *kind.parts))
TABLES = frozenset({*_BY_CONTENT, *_SETTLED_INPUTS, "scores", "calls", "judgements"})

# What the merge must remember is kept on disk too.
_LEDGER = (
    "shared (key TEXT)",
    "origins (kind TEXT, key TEXT, file TEXT, PRIMARY KEY (kind, key)) WITHOUT ROWID",
    "changed_pages (page TEXT PRIMARY KEY)",
    "arriving (id INTEGER PRIMARY KEY, identity TEXT)",
    "numbers (number INTEGER PRIMARY KEY, identity TEXT UNIQUE)",
)
_CHANGED_PAGES = """
    INSERT OR IGNORE INTO ledger.changed_pages
    SELECT page FROM main.snapshots AS old JOIN incoming.snapshots AS new USING (page)
    WHERE old.text_hash != new.text_hash
"""
_MOVED_JUDGES = """
    SELECT count(*) FROM main.judges AS old JOIN incoming.judges AS new USING (name)
    WHERE json_extract(old.settings, '$.api_base') IS NOT json_extract(new.settings, '$.api_base')
"""
_PEOPLE_AMONG_JUDGES = f"""
    SELECT DISTINCT rater FROM {{}}.scores WHERE recipe != '{HUMAN}' AND rater IN (SELECT rater FROM {{}}.labels)
"""
_POPULATIONS = """
    SELECT json_extract(unit, '$.metric'), json_extract(unit, '$.system'), max(json_extract(unit, '$.population')),
        max(json_type(unit, '$.about.urls') IS NOT NULL)
    FROM incoming.label_units GROUP BY 1, 2
"""
_LABELLED = f"SELECT task, seed, item FROM {{}}.scores WHERE system = ?1 AND metric = ?2 AND recipe = '{HUMAN}'"
_REPORTS = "SELECT task, seed, report_hash FROM {}.attempts WHERE system = ?1"
_WITHOUT_PANEL = f"""
    SELECT count(*) FROM (
        SELECT 1 FROM current_scores WHERE item = '' AND recipe != '{HUMAN}'
        GROUP BY task, system, seed, metric HAVING count(*) > 1 AND NOT max(rater = '{PANEL}')
    )
"""


class Merger:
    """`problems` are those that no preference settles. `remarks` counts what the user should hear of."""

    def __init__(self, scratch: Path) -> None:
        self.path = scratch / "merged.db"
        self.conflicts: list[Conflict] = []
        self.problems = Problems()
        self.remarks: Counter[str] = Counter()
        self._incoming = scratch / "incoming.db"
        self._ledger = scratch / "ledger.db"

    def add(self, source: Path) -> None:
        copy_up_to_date(source, self._incoming)
        with Database(self.path) as database:
            for name, path in (("incoming", self._incoming), ("ledger", self._ledger)):
                database.read(f"ATTACH ? AS {name}", [str(path)])
            with database.writing() as connection:
                for table in _LEDGER:
                    connection.execute(f"CREATE TABLE IF NOT EXISTS ledger.{table}")
                samples = _samples_to_pool(connection)
                self._join(connection, str(source))
            for metric, system, population, by_item in samples:
                restate_chances(database, metric, system, population, by_item=by_item)

    def count(self, table: str) -> int:
        return self._number(f"SELECT count(*) FROM {table}")

    def open_jobs(self) -> int:
        with Database(self.path) as database:
            return len(Batches(database).outstanding())

    def lacking_a_panel(self) -> int:
        """How many reports, metric by metric, have several judges' totals but no combined one."""
        return self._number(_WITHOUT_PANEL)

    def _number(self, query: str) -> int:
        with Database(self.path) as database:
            return int(database.read(query)[0][0])

    def _join(self, connection: Connection, file: str) -> None:
        for sides in (("main", "incoming"), ("incoming", "main")):
            for (name,) in connection.execute(_PEOPLE_AMONG_JUDGES.format(*sides)).fetchall():
                message = f"{name!r} is a judge in one database and a human rater in another"
                self.problems.add(file, message, "Score again with another `name` for the judge, in a new database.")
        self.remarks["pages"] += connection.execute(_CHANGED_PAGES).rowcount
        self.remarks["addresses"] += connection.execute(_MOVED_JUDGES).fetchone()[0]
        for kind in INPUTS:
            self.conflicts += settle(connection, kind, file)
        _add_rows(connection, (*_BY_CONTENT, *_SETTLED_INPUTS))
        for kind in RESULTS:
            self.conflicts += settle(connection, kind, file)
        add_calls(connection)
        self.remarks["answers"] += add_judgements(connection)
        _add_rows(connection, ["scores"])


def _add_rows(connection: Connection, tables: Iterable[str]) -> None:
    for table in tables:
        # A report's items are shown in the order in which they were stored.
        connection.execute(f"INSERT OR IGNORE INTO main.{table} SELECT * FROM incoming.{table} ORDER BY rowid")


def _samples_to_pool(connection: Connection) -> list[tuple[str, str, int, bool]]:
    """Two draws from the same reports make one larger sample. Draws from different reports keep their own chances."""

    def exceeds(query: str, first: str, second: str, *values: str) -> bool:
        rest = f"SELECT EXISTS ({query.format(first)} EXCEPT {query.format(second)})"
        return bool(connection.execute(rest, values).fetchone()[0])

    def differs(query: str, *values: str) -> bool:
        return exceeds(query, "main", "incoming", *values) or exceeds(query, "incoming", "main", *values)

    return [
        (metric, system, population, bool(by_item))
        for metric, system, population, by_item in connection.execute(_POPULATIONS).fetchall()
        if not differs(_REPORTS, system) and differs(_LABELLED, system, metric)
    ]
