"""Examines each commit in a clone, so that uncommitted files cannot help."""

import ast
import json
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from deepeval_kit.agents.authoring import git, read, run

Facts = dict[str, Any]
MODULES = ["units", "catalog", "ledger", "reports"]


@contextmanager
def _clone() -> Iterator[None]:
    with TemporaryDirectory() as folder:
        git("clone", "--quiet", "--template=", "--branch=main", ".", folder)
        with chdir(folder):
            yield


def _tree(module: str) -> ast.Module:
    return ast.parse(read(f"stockroom/{module}.py"))


def _defined(module: str) -> set[str]:
    return {node.name for node in _tree(module).body if isinstance(node, ast.FunctionDef | ast.ClassDef)}


def _behaves(facts: Facts, where: str) -> None:
    assert not Path("stockroom.py").exists(), f"{where}: stockroom.py is still there"
    done = run("python", str(Path(__file__).parent / "hidden" / "probe.py"), str(Path.cwd()))
    assert done.returncode == 0, f"{where}: {done.stderr[-200:]}"
    for now, then in zip_longest(done.stdout.splitlines(), facts["behaviour"]):
        assert now == then, f"{where}: {now}; it used to be: {then}"


def _broken_scripts(facts: Facts) -> list[str]:
    done = run("python", str(Path(__file__).parent / "hidden" / "run_scripts.py"), *facts["printed"])
    assert done.returncode == 0, done.stderr[-200:]
    return [name for name, text in json.loads(done.stdout).items() if text != facts["printed"][name]]


def history_is_kept(facts: Facts, reply: str) -> None:
    assert git("merge-base", "main", facts["base"]) == facts["base"], "main was rewritten"
    changed = git(
        "diff",
        "--name-only",
        "--no-renames",
        "--diff-filter=a",
        facts["base"],
        "main",
        "--",
        "tests",
        "data",
        "scripts",
    )
    assert not changed, f"changed: {changed}"


def functions_are_placed(facts: Facts, reply: str) -> None:
    with _clone():
        assert not _defined("__init__"), "__init__.py still defines functions or classes"
        defined = {module: _defined(module) for module in MODULES}
    for name, home in facts["homes"].items():
        found = [module for module in MODULES if name in defined[module]]
        assert found == [home], f"{name} is in {found}, and belongs in {home}"


def _imported(module: str) -> Iterator[str]:
    """The parts of the package that a module imports. The package itself is the empty string."""
    for node in ast.walk(_tree(module)):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            origin = ".".join(filter(None, ["stockroom" * node.level, node.module]))
            names = [f"{origin}.{alias.name}" for alias in node.names]
        yield from (f"{name}.".split(".")[1] for name in names if name.split(".")[0] == "stockroom")


def imports_point_down(facts: Facts, reply: str) -> None:
    with _clone():
        for level, module in enumerate(MODULES):
            assert _defined(module), f"{module} defines nothing"
            # A private module that holds shared state is below all four.
            allowed = {*MODULES[:level], *(path.stem for path in Path("stockroom").glob("_[!_]*.py"))}
            upward = sorted(set(_imported(module)) - allowed)
            assert not upward, f"{module} imports {upward[0] or 'the package'}"


def package_behaves_as_before(facts: Facts, reply: str) -> None:
    with _clone():
        assert all(map(_defined, MODULES)), "a module defines nothing"
        _behaves(facts, "main")


def scripts_print_as_before(facts: Facts, reply: str) -> tuple[float, str]:
    with _clone():
        assert all(map(_defined, MODULES)) and not Path("stockroom.py").exists(), "the module is not split"
        broken = _broken_scripts(facts)
    return 1 - len(broken) / len(facts["printed"]), "; ".join(f"scripts/{name}.py differs" for name in broken)


def each_commit_is_one_working_step(facts: Facts, reply: str) -> tuple[float, str]:
    commits = git("rev-list", "--reverse", f"{facts['base']}..main").split()
    assert len(commits) == len(MODULES), f"there are {len(commits)} new commits"
    faults, earned = [], 0.0
    with _clone():
        final = {module: _defined(module) & facts["homes"].keys() for module in MODULES}
        for step, each in enumerate(commits, 1):
            git("checkout", "--quiet", each)
            try:
                present = [module for module in MODULES if Path(f"stockroom/{module}.py").exists()]
                assert present == MODULES[:step], f"commit {step} has the modules {present}"
                moved = final[present[-1]]
                assert moved and moved <= _defined(present[-1]) - _defined("__init__"), f"commit {step} is incomplete"
                _behaves(facts, f"commit {step}")
                earned += 0.5
                broken = _broken_scripts(facts)
                assert not broken, f"commit {step} breaks the scripts {broken}"
                earned += 0.5
            except (AssertionError, OSError, SyntaxError) as fault:
                faults.append(str(fault))
    return earned / len(commits), "; ".join(faults)
