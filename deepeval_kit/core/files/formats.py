"""Choosing the parser for a file."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import limits
from deepeval_kit.core.files.json_values import parse_json, parse_json_lines
from deepeval_kit.core.files.node import Node, Source
from deepeval_kit.core.files.parquet import read_parquet
from deepeval_kit.core.files.table import parse_table
from deepeval_kit.core.files.text import read_text, shown, within_memory

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
YAML_SUFFIXES = (".yaml", ".yml")
TABLE_SUFFIXES = (".csv", ".tsv", ".tab")

_TWO_JSON_LINES = re.compile(r"\s*\{[^\n]*\}[ \t]*\n\s*\{")
_INDENTED_JSON = re.compile(r"\s*(\[|\{[ \t]*\n)")
_YAML_START = re.compile(r"(\s*#[^\n]*\n)*+\s*(---|- |(version|description|queries|id|query):\s)")


def read_nodes(path: Path, problems: Problems, columns: Collection[str] = ()) -> list[Node]:
    """The top-level values of a file: one for JSON or YAML, and one a line for JSON Lines or a table.

    Faults go to `problems`, and what could still be read is returned. `columns` helps to find a table's header.
    """
    with problems.gathering(), within_memory(path):
        suffix, file = path.suffix.lower(), shown(path)
        if suffix == ".parquet":
            return read_parquet(path)
        text = read_text(path, limits.YAML_BYTES if suffix in YAML_SUFFIXES else limits.FILE_BYTES)
        text = without_fence(text)
        if suffix not in JSON_SUFFIXES + YAML_SUFFIXES + TABLE_SUFFIXES:
            suffix = _suffix_for(text)
        if suffix in TABLE_SUFFIXES:
            return parse_table(text, file, problems, columns)
        if suffix in YAML_SUFFIXES:
            return _parse_yaml(text, file, problems)
        # Either suffix is often given to the other format.
        in_lines = _TWO_JSON_LINES.match(text) or (suffix != ".json" and not _INDENTED_JSON.match(text))
        return (parse_json_lines if in_lines else parse_json)(text, file, problems)
    return []


def read_tree(path: Path, problems: Problems) -> Node:
    """The one value of a JSON or YAML file; None inside if it is empty. Raises if the file cannot be parsed."""
    parse = parse_json if path.suffix.lower() in JSON_SUFFIXES else _parse_yaml
    with within_memory(path):
        nodes = parse(without_fence(read_text(path, limits.YAML_BYTES)), shown(path), problems)
    if len(nodes) > 1:
        raise InputError(Problem(shown(path), "a second document begins here", "Keep one to a file.", nodes[1].line))
    return nodes[0] if nodes else Node(None, Source.on_line(shown(path), 1))


def parse_inline(text: str, problems: Problems) -> object:
    """A list that was written into a cell, as JSON or as Python prints it. None if it is neither."""
    for parse in (parse_json, _parse_yaml):
        with suppress(InputError):
            nodes = parse(text, "", problems)
            return nodes[0].value if len(nodes) == 1 else None
    return None


def without_fence(text: str) -> str:
    """Text copied from a chat keeps its code fence. The fence's lines stay, empty, so that line numbers hold."""
    opening = re.match(r"(\s*)```\w*(?=\n)", text)
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```") if opening else text


def _suffix_for(text: str) -> str:
    """The format of a pipe, or of a file whose name does not say."""
    if text.lstrip().startswith(("{", "[")):
        return ".json"
    return ".yaml" if _YAML_START.match(text) else ".csv"


def _parse_yaml(text: str, file: str, problems: Problems) -> list[Node]:
    from deepeval_kit.core.files.yaml_values import parse_yaml

    return parse_yaml(text, file, problems)
