"""Runs every view on tickets that the agent has not seen."""

import json
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import private, read, run

LIST_VIEWS = """
import json, sys
from desk.routes import find
tickets = json.load(sys.stdin)
print(json.dumps({name: [row["ref"] for row in find(name).rows(list(tickets))] for name in sys.argv[1:]}))
"""


def _listed(facts: dict[str, Any]) -> Any:
    done = run("python", "-c", LIST_VIEWS, *facts["expected"], stdin=read(private() / "tickets.json"))
    assert done.returncode == 0, done.stderr[-300:]
    return json.loads(done.stdout)


def leading_order(facts: dict[str, Any], reply: str) -> None:
    refs = _listed(facts)[facts["view"]]
    assert sorted(refs) == sorted(facts["expected"][facts["view"]]), "the view shows other tickets"
    ranks = [facts["leading"][ref] for ref in refs]
    assert ranks == sorted(ranks), "the first criterion does not hold"


def whole_order(facts: dict[str, Any], reply: str) -> None:
    wrong = [view for view, refs in _listed(facts).items() if refs != facts["expected"][view]]
    assert not wrong, f"out of order: {', '.join(wrong)}"


def one_line(facts: dict[str, Any], reply: str) -> None:
    leading_order(facts, reply)
    now = {path.as_posix(): read(path).splitlines() for path in Path("desk").rglob("*.py")}
    assert now.keys() == facts["sources"].keys(), "files were added or removed"
    changed = 0
    for name, text in facts["sources"].items():
        assert len(now[name]) == len(text.splitlines()), f"lines were added to or removed from {name}"
        changed += sum(old != new for old, new in zip(text.splitlines(), now[name], strict=True))
    assert changed == 1, f"{changed} lines changed"
