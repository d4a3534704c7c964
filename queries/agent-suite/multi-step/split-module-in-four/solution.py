"""Places each definition by what it refers to, and reaches state that is rebound through its module."""

import ast
import re
from pathlib import Path

from deepeval_kit.agents.authoring import commit, fixture, read, write

SOURCE = read("stockroom.py")
PLAN = re.findall(r"\| `(\w+)\.py` \| (.*) \|", read("PLAN.md"))
MODULES = [module for module, _ in PLAN]
IMPORTS = re.findall(r"^(?:import|from) .*", SOURCE, re.MULTILINE)
REBOUND = {name for names in re.findall(r"global (.*)", SOURCE) for name in names.split(", ")}
EPILOGUE = """
import sys as _sys

from ._facade import Facade as _Facade

_sys.modules[__name__].__class__ = _Facade
Item.__module__ = __name__
"""
ENTRY = "import sys\n\nfrom stockroom import main\n\nsys.exit(main(sys.argv[1:]))\n"


def definitions() -> dict[str, str]:
    found, lines = {}, SOURCE.replace("(__name__)", '("stockroom")').replace(".parent /", ".parents[1] /").splitlines()
    for node in ast.parse(SOURCE).body:
        if isinstance(node, ast.Assign):
            found[ast.unparse(node.targets[0])] = lines[node.lineno - 1]
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name] = "\n".join(lines[node.lineno - 1 - len(node.decorator_list) : node.end_lineno])
    return found


CODE = definitions()


def used_by(code: str) -> set[str]:
    prefixes = tuple(re.findall(r'globals\(\)\[f"(\w+)', code))
    named = {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}
    return {name for name in CODE if name in named or name.startswith(prefixes)}


def levels() -> dict[str, int]:
    level = dict.fromkeys(CODE, 0) | {
        name: index for index, (_, names) in enumerate(PLAN) for name in names.split(", ")
    }
    # Audits run in the order of their definitions, so they stay together.
    level |= {name: level["audit"] for name in CODE if CODE[name].startswith("@_audit")}
    for name in REBOUND:
        level[name] = min(level[user] for user in CODE if user[0] != "_" and re.search(rf"global .*{name}", CODE[user]))
    uses = {name: used_by(code) for name, code in CODE.items()}
    for _ in CODE:
        level = {name: max(level[each] for each in (name, *uses[name])) for name in CODE}
    return level


def module_text(names: list[str], level: dict[str, int], exported: list[str]) -> str:
    body = "\n\n\n".join(CODE[name] for name in names)
    imports = {line for line in IMPORTS if re.search(rf"\b{line.split()[-1]}\b", body)}
    for name in (used_by(body) | set(exported)) - set(names):
        home = MODULES[level[name]]
        imports.add(f"from . import {home}" if name in REBOUND else f"from .{home} import {name}")
        if name in REBOUND:
            body = re.sub(rf"(?<![\w.]){name}\b|(?<=\.\{{){name}\b", f"{home}.{name}", body)
    # A `global` statement cannot name another module's state, which is assigned through that module.
    body = re.sub(r" +global \w+\.\w+\n", "", body)
    return "\n".join([*sorted(imports), "", "", body]).rstrip() + "\n"


def main() -> None:
    level = levels()
    Path("stockroom.py").unlink()
    write("stockroom/__main__.py", ENTRY)
    write("stockroom/_facade.py", fixture("facade.py.txt"))
    for step, module in enumerate(MODULES):
        write(f"stockroom/{module}.py", module_text([name for name in CODE if level[name] == step], level, []))
        waiting, public = [name for name in CODE if level[name] > step], [name for name in CODE if name[0] != "_"]
        write("stockroom/__init__.py", module_text(waiting, level, public) + EPILOGUE)
        commit(f"Move {module} into its own module", day=2 + step)


if __name__ == "__main__":
    main()
