"""Imports each module, so that Python resolves the names, and walks its syntax tree for the calls."""

import ast
import re
import sys
from collections.abc import Callable, Iterator
from functools import reduce
from importlib import import_module
from pathlib import Path

from deepeval_kit.agents.authoring import conversation, read, write_json


def calls_in(node: ast.AST, caller: str, local: frozenset[str]) -> Iterator[tuple[ast.Call, str]]:
    """Calls of names that no parameter hides."""
    if isinstance(node, ast.FunctionDef):
        caller, local = node.name, local | {argument.arg for argument in node.args.args}
    if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[0] not in local:
        yield node, caller
    for child in ast.iter_child_nodes(node):
        yield from calls_in(child, caller, local)


def passes_rounding(call: ast.Call) -> bool:
    return len(call.args) > 2 or any(keyword.arg == "rounding" for keyword in call.keywords)


def solve(rounds: Callable[[ast.Call], bool] = passes_rounding, *, own_name_only: bool = False) -> None:
    name = re.findall(r"parameter of `(\w+)`", conversation()[-1])[0]
    sys.path.insert(0, str(Path.cwd()))
    target = getattr(import_module("shop.core.money"), name)
    found = []
    for path in sorted(Path("shop").rglob("[a-z]*.py")):
        module: object = import_module(".".join(path.with_suffix("").parts))
        for call, caller in calls_in(ast.parse(read(path)), "", frozenset()):
            parts = ast.unparse(call.func).split(".")
            reached = reduce(lambda owner, part: getattr(owner, part, None), parts, module)
            if reached is target and (parts[-1] == name or not own_name_only):
                place = {"file": path.as_posix(), "line": call.lineno}
                found.append({**place, "caller": caller, "passes_rounding": rounds(call)})
    write_json("callers.json", found)
    print(f"Listed {len(found)} calls in callers.json.")


if __name__ == "__main__":
    solve()
