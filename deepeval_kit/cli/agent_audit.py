import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import Exit, counted, say, say_json, tell

if TYPE_CHECKING:
    from deepeval_kit.run.agent_audit import Audit

_LONGEST_COMMAND = 300


def audit(
    traces: Annotated[list[Path] | None, Argument(metavar="TRACES...", help="Trace files, or folders of them.")] = None,
    db: Annotated[
        Path | None, Option(metavar="FILE", help="Audit the runs stored here. Default with no TRACES: deepeval-kit.db.")
    ] = None,
    gold: Annotated[
        list[str] | None,
        Option(metavar="FILES", help="The fix: a patch, a file of paths, a,b or a folder with a file for each task."),
    ] = None,
    allow: Annotated[
        list[str] | None, Option(metavar="WHAT", help="history or network, if the task calls for it. Repeatable.")
    ] = None,
    allow_host: Annotated[list[str] | None, Option(metavar="HOST", help="A host that is no leak. Repeatable.")] = None,
    task: Annotated[str | None, Option(metavar="ID", help="The files' task. With --db, only this task.")] = None,
    system: Annotated[str | None, Option(metavar="NAME", help="The files' system. With --db, only this one.")] = None,
    exclusions: Annotated[
        Path | None, Option("--exclusions", "-o", metavar="FILE", help="Write proposed exclusions to this CSV file.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Find where an agent could have got the answer from the network or from git history. Exits with 3 if so."""
    from deepeval_kit.run.agent_audit import agent_audit

    result = agent_audit(
        traces or (),
        db=db,
        gold=gold,
        allow=allow or (),
        allow_hosts=allow_host or (),
        task=task,
        system=system,
        exclusions=exclusions,
    )
    for note in result.notes:
        tell(note)
    if as_json:
        say_json(result.as_json())
    else:
        for line in [*_findings(result), *_summary(result, exclusions)]:
            say(line)
    if any(run.leaks for run in result.runs):
        raise typer.Exit(Exit.GATE_FAILED)
    raise typer.Exit(Exit.ERROR_ROWS if any(run.is_unreadable for run in result.runs) else Exit.DONE)


def _findings(result: "Audit") -> Iterator[str]:
    for run in result.runs:
        if not run.findings:
            continue
        yield f"{run.origin} (task {run.task}, system {run.system}, seed {run.seed})"
        for finding in run.findings:
            yield f"  {finding.severity:<6}  {finding.channel}, {' '.join(str(finding).split())}"
            if command := " ↵ ".join(line.strip() for line in finding.command.splitlines()):
                more = "..." if len(command) > _LONGEST_COMMAND else ""
                yield f"          {' '.join(finding.tool.split())}: {command[:_LONGEST_COMMAND]}{more}"
        yield ""


def _summary(result: "Audit", exclusions: Path | None) -> Iterator[str]:
    leaking, unreadable = sum(bool(run.leaks) for run in result.runs), sum(run.is_unreadable for run in result.runs)
    gap = f", {unreadable:,} not readable in full" if unreadable else ""
    yield f"{counted(len(result.runs), 'trace')}: {leaking:,} with a leak{gap}."
    if exclusions:
        yield f"Proposed {counted(len(result.proposals()), 'exclusion')}. Keep those that you confirm, then run:"
        yield f"  deepeval-kit compare --exclusions {shlex.quote(str(exclusions))}"
    elif leaking:
        yield "Nothing has been excluded. To write proposals for `compare`, add --exclusions FILE.csv."
