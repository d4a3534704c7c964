import csv
import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

import deepeval_kit
from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import counted, harmless, say, say_json, tell
from deepeval_kit.core.cells import safe_cell
from deepeval_kit.core.score import COLUMNS


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"
    LRB_SUMMARY = "lrb-summary"
    LRB_DETAILED = "lrb-detailed"
    RACE_RAW = "race-raw"
    RACE_RESULT = "race-result"


_FORMATS = (
    "jsonl or csv: the rows. lrb-summary or lrb-detailed: LiveResearchBench's files. "
    "race-raw or race-result: RACE's raw_results.jsonl or race_result.txt."
)


def export(
    db: options.Db = None,
    format_: Annotated[Format, Option("--format", metavar="FORMAT", help=_FORMATS)] = Format.JSONL,
    task: options.Task = None,
    system: options.System = None,
    metric: options.Metric = None,
    rater: options.Rater = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON list instead.")] = False,
) -> None:
    """Print the current score rows, with their evidence."""
    filters = {"task": task, "system": system, "metric": metric, "rater": rater}
    if format_ not in (Format.JSONL, Format.CSV):
        _print_for_peer(format_, db, filters, as_json)
        return
    rows = [score.as_row() for score in deepeval_kit.export(db, **filters)]
    if as_json:
        say_json(rows)
    elif format_ is Format.JSONL:
        for row in rows:
            say_json(row, indent=None)
    else:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(COLUMNS)
        writer.writerows(map(_cell, row.values()) for row in rows)


def _print_for_peer(format_: Format, db: Path | None, filters: dict[str, str | None], as_json: bool) -> None:
    from deepeval_kit.run.export_peers import export_lrb, export_race

    if format_ in (Format.LRB_SUMMARY, Format.LRB_DETAILED):
        files = export_lrb(db, **filters)
        say_json(files.summary if format_ is Format.LRB_SUMMARY else files.detailed)
        return
    race = export_race(db, **filters)
    if failed := sum("error" in line for line in race.raw_results):
        tell(f"Left out of the means, as the judge failed: {counted(failed, 'report')}.")
    if as_json:
        say_json(race.raw_results)
    elif format_ is Format.RACE_RESULT:
        say(race.race_result.removesuffix("\n"))
    else:
        for line in race.raw_results:
            say_json(line, indent=None)


def _cell(value: object) -> object:
    if isinstance(value, dict):
        value = json.dumps(value, ensure_ascii=False)
    return harmless(safe_cell(value)) if isinstance(value, str) else value
