"""Validators that run something: a command, git, pytest or a function of the task's own."""

import json
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from deepeval_kit.agents.checks.scene import Failed, Result, Scene
from deepeval_kit.agents.checks.spec import Validator
from deepeval_kit.agents.process import Finished
from deepeval_kit.agents.suite.facts import HarnessError


def command_output_contains(validator: Validator, scene: Scene) -> Result:
    with scene.copy() as copy:
        # Without pipefail, `pytest | tail` would hide a failure. 141 is a writer that `head` cut short.
        done = scene.run(["bash", "-o", "pipefail", "-c", validator.command], copy)
    if done.code not in (0, 141):
        raise Failed(f"it exited with {done.code}: {_ending(done)}")
    missing = [word for word in validator.contains if word not in done.stdout + done.stderr]
    return Result(0, f"its output lacks {missing[0]!r}: {_ending(done)}") if missing else Result(1, "as expected")


def git_log_contains(validator: Validator, scene: Scene) -> Result:
    with scene.copy() as copy:
        done = scene.run(["git", "--git-dir=.git", "log", "--no-show-signature", "--format=%s"], copy)
    if done.code != 0:
        raise Failed("there is no git history")
    missing = [word for word in validator.contains if word.casefold() not in done.stdout.casefold()]
    commits = len(done.stdout.splitlines())
    # The count is one more condition beside the strings.
    met = [word not in missing for word in validator.contains]
    met += [commits >= validator.min_commits] if validator.min_commits or not met else []
    return Result(sum(met) / len(met), f"{commits} commits" + "".join(f"; no subject has {word!r}" for word in missing))


def pytest_passes(validator: Validator, scene: Scene) -> Result:
    """Read from pytest's report, not from its words. A skipped test is not a passed one."""
    with scene.copy() as copy:
        report = copy.parent / "report.xml"
        options = ["-q", "-p", "no:cacheprovider", "--rootdir=.", f"--basetemp={copy.parent / 'tmp'}"]
        if any(Path(path).is_absolute() for path in validator.paths):
            # The task's own tests obey no settings that the agent wrote.
            (settings := copy.parent / "pytest.ini").touch()
            options += ["--noconftest", "-c", str(settings)]
        options += ["-o", f"pythonpath={json.dumps(str(copy))} {json.dumps(str(copy / 'src'))}", f"--junitxml={report}"]
        done = scene.run([sys.executable, "-P", "-m", "pytest", *options, *validator.paths], copy)
        try:
            cases = list(ElementTree.parse(report).iter("testcase"))
        except (OSError, ElementTree.ParseError):
            if "No module named pytest" in done.stderr:
                raise HarnessError("pytest is not installed") from None
            raise Failed(f"pytest gave no report: {_ending(done)}") from None
    outcomes = {case: next((part.tag for part in case if part.tag in _NOT_PASSED), "passed") for case in cases}
    counts = Counter(_NOT_PASSED.get(outcome, outcome) for outcome in outcomes.values())
    summary = ", ".join(f"{count} {outcome}" for outcome, count in counts.items()) or "no tests ran"
    if others := [case.get("name", "") for case, outcome in outcomes.items() if outcome != "passed"]:
        return Result(0, f"{summary}: {', '.join(others[:5])}")
    if counts["passed"] < validator.min_passed:
        return Result(0, f"{summary}, and at least {validator.min_passed} must pass")
    return Result(float(done.code == 0), summary)


_NOT_PASSED = {"failure": "failed", "error": "could not run", "skipped": "skipped"}


def python(validator: Validator, scene: Scene) -> Result:
    with scene.copy() as copy:
        verdict = copy.parent / "verdict.json"
        driver = Path(__file__).with_name("driver.py")
        given = json.dumps({"facts": dict(scene.ready.facts), "reply": scene.reply})
        arguments = [str(scene.ready.task.folder), validator.function, str(verdict)]
        done = scene.run([sys.executable, "-P", str(driver), *arguments], copy, given)
        if not verdict.is_file():
            raise HarnessError(f"checks.py could not be started: {_ending(done)}")
        share, reason = json.loads(verdict.read_text(encoding="utf-8"))
    if share is None:
        raise HarnessError(reason)
    return Result(share, reason)


def _ending(done: Finished) -> str:
    return " ".join((done.stdout + done.stderr).split())[-300:] or "no output"
