"""The command line. It parses and prints; the jobs themselves are the package's public functions."""

import io
import os
import sys
from typing import Annotated

import typer

import deepeval_kit
from deepeval_kit.cli import (
    agent,
    calibrate,
    checklist,
    citations,
    compare,
    demo,
    explain,
    export,
    label,
    merge,
    probe,
    queries,
    score,
    sources,
    verify,
    view,
)
from deepeval_kit.cli.terminal import Exit, tell
from deepeval_kit.core.errors import DeepevalKitError, InputError

app = typer.Typer(
    help="Score research agents' reports with rubrics and LLM judges, and trace every number to evidence.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # Typer's own tracebacks can show local variables, keys among them.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(demo.demo)
app.command()(score.score)
app.command()(explain.explain)
app.command()(export.export)
app.command()(merge.merge)
app.command()(compare.compare)
app.command()(view.view)
app.command()(citations.citations)
app.command()(verify.verify)
app.add_typer(sources.app, name="sources")
app.command()(label.label)
app.command()(calibrate.calibrate)
app.command()(probe.probe)
app.add_typer(checklist.app, name="checklist")
app.add_typer(queries.app, name="queries")
app.add_typer(agent.app, name="agent")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"deepeval-kit {deepeval_kit.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Redirected output is UTF-8 whatever the locale, since reports come in any language.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        try:
            app(prog_name="deepeval-kit")
        finally:
            sys.stdout.flush()
    except OSError as error:
        # Unwritten output would fail once more as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            tell(f"{error.filename or 'The output could not be written'}: {error.strerror or error}.")
        sys.exit(Exit.BAD_INPUT)
    except InputError as error:
        for problem in error.problems:
            tell(str(problem))
        if len(error.problems) > 1:
            tell(f"{len(error.problems)} problems to mend.")
        sys.exit(Exit.BAD_INPUT)
    except DeepevalKitError as error:
        tell(str(error))
        sys.exit(Exit.BAD_INPUT)
