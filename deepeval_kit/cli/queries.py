import csv
import shlex
import sys
from dataclasses import asdict
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import harmless, say, say_json, say_wrapped, tell
from deepeval_kit.core.cells import safe_cell

if TYPE_CHECKING:
    from deepeval_kit.run.query_sets import QueryExport


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


app = Typer(help="List the bundled query sets, or export queries for an agent to answer.", no_args_is_help=True)


@app.command("list")
def list_(as_json: options.Json = False) -> None:
    """Show the query sets that can be used by name."""
    from deepeval_kit.run.query_sets import list_query_sets

    sets = list_query_sets()
    if as_json:
        say_json({"sets": [{**asdict(each), "path": str(each.path)} for each in sets]})
        return
    for each in sets:
        say(f"{each.name}: {_queries(each.queries)}, {each.items:,} checklist items")
        say_wrapped(f"  {each.description}")
        for label, counts in (("Tasks", each.task_types), ("Domains", each.domains), ("Languages", each.languages)):
            if counts:
                say_wrapped(f"  {label}: {', '.join(f'{name} {count}' for name, count in counts.items())}")
        say(f"  File: {each.path}")
    tell("For an agent to answer: deepeval-kit queries export NAME")


@app.command()
def export(
    name: Annotated[str, Argument(metavar="NAME", help="A bundled set, or a query file.")],
    as_of: Annotated[
        str | None, Option(metavar="DATE", help="The date to fill in. Default: the config file's, or today.")
    ] = None,
    format_: Annotated[Format, Option("--format", help="JSON Lines or CSV.")] = Format.JSONL,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object instead, with the date.")] = False,
) -> None:
    """Print queries for an agent to answer, with dates filled in and without their checklists."""
    from deepeval_kit.run.query_sets import export_queries

    exported = export_queries(name, as_of=as_of)
    if as_json:
        say_json({"as_of": exported.as_of.isoformat(), "queries": [asdict(each) for each in exported.queries]})
        return
    if format_ is Format.JSONL:
        for each in exported.queries:
            say_json(asdict(each), indent=None)
    else:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(["id", "query"])
        writer.writerows([harmless(safe_cell(cell)) for cell in (each.id, each.query)] for each in exported.queries)
    _tell_next_step(name, exported)


def _tell_next_step(name: str, exported: "QueryExport") -> None:
    sys.stdout.flush()
    tell(f"{_queries(len(exported.queries))}, as of {exported.as_of}.")
    tell('Save each report as reports/SYSTEM/ID.md, or all as lines of {"id", "report"} in reports/SYSTEM.jsonl.')
    tell("Then score them with the same date:")
    tell(f"  deepeval-kit score reports --queries {shlex.quote(name)} --as-of {exported.as_of}")


def _queries(number: int) -> str:
    return "1 query" if number == 1 else f"{number:,} queries"
