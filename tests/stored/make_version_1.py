"""Wrote version-1.sqlite and version-1.json. Both are a record: never write them again.

It ran on the last commit with one migration step, whose code must come first on the path:

    git archive deb5901 | tar -x -C OLD; PYTHONPATH=OLD python tests/stored/make_version_1.py tests/stored

The reports, pages and raters' answers are synthetic, and the judge is the stand-in.
"""

import csv
import json
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import deepeval_kit
from deepeval_kit.testing import StandIn

TOWNS = {1: "Alderwick", 2: "Brinehaven", 3: "Coldmouth"}
# Judgements are keyed on the server's address, and the tests need no server there.
PORT = 18471
OPTIONS = {"queries": "queries.json", "rubrics": "coverage,depth,citation_accuracy", "fetch": False}


def write_inputs():
    checklist = ["Says when the quay was rebuilt", "Gives the freight moved", "Names the ferry's route"]
    queries = [{"id": n, "query": f"How did {town} change?", "checklist": checklist} for n, town in TOWNS.items()]
    Path("queries.json").write_text(json.dumps({"queries": queries}), encoding="utf-8")
    for system, tonnes in (("alpha", 40), ("beta", 55)):
        Path("reports", system).mkdir(parents=True)
        for number, town in TOWNS.items():
            text = (
                f"# {town}\n\nThe quay of {town} was rebuilt in 2019 [1]. "
                f"The port then moved {tonnes} thousand tonnes a year [1]. A café opened beside the ferry [2].\n\n"
                f"## References\n\n[1] https://ports.example/{number}\n[2] https://ports.example/gone\n"
            )
            Path("reports", system, f"{number}.md").write_text(text, encoding="utf-8")


def import_pages():
    text = "The quay of {} was rebuilt in 2019. The port now moves 40 thousand tonnes a year."
    pages = [{"url": f"https://ports.example/{n}", "text": text.format(town)} for n, town in TOWNS.items()]
    pages.append({"url": "https://ports.example/gone", "status": "dead", "reason": "HTTP 404"})
    Path("pages.jsonl").write_text("\n".join(map(json.dumps, pages)), encoding="utf-8")
    deepeval_kit.import_sources("pages.jsonl")


def label():
    [file] = deepeval_kit.label("labels.csv", metrics=["coverage"], size=6)
    with file.path.open(encoding="utf-8-sig", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    for rater, every in (("synthetic-a", 3), ("synthetic-b", 4)):
        with Path("filled.csv").open("w", encoding="utf-8", newline="") as sheet:
            writer = csv.DictWriter(sheet, rows[0])
            writer.writeheader()
            writer.writerows({**row, "answer": "met" if n % every else "unmet"} for n, row in enumerate(rows))
        deepeval_kit.import_labels("filled.csv", rater=rater)


def main(target):
    with tempfile.TemporaryDirectory() as folder, StandIn(PORT) as server:
        os.chdir(folder)
        write_inputs()
        import_pages()
        deepeval_kit.score("reports", judges="openai/stand-in", api_base=server.api_base, as_of="2026-03-01", **OPTIONS)
        label()
        rows = ",\n".join(json.dumps(row.as_row()) for row in deepeval_kit.export())
        with closing(sqlite3.connect("deepeval-kit.db")) as connection:
            assert connection.execute("PRAGMA user_version").fetchone() == (1,), "this is not the old code"
            connection.execute("VACUUM")
        (target / "version-1.json").write_text(f"[\n{rows}\n]\n", encoding="utf-8")
        shutil.copyfile("deepeval-kit.db", target / "version-1.sqlite")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
