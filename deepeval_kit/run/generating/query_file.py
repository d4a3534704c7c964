"""Writes checklists into a native query file, leaving everything else in it as it was."""

import io
import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.util import load_yaml_guess_indent

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import read_text
from deepeval_kit.core.files.names import plain_name
from deepeval_kit.core.inputs import fields, read_queries
from deepeval_kit.core.native import native_file, native_query
from deepeval_kit.core.task import Item, Task
from deepeval_kit.run.generating.filling import RECORD_KEYS
from deepeval_kit.run.generating.headings import with_headings, without_headings

SUFFIXES = (".yaml", ".yml", ".json")
_REMEDY = "Name a new file with --output."


def as_yaml(tasks: Sequence[Task]) -> str:
    return _dumped(native_file(tasks), None)


class QueryFile:
    """Read before anything is spent, so that a file which cannot be updated is refused early."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() not in SUFFIXES:
            raise InputError(
                Problem("--output", f"{path.name} is not a native query file", "End it in .yaml or .json.")
            )
        self.path = path
        self._load()

    def _load(self) -> None:
        text = read_text(self.path) if self.path.exists() else ""
        self.tasks = read_queries(self.path) if text.strip() else ()
        self._indents: tuple[int, int] | None = None
        self._root: Any = {"queries": []}
        try:
            if text.strip() and self._is_json:
                self._root = json.loads(text)
            elif text.strip():
                self._root, indent, offset = load_yaml_guess_indent(text, yaml=_yaml(None))
                self._indents = (indent or 4, offset or 0)
        except (ValueError, YAMLError):
            self._root = None
        entries = _entries_of(self._root)
        if not isinstance(entries, list) or len(entries) != len(self.tasks):
            raise InputError(Problem(str(self.path), "it is not a native query file, so it cannot be updated", _REMEDY))
        self._entries: list[Any] = entries
        self._headings: list[list[str]] = []
        # Queries that share a line, as in JSON's style, have no headings.
        if text.strip() and not self._is_json and not _entries_of(self._root).fa.flow_style():
            text, self._headings = without_headings(text, _starts(self._root))
            self._root = _yaml(None).load(text)
            self._entries = _entries_of(self._root)
        # A comment or a key of their own is a person's work too, though the items' hash cannot see it.
        self.annotated = {
            task.id for task, entry in zip(self.tasks, self._entries, strict=True) if _is_annotated(entry)
        }

    @property
    def _is_json(self) -> bool:
        return self.path.suffix.lower() == ".json"

    def save(self, tasks: Sequence[Task]) -> list[str]:
        """Returns the ids that were left alone because someone edited them while the models were writing."""
        before = {task.id: task for task in self.tasks}
        noted = self.annotated
        self._load()
        now = {task.id: (position, task) for position, task in enumerate(self.tasks)}
        edited = [id_ for id_, (_, task) in now.items() if before.get(id_) != task or id_ in self.annotated - noted]
        for task in tasks:
            if task.id not in now and task.id not in before:
                self._entries.append(native_query(task))
            elif task.id in now and task.id not in edited and task != now[task.id][1]:
                self._update(now[task.id][0], task)
        text = (
            json.dumps(self._root, ensure_ascii=False, indent=2) + "\n"
            if self._is_json
            else _dumped(self._root, self._indents)
        )
        if any(self._headings):
            text = with_headings(text, _starts(_yaml(None).load(text)), self._headings)
        self._replace(text)
        return edited

    def _update(self, position: int, task: Task) -> None:
        new = native_query(task)
        if not isinstance(entry := self._entries[position], dict):
            self._entries[position] = new
            return
        for key in RECORD_KEYS:
            if key in new:
                entry[key] = new[key]
            elif key in entry:
                del entry[key]
        entry[_checklist_key(entry)] = new["checklist"]

    def _replace(self, text: str) -> None:
        """In one step, and only by a file that reads back."""
        target = self.path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.stem}.new{self.path.suffix}")
        try:
            draft.write_text(text, encoding="utf-8")
            read_queries(draft)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _entries_of(root: Any) -> Any:
    return root.get("queries") if isinstance(root, dict) else root


def _starts(root: Any) -> list[int]:
    entries = _entries_of(root)
    return [entries.lc.item(position)[0] for position in range(len(entries))]


def _checklist_key(entry: dict[Any, Any]) -> Any:
    return next((key for key in entry if plain_name(str(key)) in fields.CHECKLIST), "checklist")


def _is_annotated(entry: Any) -> bool:
    items = entry.get(_checklist_key(entry)) if isinstance(entry, dict) else None
    if not items or not isinstance(items, list):
        return False
    has_own_key = any(isinstance(item, dict) and item.keys() - Item.__dataclass_fields__ for item in items)
    bare = json.loads(json.dumps(items, default=str))
    return has_own_key or _dumped(items, None).count("#") > _dumped(bare, None).count("#")


def _yaml(indents: tuple[int, int] | None) -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    sequence, offset = indents or (4, 2)
    yaml.indent(mapping=2, sequence=max(sequence, offset + 2), offset=offset)
    return yaml


def _dumped(root: object, indents: tuple[int, int] | None) -> str:
    stream = io.StringIO()
    _yaml(indents).dump(root, stream)
    return stream.getvalue()
