import csv
import json
import sys
from enum import StrEnum
from typing import Annotated

from typer import Option

import deepeval_kit
from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import harmless, say_json
from deepeval_kit.core.cells import safe_cell
from deepeval_kit.core.score import COLUMNS


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


def export(
    db: options.Db = None,
    format_: Annotated[Format, Option("--format", help="JSON Lines or CSV.")] = Format.JSONL,
    task: options.Task = None,
    system: options.System = None,
    metric: options.Metric = None,
    rater: options.Rater = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON list instead.")] = False,
) -> None:
    """Print the current score rows, with their evidence."""
    rows = [score.as_row() for score in deepeval_kit.export(db, task=task, system=system, metric=metric, rater=rater)]
    if as_json:
        say_json(rows)
    elif format_ is Format.JSONL:
        for row in rows:
            say_json(row, indent=None)
    else:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(COLUMNS)
        writer.writerows(map(_cell, row.values()) for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, dict):
        value = json.dumps(value, ensure_ascii=False)
    return harmless(safe_cell(value)) if isinstance(value, str) else value
