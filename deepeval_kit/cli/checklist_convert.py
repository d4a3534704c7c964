from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from deepeval_kit.cli.terminal import counted, say, say_json, tell


def convert(
    file: Annotated[Path, Argument(metavar="FILE", help="A benchmark's rubrics, or any other query file.")],
    output: Annotated[Path | None, Option("--output", "-o", metavar="OUT", help="Write here instead.")] = None,
    query: Annotated[str | None, Option(metavar="TEXT", help="The query, for a list of requirements.")] = None,
    as_json: Annotated[bool, Option("--json", help="JSON instead of YAML.")] = False,
) -> None:
    """Print a benchmark's rubrics as a native query file."""
    from deepeval_kit.run.convert import convert_checklists

    conversion = convert_checklists(file, query=query, output=output, as_json=as_json)
    for note in conversion.notes:
        tell(note)
    if as_json:
        say_json(conversion.as_json())
    elif output is None:
        say(conversion.as_yaml().removesuffix("\n"))
    if output is not None:
        queries, items = len(conversion.tasks), sum(len(task.checklist) for task in conversion.tasks)
        tell(f"Wrote {queries:,} {'query' if queries == 1 else 'queries'} with {counted(items, 'item')} to {output}.")
