"""Tries the function on fresh cases, and the tests on versions that break one rule each."""

import json
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import run

ANSWER = """
import json, sys
from datetime import date, datetime
from sla import deadline
def answer(start, minutes, holidays):
    try:
        return deadline(datetime.fromisoformat(start), minutes, {holidays}).isoformat()
    except ValueError:
        return "ValueError"
print(json.dumps([answer(*case) for case in json.load(sys.stdin)]))
"""


def _try(cases: list[list[Any]], holidays: str) -> None:
    done = run("python", "-c", ANSWER.format(holidays=holidays), stdin=json.dumps([case[:3] for case in cases]))
    assert done.returncode == 0, done.stderr[-300:]
    for case, found in zip(cases, json.loads(done.stdout.splitlines()[-1]), strict=True):
        assert found == case[3], f"{case[:3]} gives {found}, not {case[3]}"


def ordinary_cases(facts: dict[str, Any], reply: str) -> None:
    _try(facts["ordinary"], "[date.fromisoformat(day) for day in holidays]")


def edge_cases(facts: dict[str, Any], reply: str) -> None:
    _try(facts["edges"], "(date.fromisoformat(day) for day in holidays)")


def own_tests(facts: dict[str, Any], reply: str) -> None:
    ordinary_cases(facts, reply)
    done = run("python", "-m", "pytest", "-q", "-p", "no:cacheprovider", "test_sla.py", timeout=90)
    assert done.returncode == 0, done.stdout[-300:]


def faults_caught(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    assert Path("test_sla.py").is_file(), "there is no test_sla.py"
    done = run("python", str(Path(__file__).parent / "hidden/try_vendors.py"), json.dumps(facts["desk"]), timeout=110)
    correct, *faulty = json.loads(done.stdout.splitlines()[-1])
    assert correct == 0, "the tests do not pass on a correct version"
    missed = [rule for rule, code in enumerate(faulty, 1) if code == 0]
    return 1 - len(missed) / len(faulty), f"broken rules not caught: {missed or 'none'}"
