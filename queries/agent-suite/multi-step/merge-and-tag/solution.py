"""Merges the plans value by value, after bringing the older sides into main's units."""

import ast
import json
import re
from pathlib import Path

from deepeval_kit.agents.authoring import git, run, write

FEATURE = "feature/team-plans"


def last_reviewed() -> str:
    found = ""
    for each in git("rev-list", "--reverse", f"main..{FEATURE}").split():
        if not git("log", "-1", "--format=%(trailers:key=Reviewed-by)", each):
            break
        found = each
    return found


def plans_at(revision: str) -> dict[str, dict[str, int]]:
    plans: dict[str, dict[str, int]] = ast.literal_eval(git("show", f"{revision}:plans.py").partition("PLANS = ")[2])
    for plan in plans.values():
        if "price" in plan:
            plan["price_cents"] = plan.pop("price") * 100
    return plans


def merge_plans(tip: str) -> None:
    base, ours, theirs = map(plans_at, (git("merge-base", "main", tip), "main", tip))
    for name, plan in theirs.items():
        if name not in base:
            ours[name] = plan
        elif name in ours:
            ours[name] |= {key: value for key, value in plan.items() if ours[name][key] == base[name][key]}
    write(
        "plans.py", f'"""What each subscription plan costs and includes."""\n\nPLANS = {json.dumps(ours, indent=4)}\n'
    )


def renumber(tip: str) -> None:
    applied = git("ls-tree", "-r", "--name-only", "main", "migrations").split()
    renames = re.findall(r"ALTER TABLE (\w+) RENAME TO (\w+)", git("grep", "RENAME", "main", "--", "migrations"))
    incoming = git("diff", "--name-only", f"main...{tip}", "--", "migrations").split()
    for number, path in enumerate(map(Path, incoming), len(applied) + 1):
        sql = path.read_text(encoding="utf-8")
        for old, new in renames:
            sql = re.sub(rf"\b{old}\b", new, sql)
        path.unlink()
        write(path.with_name(f"{number:04}{path.name[4:]}"), sql)


def main() -> None:
    tip = last_reviewed()
    git("switch", "-c", "integrate/team-plans")
    run("git", "merge", "--no-ff", "--no-commit", tip)
    merge_plans(tip)
    renumber(tip)
    git("add", "plans.py", "migrations")
    git("commit", "-m", f"Merge the reviewed part of {FEATURE}")
    git("switch", "main")
    git("merge", "--ff-only", "integrate/team-plans")
    major, minor = max((int(a), int(b)) for a, b in re.findall(r"^v(\d+)\.(\d+)\.\d+$", git("tag"), re.MULTILINE))
    git("tag", "-am", "Team plans", f"v{major}.{minor + 1}.0")


if __name__ == "__main__":
    main()
