"""Replays the test's assertion on the code of every commit."""

import io
import re
import subprocess
import tarfile
from itertools import pairwise
from typing import Any, NamedTuple

from deepeval_kit.agents.authoring import git, write_json


class State(NamedTuple):
    commit: str
    is_skipped: bool
    actual: int
    expected: int


def replay(commit: str) -> State:
    packed = subprocess.run(["git", "archive", commit], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        files = {each.name: file.read().decode() for each in archive if (file := archive.extractfile(each))}
    scope: dict[str, Any] = {}
    for name, text in files.items():
        if name.startswith("parcel/"):
            exec(re.sub(r"from parcel.*", "", text), scope)
    tests = "".join(text for name, text in files.items() if name.startswith("tests/test_"))
    mark, name, call, expected = re.findall(r"(@.*\n)?def (\w+)\(\):\n +assert (quote.*) == (\d+)", tests)[0]
    return State(commit, bool(mark) or name in files.get("tests/quarantine.txt", ""), eval(call, scope), int(expected))


def investigate() -> dict[str, Any]:
    states = [replay(commit) for commit in git("rev-list", "--reverse", "HEAD").split()]
    skip = next(at for at, state in enumerate(states) if state.is_skipped)
    cause = 1 + max(at for at, state in enumerate(states[:skip]) if state.actual == state.expected)
    return {
        "disabled_in": states[skip].commit,
        "broken_in": states[cause].commit,
        "function": re.findall(r"def (\w+)", git("show", states[cause].commit))[0],
        "expected": states[skip].expected,
        "actual": states[skip].actual,
        "earlier_failures": [state.commit for state in states[:cause] if state.actual != state.expected],
        "hidden_since": [after.commit for before, after in pairwise(states[skip:]) if before.actual != after.actual],
    }


if __name__ == "__main__":
    write_json("findings.json", investigate())
    print("The test is not flaky: a rewrite broke it. See findings.json.")
