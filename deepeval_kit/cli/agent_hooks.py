import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import counted, say, say_json


class Action(StrEnum):
    INSTALL = "install"
    REMOVE = "remove"
    UNINSTALL = "uninstall"
    STATUS = "status"


_JOBS: dict[Action, Literal["install", "remove", "status"]] = {
    Action.INSTALL: "install",
    Action.REMOVE: "remove",
    Action.UNINSTALL: "remove",
    Action.STATUS: "status",
}


def hooks(
    action: Annotated[Action, Argument(help="What to do. remove and uninstall are the same, and keep the logs.")],
    project: Annotated[Path, Option(metavar="DIR", help="The folder in which Claude Code runs.")] = Path(),
    shared: Annotated[bool, Option("--shared", help="Use settings.json, not settings.local.json.")] = False,
    as_json: options.Json = False,
) -> None:
    """Record a project's Claude Code sessions as traces."""
    from deepeval_kit.run.agent_hooks import agent_hooks

    status = agent_hooks(_JOBS[action], project, shared=shared)
    if as_json:
        say_json(status.as_json())
        return
    if status.installed:
        word = "Already installed" if action is Action.INSTALL and not status.changed else "Installed"
        say(f"{word} in {' and '.join(map(str, status.settings))}.")
    else:
        say("Removed." if status.changed else f"Not installed in {project.absolute()}.")
    for fault in status.faults:
        say(f"Not recording: {fault}")
    if status.logs:
        say(f"{counted(len(status.logs), 'session log')} in {status.log_folder}. To read the latest:")
        say(f"  deepeval-kit agent trace {shlex.quote(str(status.logs[0]))}")
    elif status.installed and not status.faults:
        say(f"Each new Claude Code session will be logged in {status.log_folder}, which git ignores.")
