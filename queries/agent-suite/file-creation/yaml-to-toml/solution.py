"""Walks the YAML node tree, since PyYAML's own types are those of YAML 1.1."""

import json
import re
from collections.abc import Callable
from typing import Any

import yaml

from deepeval_kit.agents.authoring import read, write

Merge = Callable[[dict[str, Any], dict[str, Any]], dict[str, Any]]


class Untyped(yaml.BaseLoader):
    # Tells a scalar with no tag from one tagged !!str.
    DEFAULT_SCALAR_TAG = "?"  # type: ignore[misc]


def core_scalar(text: str) -> object:
    if text in ("", "~", "null", "Null", "NULL"):
        return None
    if text in ("true", "True", "TRUE", "false", "False", "FALSE"):
        return text.lower() == "true"
    if re.fullmatch(r"[-+]?\d+|0o[0-7]+|0x[\da-fA-F]+", text):
        return int(text, 0 if text[:2] in ("0o", "0x") else 10)
    return float(text) if re.fullmatch(r"[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?", text) else text


def toml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(each)}" for key, each in value.items() if each is not None) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(toml(each) for each in value if each is not None) + "]"
    return json.dumps(value, ensure_ascii=False)


def convert(scalar: Callable[[str], object] = core_scalar, merge: Merge = lambda under, over: under | over) -> None:
    def value(node: Any) -> Any:
        if isinstance(node, yaml.SequenceNode):
            return [value(each) for each in node.value]
        if isinstance(node, yaml.MappingNode):
            own = {key.value: value(each) for key, each in node.value}
            parents = own.pop("<<", [])
            for parent in parents if isinstance(parents, list) else [parents]:
                own = merge(parent, own)
            return own
        if node.tag == "!include":
            return value(yaml.compose(read(f"config/{node.value}"), Untyped))
        if node.tag == "!env":
            return {"env": node.value}
        return scalar(node.value) if node.tag == "?" and not node.style else node.value

    text = read("config/gateway.yaml")
    config = value(yaml.compose(text, Untyped))
    comments = {name: comment for comment, name in re.findall(r"^  (# OWNER: .*\n)  (\S+):", text, re.MULTILINE)}
    tables = [("[server]", config["server"])]
    for section in ("regions", "services"):
        tables += [
            (f"{comments.get(name, '')}[{section}.{toml(name)}]", each) for name, each in config[section].items()
        ]
    tables += [("[[routes]]", route) for route in config["routes"]]
    lines = []
    for header, table in tables:
        lines += [header, *(f"{toml(key)} = {toml(each)}" for key, each in table.items() if each is not None), ""]
    write("gateway.toml", "\n".join(lines))


if __name__ == "__main__":
    convert()
