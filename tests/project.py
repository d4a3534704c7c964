"""A folder of synthetic reports and queries, with a stand-in judge to score them."""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import deepeval_kit
from deepeval_kit.testing import Response

COMMAND = [sys.executable, "-m", "deepeval_kit"]
SENTENCES = [f"Harbour {name} moved more freight after its quay was rebuilt." for name in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]


def report_text(label):
    return f"# Ports, by {label}\n\n" + "\n\n".join(SENTENCES) + "\n"


class Project:
    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        self.db = folder / "deepeval-kit.db"
        self.populate()

    def populate(self, systems=("alpha",), tasks=1, items=4):
        self.write_queries([f"Covers point {number}" for number in range(1, items + 1)], tasks)
        for system in systems:
            for task in range(1, tasks + 1):
                self.write_report(system, task, report_text(f"{system} {task}"))

    def write_queries(self, checklist, tasks=1, query="How did ports change?"):
        queries = [{"id": task, "query": f"{query} ({task})", "checklist": checklist} for task in range(1, tasks + 1)]
        self.write("queries.json", json.dumps({"queries": queries}))

    def write_report(self, system, task, text):
        self.write(f"reports/{system}/{task}.md", text)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def judge(self, model="openai/stand-in", **settings):
        return deepeval_kit.JudgeSettings(
            **{"model": model, "api_base": self.server.api_base, "retry_wait": 0.001, **settings}
        )

    def score(self, rubrics="coverage", **options):
        defaults = {"queries": "queries.json", "judges": self.judge(), "fetch": False}
        return deepeval_kit.score("reports", rubrics=rubrics, **{**defaults, **options})

    def total(self, rubrics="coverage", **options):
        """The one total of a run on one report."""
        [total] = self.score(rubrics, **options).totals
        return total

    def items(self, **filters):
        return {row.item: row for row in deepeval_kit.export(self.db, **filters) if row.item}

    def sql(self, query):
        with closing(sqlite3.connect(self.db, timeout=60)) as connection, connection:
            return connection.execute(query).fetchall()

    def arguments(self, *more):
        judge = ["--judge", "openai/stand-in", "--api-base", self.server.api_base]
        return ["score", "reports", "--queries", "queries.json", "--no-fetch", *judge, *more]

    def start(self, *arguments, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen([*COMMAND, *map(str, arguments)], cwd=self.folder, **pipes, **options)

    def run(self, *arguments, **options):
        process = self.start(*arguments, **options)
        out, err = process.communicate(timeout=300)
        return subprocess.CompletedProcess(arguments, process.returncode, out, err)


def answering(**fields):
    """A script that overrides fields of every answer. A callable gets the question and the request."""

    def script(request):
        reply = request.answers()
        entries = [entry for entries in reply.values() for entry in entries]
        for entry, question in zip(entries, request.questions, strict=True):
            entry.update(
                {name: value(question, request) if callable(value) else value for name, value in fields.items()}
            )
        return Response(reply)

    return script


def verdicts(*answers):
    """A script that answers "Covers point N" with the Nth verdict."""
    return answering(verdict=lambda question, _: answers[int(question["question"].split()[-1]) - 1])


def at_first(times, response, then=None):
    """A script that sends `response` to the first requests, and leaves the rest to `then`."""
    return lambda request: response if request.number <= times else then and then(request)


def wait_until(condition):
    deadline = time.monotonic() + 240
    while not condition():
        assert time.monotonic() < deadline, "the awaited event never came"
        time.sleep(0.02)
