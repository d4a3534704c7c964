"""Tasks in the shape of the native query file."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from deepeval_kit.core.task import Item, Task


def native_file(tasks: Iterable[Task]) -> dict[str, Any]:
    return {"queries": [native_query(task) for task in tasks]}


def native_query(task: Task) -> dict[str, Any]:
    return {"id": task.id, "query": task.query, **task.attributes, "checklist": list(map(native_item, task.checklist))}


def native_item(item: Item) -> dict[str, Any]:
    """Without the fields that are empty."""
    weight = int(item.weight) if item.weight == int(item.weight) else item.weight
    return {name: value for name, value in {**asdict(item), "weight": weight}.items() if value != ""}
