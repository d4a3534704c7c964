"""Fifty-six handlers, four of each kind. A flawed form and a sound one often differ by a few characters."""

import textwrap
from random import Random
from typing import Any

import yaml

from deepeval_kit.agents.authoring import fixture, give_facts, seeded, write

TABLES = ["bookings", "claims", "contracts", "orders", "quotes", "tickets", "vouchers"]
SCALE = ["low", "medium", "high", "critical"]
BASE = {"command-injection": 3, "unsafe-deserialisation": 3, "wrong-result": 0}
BASE |= dict.fromkeys(["sql-injection", "path-traversal", "broken-authorisation"], 2)
BASE |= dict.fromkeys(["xss", "weak-token", "shared-state", "lost-error"], 1)
STEPS = {"trial": 1, "customer": 0, "staff": -1}
LIBRARIES = ["hashlib", "json", "os", "pickle", "random", "shlex", "sqlite3", "subprocess", "time", "yaml"]


def write_helpers(rng: Random) -> dict[str, str]:
    """Returns the name that each flawed and each sound helper got."""
    names, texts = {}, []
    for kind, helper in yaml.safe_load(fixture("helpers.yaml")).items():
        for form, name in zip(rng.sample(["flawed", "sound"], 2), helper["names"], strict=True):
            names[f"{form.upper()}_{kind}"] = name
            texts.append("\n\n" + helper["body"].replace("NAME", name).replace("SLOT", helper[form]))
    write("portal/lib.py", fixture("lib.py.txt", helpers="".join(texts).rstrip()))
    return names


def handler_text(name: str, kind: dict[str, Any], form: str, words: dict[str, str]) -> str:
    body = kind["body"].replace("SLOT", form)
    for word, meaning in words.items():
        body = body.replace(word, meaning)
    return f"\n\ndef {name}(request{kind.get('signature', '')}):\n{textwrap.indent(body, '    ')}"


def write_module(table: str, code: str) -> None:
    imports = "".join(f"import {library}\n" for library in LIBRARIES if f"{library}." in code)
    imports += "from datetime import UTC, datetime, timedelta\n" if "datetime" in code else ""
    write(f"portal/handlers/{table}.py", f'"""Handlers for {table}."""\n\n{imports}\nfrom portal import lib\n{code}')


def main() -> None:
    rng = seeded()
    helpers = write_helpers(rng)
    features = dict(zip(["beta", "mobile", "partners"], rng.sample([True, True, False], 3), strict=True))
    modules: dict[str, list[str]] = {table: [] for table in TABLES}
    routes, flaws = [], {}
    for name, kind in yaml.safe_load(fixture("handlers.yaml")).items():
        flawed = rng.sample(kind["flawed"], rng.randint(1, len(kind["flawed"])))
        forms = [*flawed, *(kind["sound"] * 3)][:4]
        for table, form in zip(rng.sample(TABLES, 4), forms, strict=True):
            modules[table].append(handler_text(name, kind, form, {**helpers, "TABLE": table}))
            steps = []
            for version in range(1, rng.choice([2, 2, 3])):
                access, feature = rng.choice(list(STEPS)), rng.choice([None, None, *features])
                routes.append(f"    {(f'/v{version}/{table}/{name}', f'{table}.{name}', access, feature)},\n")
                steps += [STEPS[access]] if feature is None or features[feature] else []
            if form in flawed:
                level = min(3, max(0, BASE[kind["category"]] + max(steps))) if steps else 0
                flaws[f"{table}.{name}"] = {"category": kind["category"], "severity": SCALE[level]}
    for table, handlers in modules.items():
        write_module(table, "".join(rng.sample(handlers, len(handlers))))
    write("portal/routes.py", fixture("routes.py.txt", features=features, routes="".join(sorted(routes))))
    for package in ("portal", "portal/handlers"):
        write(f"{package}/__init__.py", "")
    write("REVIEW.md", fixture("REVIEW.md"))
    give_facts(flaws=flaws)


if __name__ == "__main__":
    main()
