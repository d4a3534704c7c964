"""Compares the parsed TOML with the planted values. 1, 1.0 and true all differ."""

import json
import tomllib
from itertools import pairwise
from typing import Any

from deepeval_kit.agents.authoring import private, read, read_json

Facts = dict[str, Any]


def _section(name: str) -> tuple[float, str]:
    """A section with any fault earns at most half."""

    def entries(document: dict[str, Any]) -> dict[object, str]:
        section = document[name]
        pairs = section.items() if isinstance(section, dict) else enumerate(section)
        return {key: json.dumps(value, sort_keys=True, default=repr) for key, value in pairs}

    found, wanted = entries(tomllib.loads(read("gateway.toml"))), entries(read_json(private() / "truth.json"))
    keys = list(wanted | found)
    wrong = [key for key in keys if found.get(key) != wanted.get(key)]
    if not wrong:
        return 1, "as expected"
    return (
        1 - len(wrong) / len(keys)
    ) / 2, f"{len(wrong)} differ; {wrong[0]} should be {wanted.get(wrong[0], 'absent')}"


def services(facts: Facts, reply: str) -> tuple[float, str]:
    return _section("services")


def routes(facts: Facts, reply: str) -> tuple[float, str]:
    return _section("routes")


def regions(facts: Facts, reply: str) -> tuple[float, str]:
    return _section("regions")


def server(facts: Facts, reply: str) -> tuple[float, str]:
    extra = tomllib.loads(read("gateway.toml")).keys() - {"server", "regions", "services", "routes"}
    assert not extra, f"{min(extra)} should not be there"
    return _section("server")


def owners(facts: Facts, reply: str) -> None:
    tomllib.loads(text := read("gateway.toml"))
    lines = [line.strip() for line in text.splitlines()]
    found = {}
    for comment, header in pairwise(lines):
        if comment.startswith("# OWNER:") and header.startswith("["):
            for name, inner in tomllib.loads(header).get("services", {}).items():
                if not inner:
                    found[name] = comment.removeprefix("# OWNER:").strip()
    assert found == facts["owners"], f"the owners read {found}"
