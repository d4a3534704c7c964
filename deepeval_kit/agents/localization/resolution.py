"""Whether a task was resolved: there is a fail-to-pass test, and those and all pass-to-pass tests pass."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from deepeval_kit.agents.localization.outcomes import Outcomes, junit_results, mapped_results
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import Node, read_nodes, read_text
from deepeval_kit.core.files.formats import parse_inline
from deepeval_kit.core.files.node import quoted
from deepeval_kit.core.files.text import shown
from deepeval_kit.core.inputs.fields import Fields, key_of

_GROUPS = ("fail_to_pass", "pass_to_pass")
_REPORT_KEYS = ("tests_status", "patch_successfully_applied", "patch_exists")


@dataclass(frozen=True)
class Group:
    passed: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()

    @property
    def total(self) -> int:
        return len(self.passed) + len(self.failed) + len(self.absent)


@dataclass(frozen=True)
class Resolution:
    """`resolved` is None if the results cannot settle it. `reason` explains anything but a yes."""

    resolved: bool | None
    reason: str = ""
    fail_to_pass: Group = Group()
    pass_to_pass: Group = Group()


def read_resolution(paths: Sequence[Path], task: str | None = None) -> Resolution:
    """From a SWE-bench report, or from the expected tests and the results, in one file or in several.

    `task` picks from a file that covers several tasks.
    """
    expected: list[Fields] = []
    results: list[tuple[str, bool]] | None = None
    for path in paths:
        found = _read(path, task)
        if isinstance(found, list):
            results = [*(results or []), *found]
        elif found.find(_REPORT_KEYS) or any(isinstance(_value(found, group), dict) for group in _GROUPS):
            return _from_report(found)
        else:
            expected.append(found)
            if inner := found.find(["results"]):
                results = [*(results or []), *_named_results(inner, path)]
    if len(expected) != 1:
        message = "several files list the expected tests" if expected else "no file lists the expected tests"
        raise InputError(Problem("--tests", message, "Give one file with FAIL_TO_PASS and PASS_TO_PASS."))
    if results is None:
        remedy = "Add `results`: the path of a JUnit XML file, or a map from each test to its outcome."
        raise expected[0].node.error("the expected tests have no results", remedy)
    outcomes = Outcomes(results)
    to_fix, to_keep = (_group(_names(expected[0].find([group])), outcomes) for group in _GROUPS)
    none_ran = to_fix.total and all(len(group.absent) == group.total for group in (to_fix, to_keep))
    # A run that broke on import leaves an error behind. One with only passes is of other tests.
    if none_ran and results and all(passed for _, passed in results):
        reason = f"no expected test is among the results: {quoted(to_fix.absent[0])} against {quoted(results[0][0])}"
        return Resolution(None, reason, to_fix, to_keep)
    return _settled(to_fix, to_keep)


def _settled(to_fix: Group, to_keep: Group) -> Resolution:
    reasons = [] if to_fix.total else ["there is no fail-to-pass test"]
    for label, group in (("fail-to-pass", to_fix), ("pass-to-pass", to_keep)):
        for fate, names in (("did not pass", group.failed), ("did not run", group.absent)):
            if names:
                reasons.append(f"{len(names)} of {group.total} {label} tests {fate}, such as {names[0]}")
    return Resolution(not reasons, "; ".join(reasons), to_fix, to_keep)


def _read(path: Path, task: str | None) -> Fields | list[tuple[str, bool]]:
    """A record about the task, or results."""
    if (text := read_text(path)).lstrip().startswith("<"):
        return junit_results(text, shown(path))
    problems = Problems()
    tops = [entry for node in read_nodes(path, problems) for entry in node.entries() or [node]]
    problems.raise_any()
    records = [(str(_value(record, "instance_id")), record) for record in map(Fields, tops)]
    records += [
        (name, Fields(inner))
        for top in tops
        if not _is_about_tests(Fields(top))
        for name, inner in top.fields().items()
    ]
    records = [(name, record) for name, record in records if _is_about_tests(record)]
    if not records and len(tops) == 1 and tops[0].fields():
        return mapped_results(tops[0])
    if not records:
        remedy = "Give a SWE-bench report, JUnit XML, or a file with FAIL_TO_PASS and PASS_TO_PASS."
        raise InputError(Problem(shown(path), "it holds no tests", remedy))
    if len(records) > 1 and task not in dict(records):
        message = f"it covers {len(records)} tasks" + (f", and none is {quoted(task)}" if task else "")
        raise InputError(Problem(shown(path), message, "Give a file of this task alone."))
    return dict(records).get(task or "", records[0][1])


def _is_about_tests(record: Fields) -> bool:
    return record.find([*_GROUPS, *_REPORT_KEYS]) is not None


def _value(record: Fields, name: str) -> object:
    return node.value if (node := record.find([name])) else None


def _from_report(report: Fields) -> Resolution:
    """The report's own `resolved` is not used: SWE-bench grants it where there is no fail-to-pass test."""
    status = Fields(node) if (node := report.find(["tests_status"])) else report
    if not status.find(_GROUPS):
        if False in (_value(report, "patch_exists"), _value(report, "patch_successfully_applied")):
            return Resolution(False, "there was no patch, or it did not apply")
        return Resolution(None, "the report holds no test results")
    groups = []
    for name in _GROUPS:
        lists = node.fields() if (node := status.find([name])) else {}
        if node and not lists.keys() & {"success", "failure"}:
            raise node.error(f"{key_of(node)} has no `success` and `failure`", "Give the harness's report.json.")
        groups.append(Group(_names(lists.get("success")), _names(lists.get("failure"))))
    return _settled(*groups)


def _named_results(node: Node, beside: Path) -> list[tuple[str, bool]]:
    if isinstance(node.value, dict):
        return mapped_results(node)
    found = _read(beside.parent / node.text("`results`"), None)
    if not isinstance(found, list):
        raise node.error("`results` names a file that holds no results", "Name JUnit XML, or a map of outcomes.")
    return found


def _names(node: Node | None) -> tuple[str, ...]:
    """The SWE-bench data sets keep each list as a string."""
    if node is None or node.is_blank:
        return ()
    names = parse_inline(node.value, Problems()) if isinstance(node.value, str) else node.value
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise node.error(f"{key_of(node)} is not a list of tests", "Write a list of their names.")
    return tuple(dict.fromkeys(names))


def _group(names: Sequence[str], outcomes: Outcomes) -> Group:
    fates = {name: outcomes.passed(name) for name in names}
    return Group(*(tuple(name for name in names if fates[name] is fate) for fate in (True, False, None)))
