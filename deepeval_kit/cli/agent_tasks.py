import shlex
import sys
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Annotated

from typer import Option

from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import counted, say, say_json, tell

Suite = Annotated[
    list[Path] | None, Option(metavar="FOLDER", help="Your own tasks, in place of the bundled ones. Repeatable.")
]
Tasks = Annotated[list[str] | None, Option(metavar="ID", help="Only these tasks. Takes commas and *. Repeatable.")]
Domains = Annotated[list[str] | None, Option(metavar="NAME", help="Only these domains.")]
Difficulties = Annotated[list[str] | None, Option(metavar="NAME", help="Only these difficulties.")]
Seeds = Annotated[str, Option(metavar="N", help="How many seeds, from 0 up; or the seeds themselves: 1,4 or 5-7.")]
Concurrency = Annotated[int | None, Option(metavar="N", help="Runs at once. Default: one a core, up to 8.")]


def tasks(
    suite: Suite = None,
    task: Tasks = None,
    domain: Domains = None,
    difficulty: Difficulties = None,
    prepare: Annotated[
        tuple[str, Path] | None,
        Option(metavar="ID DIR", help="Make this task's workspace in DIR and print its messages, to run it by hand."),
    ] = None,
    seed: Annotated[int, Option(metavar="N", min=0, help="The seed for --prepare.")] = 0,
    as_json: options.Json = False,
) -> None:
    """List the agent tasks, or make one's workspace."""
    from deepeval_kit.run.agent_tasks import agent_tasks

    if prepare:
        _prepare(*prepare, seed, suite, as_json)
        return
    found = agent_tasks(suite, tasks=task, domains=domain, difficulties=difficulty)
    if as_json:
        keys = ("id", "name", "domain", "difficulty", "description")
        listed = [
            {**{key: getattr(each, key) for key in keys}, "turns": len(each.turns), "folder": str(each.folder)}
            for each in found
        ]
        say_json({"tasks": listed})
        return
    width = max(len(each.id) for each in found)
    for name, group in groupby(found, lambda each: each.domain):
        say(name)
        for each in group:
            turns = f" ({len(each.turns)} turns)" if len(each.turns) > 1 else ""
            say(f"  {each.id:<{width}}  {each.difficulty:<6}  {each.name}{turns}")
    say(f"\n{counted(len(found), 'task')}.")


def _prepare(task: str, folder: Path, seed: int, suite: list[Path] | None, as_json: bool) -> None:
    from deepeval_kit.run.agent_tasks import prepare_task

    with prepare_task(task, folder, seed=seed, suite=suite) as ready:
        messages = ready.messages
        if as_json:
            say_json({"id": ready.task.id, "seed": seed, "workspace": str(ready.workspace), "messages": messages})
        else:
            for number, message in enumerate(messages, 1):
                say(f"--- Turn {number} of {len(messages)} ---\n{message}\n" if len(messages) > 1 else message)
        sys.stdout.flush()
        named = ready.task.id if not suite and task == ready.task.id else str(ready.task.folder)
        scoring = shlex.join(["--task", named, "--seed", str(seed), "--workspace", str(folder)])
        tell(f"\nThe workspace is {folder}. Afterwards: deepeval-kit agent score TRACE {scoring}")
        if url := ready.facts.get("service_url"):
            tell(f"The task's service is at {url} while this command runs. Press Enter to stop it.")
            with suppress(KeyboardInterrupt):
                sys.stdin.readline()
            tell("The service has stopped.")
