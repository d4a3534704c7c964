"""Scores parts of one synthetic study into databases of their own."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import deepeval_kit
from tests.project import report_text

AS_OF = "2026-03-01"
PAGE = "https://ports.example/quay"
CLAIM = "The quay was rebuilt in 2019"


def cited_report(label):
    return f"{report_text(label)}\n{CLAIM} by {label} [1].\n\n## References\n\n[1] {PAGE}\n"


def shard(project, db, systems=("alpha",), tasks=(1,), rubrics="coverage", text=report_text, **options):
    folder = Path("shard")
    shutil.rmtree(folder, ignore_errors=True)
    for system in systems:
        for task in tasks:
            project.write(folder / system / f"{task}.md", text(f"{system} {task}"))
    defaults = {"queries": "queries.json", "judges": project.judge(), "fetch": False, "as_of": AS_OF}
    return deepeval_kit.score(folder, db=db, rubrics=rubrics, **defaults | options)


def give_page(db, text, time="2026-01-01T00:00:00+00:00", **fields):
    Path("page.jsonl").write_text(json.dumps({"url": PAGE, "text": text, "time": time, "origin": "web", **fields}))
    deepeval_kit.import_sources("page.jsonl", db=db)


def sql(db, query):
    with closing(sqlite3.connect(db)) as connection, connection:
        return connection.execute(query).fetchall()


def tables(db):
    return [name for (name,) in sql(db, "SELECT name FROM sqlite_master WHERE type = 'table'")]


def contents(db):
    return {table: sorted(sql(db, f"SELECT * FROM {table}"), key=repr) for table in tables(db)}


def replies_behind(db, **filters):
    """The raw replies that a selection of rows leads to."""
    keys = {key for row in deepeval_kit.export(db, **filters) for key in row.judgements}
    replies = dict(sql(db, "SELECT key, reply FROM judgements JOIN calls ON id = call"))
    return {replies[key] for key in keys}
