"""Turns a legacy JSON config into one YAML file for each environment."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any


def matched(pattern: str, text: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, text):
        return found
    raise ValueError(f"{text!r} does not fit its type")


def switch(text: str) -> bool:
    return bool(matched("(1|true|yes|on)|0|false|no|off|", text.lower())[1])


def integer(text: str) -> int:
    return int(matched(r"\d+", text)[0])


def duration(text: str) -> int:
    matched(r"\d+|(\d+(ms|h|m|s))+", text)
    units = {"h": 3_600_000, "m": 60_000, "s": 1000, "": 1000, "ms": 1}
    return sum(int(number) * units[unit] for number, unit in re.findall(r"(\d+)([a-z]*)", text))


def size(text: str) -> int:
    number, unit = matched(r"(\d+(?:\.\d+)?)([KMG]?)", text.upper()).groups()
    return int(Fraction(number) * 1024 ** ["", "K", "M", "G"].index(unit))


KEYS: dict[str, tuple[str, Callable[[str], object]]] = {
    "APP_NAME": ("app.name", str),
    "APP_RELEASE": ("app.release", str),
    "APP_BANNER": ("app.banner", str),
    "DEBUG": ("app.debug", switch),
    "PUBLIC_URL": ("http.url", str),
    "PORT": ("http.port", integer),
    "ORIGINS": ("http.origins", lambda text: list(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))),
    "NO_TLS": ("http.tls", lambda text: not switch(text)),
    "MAX_UPLOAD": ("http.max_upload_bytes", size),
    "DB_HOST": ("database.host", str),
    "DB_TIMEOUT": ("database.timeout_ms", duration),
    "DB_POOL": ("database.pool.size", integer),
    "CACHE_TTL": ("cache.ttl_ms", duration),
}


def inherited(environments: dict[str, Any], name: str, children: tuple[str, ...] = ()) -> dict[str, str]:
    if name in children or name not in environments:
        raise ValueError(f"the parent {name} is unknown or its own ancestor")
    parents = environments[name].get("extends", [])
    settings: dict[str, str] = {}
    for parent in [parents] if isinstance(parents, str) else parents:
        settings |= inherited(environments, parent, (*children, name))
    for key, text in environments[name].get("settings", {}).items():
        if key.endswith("+"):
            settings[key[:-1]] = ",".join(filter(None, (settings.get(key[:-1]), text)))
        elif text == "@unset":
            settings.pop(key, None)
        else:
            settings[key] = text
    return settings


def filled(settings: dict[str, str], key: str, users: tuple[str, ...] = ()) -> str:
    def replacement(found: re.Match[str]) -> str:
        if found[0] == "$$":
            return "$"
        if found[1] not in settings and found[2] is not None:
            return found[2]
        return filled(settings, found[1], (*users, key))

    if key in users or key not in settings:
        raise ValueError(f"{key} is absent or refers to itself")
    return re.sub(r"\$\$|\$\{(\w+)(?::-([^}]*))?\}", replacement, settings[key])


def converted(name: str, settings: dict[str, str]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for key in settings:
        text = filled(settings | {"ENV": name}, key)
        if key.startswith("_"):
            continue
        path, parse = KEYS.get(key, (f"extra.{key}", str))
        if key.endswith(("_PASSWORD", "_TOKEN")):
            path, text = f"secrets.{key.lower()}", f"vault:{name}/{key.lower()}"
        elif key.startswith("FEATURE_"):
            path, parse = f"features.{key.removeprefix('FEATURE_').lower()}", switch
        *sections, last = path.split(".")
        node = tree
        for section in sections:
            node = node.setdefault(section, {})
        node[last] = parse(text)
    return tree


def yaml_lines(tree: dict[str, Any], indent: str = "") -> Iterator[str]:
    for key, value in tree.items():
        label = f"{indent}{json.dumps(key)}:"
        if isinstance(value, dict):
            yield f"{label}\n"
            yield from yaml_lines(value, indent + "  ")
        else:
            yield f"{label} {json.dumps(value, ensure_ascii=False)}\n"


def main(source: Path, folder: Path) -> int:
    try:
        environments = json.loads(source.read_text(encoding="utf-8"))["environments"]
        settings = {name: inherited(environments, name) for name in environments}
        trees = {name: converted(name, settings[name]) for name in settings if not environments[name].get("abstract")}
    except ValueError as error:
        print(error, file=sys.stderr)
        return 2
    folder.mkdir(parents=True, exist_ok=True)
    for name, tree in trees.items():
        (folder / f"{name}.yaml").write_text("".join(yaml_lines(tree)), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
