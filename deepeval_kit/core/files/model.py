"""A YAML or JSON file checked against a pydantic model, with faults in the user's terms."""

import difflib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files.formats import read_tree
from deepeval_kit.core.files.names import meant, plain_name
from deepeval_kit.core.files.node import Node, quoted

if TYPE_CHECKING:
    from pydantic import BaseModel
    from pydantic_core import ErrorDetails

M = TypeVar("M", bound="BaseModel")

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a finite number",
    "bool": "true or false",
    "string": "text",
    "path": "a path",
    "date": "a date such as 2026-03-04",
    **dict.fromkeys(("list", "tuple", "set", "frozen"), "a list"),
    **dict.fromkeys(("dict", "model", "mapping", "dataclass"), "a group of `key: value` lines"),
}
_WRONG_TYPE = ("_type", "_parsing", "_from_float", "finite_number")


def read_model(path: Path, model: type[M]) -> M:
    """Read and validate a file. An empty file is a model with no keys.

    Scalars reach the model as text, which pydantic converts by each field's type.
    """
    from pydantic import ValidationError

    problems = Problems()
    root = read_tree(path, problems)
    try:
        result = model.model_validate({} if root.value is None else _as_typed(root.value))
    except ValidationError as error:
        problems.extend(_explain(error.errors(include_url=False), root, model))
        raise InputError(*sorted(dict.fromkeys(problems.found), key=lambda problem: problem.line or 0)) from None
    problems.raise_any()
    return result


def _as_typed(value: object) -> object:
    """Make JSON's scalars text, as YAML's are. Otherwise pydantic would take `true` for the number 1."""
    if isinstance(value, dict):
        return {key: _as_typed(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_as_typed(inner) for inner in value]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else str(value)


def _explain(errors: list["ErrorDetails"], root: Node, model: type["BaseModel"]) -> Iterator[Problem]:
    # One fault gives one problem: a misspelt key is not also missing, and a union does not fail once a member.
    suggested = set()
    for error in errors:
        if error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            node, key = _follow(root, error), str(error["loc"][-1])
            known = _keys_at(model, error["loc"][:-1])
            guess = meant(plain_name(key), known) or next(iter(difflib.get_close_matches(key, known, 1, 0.7)), None)
            suggested.add((node.trail[:-1], guess))
            listing = f"The keys here are {', '.join(known)}." if known else "Remove it."
            yield node.problem(f"the key {quoted(key)} is unknown", f"Did you mean {guess!r}?" if guess else listing)
    located = [(_follow(root, error), error) for error in errors]
    faulty_within = {node.trail[:length] for node, _ in located for length in range(len(node.trail))}
    faulty_within |= {node.trail for node, error in located if not error["type"].endswith(_WRONG_TYPE)}
    for node, error in located:
        if error["type"] == "missing":
            if (node.trail, key := str(error["loc"][-1])) not in suggested:
                within = f" from {_name(node)}" if node.trail else ""
                what = "an entry" if isinstance(node.value, list) else f"the key {key!r}"
                yield node.problem(f"{what} is missing{within}", "Add it.")
        elif error["type"].endswith(_WRONG_TYPE):
            if node.trail not in faulty_within:
                faulty_within.add(node.trail)
                yield _describe(error, node)
        elif error["type"] not in ("extra_forbidden", "unexpected_keyword_argument") and not _is_echo(error):
            yield _describe(error, node)


def _is_echo(error: "ErrorDetails") -> bool:
    """pydantic calls a tuple too short when its entries were there but invalid."""
    return error["type"] == "too_short" and len(error["input"]) >= error["ctx"]["min_length"]


def _describe(error: "ErrorDetails", node: Node) -> Problem:
    if error["type"] in ("value_error", "assertion_error"):
        message, _, remedy = str(error["ctx"]["error"]).partition(". ")
        return node.problem(message, remedy or "Correct it.")
    if error["loc"][-1:] == ("[key]",):
        expected = _EXPECTED.get(error["type"].partition("_")[0], "one of the keys allowed")
        return node.problem(f"{_name(node)} cannot be a key here", f"Give {expected}.")
    found = quoted(node.value) if isinstance(node.value, str) else "empty" if node.is_blank else node.kind
    if error["type"].endswith(_WRONG_TYPE):
        expected = _EXPECTED.get(error["type"].partition("_")[0], "another kind of value")
        remedy = "Write it as text, in quotes." if expected == "text" else f"Give {expected}."
    else:
        rule = error["msg"].partition(" after validation")[0]
        remedy = f"It should{rule.partition(' should')[2]}." if " should" in rule else f"{rule}."
    return node.problem(f"{_name(node)} cannot be {found}", remedy)


def _follow(node: Node, error: "ErrorDetails") -> Node:
    """The value that an error is about. Steps that name a union's member are not in the file."""
    for step in error["loc"]:
        if isinstance(step, int) and step < len(entries := node.entries()):
            node = entries[step]
        elif isinstance(step, str):
            node = node.fields().get(step, node)
    return node


def _name(node: Node) -> str:
    if not node.trail:
        return "the file"
    *outer, last = node.trail
    if isinstance(last, str):
        return quoted(last)
    return f"entry {last + 1}" + (f" of {quoted(outer[-1])}" if outer and isinstance(outer[-1], str) else "")


def _keys_at(model: type["BaseModel"], location: tuple[int | str, ...]) -> list[str]:
    models: list[Any] = [model]
    for step in location:
        fields = [field for inner in models for name, field in _fields(inner).items() if name == step]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return list(dict.fromkeys(name for inner in models for name in _fields(inner)))


def _fields(model: Any) -> dict[str, Any]:
    return {field.alias or name: field for name, field in model.__pydantic_fields__.items()}


def _models_in(annotation: object) -> list[object]:
    if hasattr(annotation, "__pydantic_fields__"):
        return [annotation]
    return [model for argument in get_args(annotation) for model in _models_in(argument)]
