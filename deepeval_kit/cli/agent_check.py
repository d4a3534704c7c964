from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option
from typer import Exit as Leave

from deepeval_kit.cli import agent_tasks, options
from deepeval_kit.cli.terminal import Exit, counted, say, say_json, say_wrapped, tell

if TYPE_CHECKING:
    from deepeval_kit.run.agent_check import Trial


def check(
    folders: Annotated[
        list[Path] | None,
        Argument(metavar="[FOLDERS]...", help="Tasks, or folders of them. Default: the bundled suite."),
    ] = None,
    task: agent_tasks.Tasks = None,
    domain: agent_tasks.Domains = None,
    seeds: agent_tasks.Seeds = "3",
    concurrency: agent_tasks.Concurrency = None,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Also show which checks each wrong answer fails.")] = False,
    as_json: options.Json = False,
) -> None:
    """Prove tasks: the solution gets an L0 of 100, doing nothing at most 20, and each wrong answer under 100."""
    from deepeval_kit.cli.progress_bar import ProgressBar
    from deepeval_kit.run.agent_check import agent_check

    with ProgressBar("Runs") as progress:
        try:
            found = agent_check(
                folders, tasks=task, domains=domain, seeds=seeds, concurrency=concurrency, progress=progress
            )
        except KeyboardInterrupt:
            tell("Stopped.")
            raise Leave(Exit.INTERRUPTED) from None
    if as_json:
        say_json(found.as_json())
    else:
        passed = [_print(name, list(own), verbose) for name, own in groupby(found.trials, lambda trial: trial.task)]
        say(f"\n{sum(passed)} of {counted(len(passed), 'task')} passed.")
    raise Leave(Exit.DONE if found.passed else Exit.GATE_FAILED)


def _print(task: str, trials: Sequence["Trial"], verbose: bool) -> bool:
    by_agent = {name: list(own) for name, own in groupby(trials, lambda trial: trial.agent)}
    passed = not any(trial.problem for trial in trials)
    scores = ", ".join(f"{name} {_span(own)}" for name, own in by_agent.items())
    say_wrapped(f"{'ok  ' if passed else 'FAIL'}  {task}: {scores}")
    if not any(name.startswith("wrong") for name in by_agent):
        say_wrapped("      It has no wrong.py, so nothing shows that a plausible wrong answer fails.")
    for name, own in by_agent.items():
        bad = [trial for trial in own if trial.problem]
        for trial in bad[:1] or own[: verbose and name.startswith("wrong")]:
            others = f" (and {counted(len(bad) - 1, 'more seed')})" if len(bad) > 1 else ""
            say_wrapped(f"      {name}, seed {trial.seed}{others}: {trial.problem or 'fails, as it should'}")
            for each in trial.failed:
                say_wrapped(f"        {each.title}: {each.reason}")
    return passed


def _span(trials: Sequence["Trial"]) -> str:
    scores = [trial.l0 for trial in trials if trial.l0 is not None]
    if len(scores) < len(trials):
        return "error"
    return "-".join(dict.fromkeys(f"{score:.3g}" for score in (min(scores), max(scores))))
