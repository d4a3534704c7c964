from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import say, say_json
from deepeval_kit.core.errors import InputError, Problem


def view(
    table: Annotated[Path | None, Argument(help="A table of results, in place of the database.")] = None,
    db: options.Db = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="The page. Default: beside the input, as .html.")
    ] = None,
    metrics: Annotated[str | None, Option(metavar="A,B", help="Compare only these metrics.")] = None,
    task_column: Annotated[str | None, Option(metavar="NAME", help="The table's column of tasks.")] = None,
    system_column: Annotated[str | None, Option(metavar="NAME", help="The table's column of systems.")] = None,
    keep: Annotated[
        list[str] | None, Option(metavar="COLUMN=VALUE", help="Compare only such rows. Repeatable.")
    ] = None,
    exclusions: Annotated[Path | None, Option(metavar="FILE", help="A ledger of runs to leave out.")] = None,
    as_json: options.Json = False,
) -> None:
    """Write the results and their evidence, of reports or agents' runs, as one HTML file that opens offline."""
    from deepeval_kit.core.result_tables.roles import Layout
    from deepeval_kit.run.view import view as write_page

    is_laid_out = task_column or system_column or keep
    layout = Layout(task=task_column, system=system_column, keep=_kept(keep or [])) if is_laid_out else None
    page = write_page(table, db=db, output=output, metrics=metrics, layout=layout, exclusions=exclusions)
    if as_json:
        say_json(page.as_json())
    else:
        say(f"Wrote {page.path} ({page.size / 1e6:.1f} MB). Open it in a browser.")


def _kept(conditions: list[str]) -> dict[str, list[str]]:
    kept: dict[str, list[str]] = {}
    for condition in conditions:
        column, equals, value = condition.partition("=")
        if not (column and equals):
            raise InputError(Problem("--keep", f"{condition!r} is not COLUMN=VALUE", "Write it like language=go."))
        kept.setdefault(column, []).append(value)
    return kept
