import signal
from pathlib import Path
from typing import Annotated, Any, cast

from typer import Exit, Option

from deepeval_kit.cli import agent_tasks, options


def run(
    agent: Annotated[
        list[str] | None,
        Option(
            metavar="[NAME=]AGENT",
            help="oracle, nop, claude-code, codex, opencode, mini-swe-agent, or a command in quotes. A command gets "
            "the message on its input, or as {prompt} or {prompt_file}, and may write a trace to {trace}. Repeatable.",
        ),
    ] = None,
    suite: agent_tasks.Suite = None,
    task: agent_tasks.Tasks = None,
    domain: agent_tasks.Domains = None,
    difficulty: agent_tasks.Difficulties = None,
    seeds: agent_tasks.Seeds = "1",
    model: Annotated[str | None, Option(metavar="NAME", help="For a preset, or for {model} in a command.")] = None,
    timeout: Annotated[
        float | None, Option(metavar="SECONDS", help="For all of a task's turns. Default: the task's own, or 1800.")
    ] = None,
    concurrency: agent_tasks.Concurrency = None,
    keep: Annotated[Path | None, Option(metavar="DIR", help="Keep each run's workspace, output and trace.")] = None,
    isolate: Annotated[bool, Option("--isolate", help="Run the agent and the checks under bubblewrap.")] = False,
    allow: Annotated[
        list[Path] | None, Option(metavar="PATH", help="Let an isolated agent read this. Repeatable.")
    ] = None,
    allow_write: Annotated[
        list[Path] | None, Option(metavar="PATH", help="Let an isolated agent change this. Repeatable.")
    ] = None,
    hide: Annotated[
        list[Path] | None, Option(metavar="PATH", help="Hide this too from an isolated agent. Repeatable.")
    ] = None,
    rubrics: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Your own rule file, or a folder of them. Repeatable.")
    ] = None,
    rerun: Annotated[
        str, Option(metavar="WHICH", help="The stored runs to do again: errors, crashes (and errors), or all.")
    ] = "errors",
    scheduler: options.Scheduler = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Run agents on the task suite and score them. Repeat the command to carry on where it stopped."""
    from deepeval_kit.cli.agent_run_report import report
    from deepeval_kit.cli.progress_bar import ProgressBar
    from deepeval_kit.run.agent_run import agent_run

    # So that a scheduler's stop also clears the workspaces away.
    signal.signal(signal.SIGTERM, _interrupt)
    with ProgressBar("Runs") as progress:
        runs = agent_run(
            agent or (),
            suite=suite,
            tasks=task,
            domains=domain,
            difficulties=difficulty,
            seeds=seeds,
            model=model,
            timeout=timeout,
            concurrency=concurrency,
            keep=keep,
            isolate=isolate,
            allow=allow,
            allow_write=allow_write,
            hide=hide,
            rubrics=rubrics,
            rerun=cast(Any, rerun),
            db=db,
            scheduler=scheduler,
            progress=progress,
        )
    raise Exit(report(runs, keep, as_json))


def _interrupt(*_: object) -> None:
    raise KeyboardInterrupt
