"""The `checklist convert` job."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.text import shown
from deepeval_kit.core.inputs.queries import query_file, read_query_set
from deepeval_kit.core.inputs.remarks import Remarks
from deepeval_kit.core.native import native_file
from deepeval_kit.core.task import Task
from deepeval_kit.run.presets import preset_notes
from deepeval_kit.run.settings import PathName


@dataclass(frozen=True)
class Conversion:
    """The queries of a file. `notes` tell what was not used, and which preset scores them as their benchmark does."""

    tasks: tuple[Task, ...]
    notes: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        """The native query file."""
        return native_file(self.tasks)

    def as_yaml(self) -> str:
        return yaml.dump(self.as_json(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        """Paragraphs stay readable. A character that could act on a terminal is escaped, in double quotes."""
        is_plain = text.replace("\n", "").isprintable()
        style = '"' if not is_plain else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), style)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_multi_representer(str, _Dumper.represent_text)


def convert_checklists(
    file: PathName, *, query: str | None = None, output: PathName | None = None, as_json: bool = False
) -> Conversion:
    """Read any query file that `score` reads, and write it to `output`, if given, as a native one.

    `query` is for a file that has none. `output` is YAML unless it ends in `.json` or `as_json` is set.
    """
    remarks = Remarks()
    tasks = read_query_set(Path(file), remarks, query).tasks
    remarks.raise_any()
    conversion = Conversion(tasks, (*remarks.notes, *preset_notes(tasks, ())))
    if output is not None:
        _write(conversion, Path(output), query_file(Path(file)), as_json)
    return conversion


def _write(conversion: Conversion, path: Path, original: Path, as_json: bool) -> None:
    if path.suffix.lower() not in ("", ".yaml", ".yml", ".json"):
        raise InputError(Problem(shown(path), "a native query file is YAML or JSON", "End its name in .yaml or .json."))
    is_json = as_json or path.suffix.lower() == ".json"
    text = json.dumps(conversion.as_json(), ensure_ascii=False, indent=2) + "\n" if is_json else conversion.as_yaml()
    try:
        if path.exists() and path.samefile(original):
            raise InputError(Problem(shown(path), "this is the file that is being converted", "Give -o another name."))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(Problem(shown(path), f"it cannot be written: {error.strerror}", "Give -o another.")) from None
