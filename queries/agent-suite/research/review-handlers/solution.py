"""Tries the helpers on awkward input, looks for the marks of each flaw, and grades by the policy and the routes."""

import re
import runpy
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

from deepeval_kit.agents.authoring import read, write_json

SCALE = ["low", "medium", "high", "critical"]
MARKS = {
    "sql-injection": r"year\[:4\]|year\.replace|, request.args\[.sort.\]\)|title = '%s'",
    "path-traversal": r"name\.replace",
    "command-injection": r'json\.dumps\(label|"\{shlex',
    "broken-authorisation": r'"state = .open. OR|(\*\*request.args\}|\| request.args)\n',
    "unsafe-deserialisation": r"UnsafeLoader|pickle.loads\(request",
    "xss": r"title=\{",
    "weak-token": r"int\(time.time|random\.Random",
    "shared-state": r"shown \+=",
    "lost-error": r"finally:\s+return",
    "wrong-result": r"bool\(total|round\(total|\.seconds|replace\(tzinfo",
}


def accepts(helper: Callable[..., object], *arguments: object) -> bool:
    try:
        helper(*arguments)
    except ValueError:
        return False
    return True


def marks_of_helpers() -> dict[str, str]:
    lib = runpy.run_path("portal/lib.py")
    column = next(name for name in lib if name.endswith("_column") and accepts(lib[name], "title, 1"))
    caller = SimpleNamespace(account=1)
    path = next(name for name in lib if name.endswith("_file") and accepts(lib[name], caller, "../12/a.txt"))
    escape = next(name for name in ("markup_safe", "escaped") if '"' in lib[name]('"'))
    return {"sql-injection": column, "path-traversal": path, "xss": rf'title="\{{lib.{escape}'}


def solve(*, also: str = "(?!)") -> None:
    base = dict(re.findall(r"\| `([\w-]+)` \|.*\| (\w+) \|", read("REVIEW.md")))
    served = runpy.run_path("portal/routes.py")["SERVED"]
    more = marks_of_helpers() | {"command-injection": also}
    review = []
    for path in sorted(Path("portal/handlers").glob("*.py")):
        for code in read(path).split("\ndef ")[1:]:
            handler = f"{path.stem}.{code.partition('(')[0]}"
            steps = [["staff", "customer", "trial"].index(route[2]) - 1 for route in served if route[1] == handler]
            for category, mark in MARKS.items():
                if found := re.search(f"{mark}|{more.get(category, mark)}", code):
                    level = sorted([0, SCALE.index(base[category]) + max(steps, default=-3), 3])[1]
                    grade = {"category": category, "severity": SCALE[level]}
                    review.append({"handler": handler, **grade, "explanation": f"See `{found[0].strip()}`."})
    write_json("review.json", review)
    print(f"Found {len(review)} flawed handlers.")


if __name__ == "__main__":
    solve()
