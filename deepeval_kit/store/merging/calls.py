"""Adds a database's calls under new numbers, and its judgements with them."""

from sqlite3 import Connection

from deepeval_kit.core.digest import digest

# A batch job is paid for once, though copies of a database may each collect it, at different times.
_TIME = "CASE WHEN json_type(parameters, '$.batch') IS NOT NULL THEN '' ELSE time END"
_DIFFERING = """
    SELECT key FROM incoming.judgements AS new JOIN main.judgements AS old USING (key) WHERE new.answer != old.answer
"""
# Keys are hexadecimal, so a row's list of them becomes JSON by quoting.
_BEHIND_ROWS = """
    SELECT used.value FROM {}.scores, json_each('["' || replace(judgements, ' ', '","') || '"]') AS used
    WHERE status != 'error' AND judgements != ''
"""


def add_calls(connection: Connection) -> None:
    """A call is known by all but its number, so one that both files hold is counted once."""
    names = connection.execute("SELECT name FROM pragma_table_info('calls', 'main') WHERE name != 'id'")
    fields = [name for (name,) in names]
    columns, content = ", ".join(fields), ", ".join(_TIME if name == "time" else name for name in fields)
    connection.create_function("digest", -1, digest, deterministic=True)
    connection.execute("DELETE FROM ledger.arriving")
    # One file can hold the same call twice, made within a second and paid for twice.
    connection.execute(
        "INSERT INTO ledger.arriving SELECT id, content || row_number() OVER (PARTITION BY content ORDER BY id) "
        f"FROM (SELECT id, digest({content}) AS content FROM incoming.calls)"
    )
    [(last,)] = connection.execute("SELECT coalesce(max(id), 0) FROM main.calls")
    connection.execute(
        "INSERT INTO ledger.numbers (identity) SELECT identity FROM ledger.arriving "
        "WHERE identity NOT IN (SELECT identity FROM ledger.numbers) ORDER BY id"
    )
    connection.execute(
        f"INSERT INTO main.calls (id, {columns}) SELECT number, {columns} FROM incoming.calls "
        "JOIN ledger.arriving USING (id) JOIN ledger.numbers USING (identity) WHERE number > ?",
        [last],
    )


def add_judgements(connection: Connection) -> int:
    """Follows `add_calls`, once the losing rows are gone and before the rest are added.

    Of two answers to a question, the one behind a kept row stays. Returns how often both were behind one.
    """
    contested = 0
    if connection.execute(f"SELECT EXISTS ({_DIFFERING})").fetchone()[0]:
        wanted = f"{_DIFFERING} AND +key IN ({_BEHIND_ROWS.format('incoming')})"
        held = _BEHIND_ROWS.format("main")
        [(contested,)] = connection.execute(f"SELECT count(*) FROM ({wanted} AND +key IN ({held}))")
        connection.execute(f"DELETE FROM main.judgements WHERE key IN ({wanted} AND +key NOT IN ({held}))")
    connection.execute(
        "INSERT OR IGNORE INTO main.judgements SELECT key, number, answer FROM incoming.judgements "
        "JOIN ledger.arriving ON id = call JOIN ledger.numbers USING (identity)"
    )
    return int(contested)
