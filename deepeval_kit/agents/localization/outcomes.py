"""Test results by name, from JUnit XML or a map, found under any usual spelling of a test's name."""

import re
from collections.abc import Iterable
from xml.etree import ElementTree

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.node import Node, quoted

# An expected failure is a pass, as it is for SWE-bench.
_PASSED = frozenset({"passed", "pass", "ok", "success", "xfail", "xfailed", "true"})
_NOT_PASSED = frozenset(
    {"failed", "fail", "failure", "error", "errored", "skipped", "skip", "timeout", "xpass", "xpassed", "false"}
)
_UNITTEST = re.compile(r"(\w+) \(([\w.]+)\)")


class Outcomes:
    def __init__(self, results: Iterable[tuple[str, bool]]) -> None:
        self.results = list(results)
        self._whole: dict[str, bool] = {}
        self._endings: dict[str, bool] = {}
        for name, passed in self.results:
            key, *endings = _keys(name)
            self._whole[key] = passed and self._whole.get(key, True)
            for ending in endings:
                self._endings[ending] = passed and self._endings.get(ending, True)

    def passed(self, name: str) -> bool | None:
        """None if the test did not run. Where the name fits several results, all of them must be passes."""
        key, *endings = _keys(name)
        shorter = next((self._whole[ending] for ending in endings if ending in self._whole), None)
        return self._whole.get(key, self._endings.get(key, shorter))


def junit_results(text: str, file: str) -> list[tuple[str, bool]]:
    remedy = "Give the JUnit XML of the test run, such as `pytest --junitxml` writes."
    try:
        root = ElementTree.fromstring(text.strip())
    except ElementTree.ParseError as error:
        raise InputError(Problem(file, f"this is not well-formed XML ({error})", remedy)) from None
    if root.tag not in ("testsuites", "testsuite"):
        raise InputError(Problem(file, "this XML holds no test suite", remedy))
    results = []
    for case in root.iter("testcase"):
        faults = [part for part in case if part.tag in ("failure", "error", "skipped")]
        name = "::".join(filter(None, [case.get("classname"), case.get("name")]))
        results.append((name, all(fault.get("type") == "pytest.xfail" for fault in faults)))
    return results


def mapped_results(node: Node) -> list[tuple[str, bool]]:
    results = []
    for name, outcome in node.fields().items():
        word = str(outcome.value).strip().lower()
        if word not in _PASSED | _NOT_PASSED:
            remedy = "Write passed, failed, error or skipped."
            raise outcome.error(f"{quoted(word)} is not an outcome, for the test {quoted(name)}", remedy)
        results.append((name, word in _PASSED))
    return results


def _keys(name: str) -> list[str]:
    """`tests/a.py::B::c[1]` gives `tests.a.B.c[1]`, then `a.B.c[1]` and so on. `c (tests.a.B)` is the same test."""
    if found := _UNITTEST.fullmatch(name := name.strip()):
        name = f"{found[2].removesuffix(f'.{found[1]}')}.{found[1]}"
    path, bracket, parameters = name.partition("[")
    parts = re.split(r"\.py::|::|[./#]", path)
    return [".".join(parts[start:]) + bracket + parameters for start in range(len(parts))]
