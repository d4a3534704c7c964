"""Validators that parse a file and compare its values: JSON, CSV, and the result of SQL."""

import csv
import io
import json
import sqlite3
import time
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from deepeval_kit.agents.checks.differences import Comparer
from deepeval_kit.agents.checks.scene import COMMAND_SECONDS, Failed, Result, Scene
from deepeval_kit.agents.checks.spec import Validator
from deepeval_kit.agents.suite.facts import HarnessError, fill, lone_name

_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}
_CELL_BYTES = 1_000_000


def json_equals(validator: Validator, scene: Scene) -> Result:
    expected = _expected(validator, scene)
    try:
        value = json.loads(scene.text(scene.files()[0]))
    except (ValueError, RecursionError) as error:
        raise Failed(f"it is not JSON: {error}") from None
    for key in filter(None, validator.at.split(".")):
        try:
            value = value[int(key) if isinstance(value, list) else key]
        except (LookupError, TypeError, ValueError):
            raise Failed(f"it has no {validator.at}") from None
    return _compared(validator, value, expected)


def csv_equals(validator: Validator, scene: Scene) -> Result:
    """Columns may be in any order. A cell is read as a number or a truth value only where one is expected."""
    expected = _expected(validator, scene)
    if not isinstance(expected, list) or not all(isinstance(row, dict) for row in expected):
        raise HarnessError("`equals` must be a list of rows, each with its columns by name")
    try:
        header, *rows = [row for row in csv.reader(io.StringIO(scene.text(scene.files()[0]))) if row] or [[]]
    except csv.Error as error:
        raise Failed(f"it is not CSV: {error}") from None
    header = [name.strip() for name in header]
    if expected and sorted(header) != sorted(expected[0]):
        raise Failed(f"its columns are {', '.join(header) or 'missing'}, not {', '.join(expected[0])}")
    if uneven := [number for number, row in enumerate(rows, 2) if len(row) != len(header)]:
        raise Failed(f"row {uneven[0]} does not have {len(header)} cells")
    typed = {name for row in expected for name, value in row.items() if not isinstance(value, str | None)}

    def read(name: str, cell: object) -> object:
        if cell is None or cell == "":
            return None
        return _scalar(cell.strip()) if name in typed and isinstance(cell, str) else cell

    actual = [{name: read(name, cell) for name, cell in zip(header, row, strict=True)} for row in rows]
    return _compared(validator, actual, [{name: read(name, cell) for name, cell in row.items()} for row in expected])


def sql_equals(validator: Validator, scene: Scene) -> Result:
    """Runs the file's one query, which may only read. Column names do not count."""
    expected, query = _expected(validator, scene), scene.text(scene.files()[0])
    if not isinstance(expected, list):
        raise HarnessError("`equals` must be a list of rows")
    path = scene.ready.workspace / validator.database
    if not path.is_file():
        is_the_agents = not Path(validator.database).is_absolute()
        raise (Failed if is_the_agents else HarnessError)(f"there is no database {validator.database}")
    deadline = time.monotonic() + COMMAND_SECONDS
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable=1", uri=True)) as database:
            database.set_authorizer(lambda action, *_: sqlite3.SQLITE_OK if action in _READING else sqlite3.SQLITE_DENY)
            database.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _CELL_BYTES)
            rows = [list(row) for row in islice(database.execute(query), len(expected) + 1)]
    except (sqlite3.Error, ValueError) as error:
        raise Failed(f"the query failed: {error}") from None
    if len(rows) > len(expected):
        raise Failed(f"it gives more than the {len(expected)} rows expected")
    return _compared(validator, rows, [list(row.values()) if isinstance(row, dict) else row for row in expected])


def _compared(validator: Validator, actual: object, expected: object) -> Result:
    difference = Comparer(validator.ordered, validator.tolerance).difference(actual, expected, validator.at)
    return Result(0, difference) if difference else Result(1, "as expected")


def _expected(validator: Validator, scene: Scene) -> Any:
    """Task files give every scalar as text: one that is JSON, such as 3 or "3", is read as that."""
    facts = scene.ready.facts

    def read(value: object) -> object:
        if isinstance(value, dict):
            return {key: read(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [read(inner) for inner in value]
        if not isinstance(value, str):
            return value
        if name := lone_name(value):
            if name not in facts:
                raise HarnessError(f"set-up gave no fact named {name}")
            return facts[name]
        with suppress(ValueError):
            return json.loads(fill(value, facts))
        return fill(value, facts)

    return read(validator.equals)


def _scalar(text: str) -> object:
    for kind in (int, float):
        with suppress(ValueError):
            return kind(text)
    return {"true": True, "false": False}.get(text.lower(), text)
