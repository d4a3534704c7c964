"""The `agent hooks` job: a recorder in a project's Claude Code settings."""

import shlex
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from deepeval_kit.agents.hooks.project import hook_command, log_folder, place_recorder, take_recorder_away
from deepeval_kit.agents.hooks.settings import EVENTS, RECORDER, HookSettings
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.text import shown

_LOCAL, _SHARED = "settings.local.json", "settings.json"


@dataclass(frozen=True)
class HookStatus:
    """`settings` are the files that name the recorder. `faults` say why it would miss events. Logs are newest first."""

    settings: tuple[Path, ...]
    changed: bool
    faults: tuple[str, ...]
    log_folder: Path
    logs: tuple[Path, ...]

    @property
    def installed(self) -> bool:
        return bool(self.settings)

    def as_json(self) -> dict[str, Any]:
        return {
            "installed": self.installed,
            "changed": self.changed,
            "settings": list(map(shown, self.settings)),
            "faults": list(self.faults),
            "log_folder": shown(self.log_folder),
            "logs": list(map(shown, self.logs)),
        }


def agent_hooks(
    action: Literal["install", "remove", "status"], project: str | PathLike[str] = ".", *, shared: bool = False
) -> HookStatus:
    """The recorder is named in one settings file, or each event would be logged twice. `remove` keeps the logs."""
    folder = Path(project)
    if action not in ("install", "remove", "status"):
        raise InputError(Problem("ACTION", f"{action!r} is unknown", "Write install, remove or status."))
    if not folder.is_dir():
        raise InputError(Problem(shown(folder), "there is no such folder", "Give the project's folder as --project."))
    names = (_SHARED, _LOCAL) if shared else (_LOCAL, _SHARED)
    chosen, other = files = [HookSettings.read(folder / ".claude" / name) for name in names]
    try:
        changed = False
        if action == "install":
            # Settings that a team shares are not taken apart for one member's sake.
            if not shared and other.commands():
                chosen, other, shared = other, chosen, True
            changed = place_recorder(folder)
            changed |= _saved(chosen, chosen.add(hook_command(shared))) | _saved(other, other.remove())
        elif action == "remove":
            changed = _saved(chosen, chosen.remove()) | _saved(other, other.remove())
            take_recorder_away(folder)
    except OSError as error:
        message = f"it cannot be written ({error.strerror})"
        raise InputError(Problem(shown(folder / ".claude"), message, "Check the folder and its permissions.")) from None
    logs = sorted(log_folder(folder).glob("*.jsonl"), key=lambda log: log.lstat().st_mtime, reverse=True)
    naming = tuple(file.path for file in files if file.commands())
    return HookStatus(naming, changed, tuple(_faults(folder, files)) if naming else (), log_folder(folder), tuple(logs))


def _saved(settings: HookSettings, changed: bool) -> bool:
    if changed:
        settings.save()
    return changed


def _faults(project: Path, files: list[HookSettings]) -> Iterator[str]:
    commands = [(event, command) for file in files for event, own in file.commands().items() for command in own]
    again = "Run `deepeval-kit agent hooks install`."
    if not (project / RECORDER).is_file():
        yield f"{RECORDER} is missing. {again}"
    if missing := [event for event in EVENTS if event not in dict(commands)]:
        yield f"These events have no hook: {', '.join(missing)}. {again}"
    for command in dict.fromkeys(command for _, command in commands):
        with suppress(ValueError):
            if not shutil.which(python := shlex.split(command)[0]):
                yield f"{python} cannot be run. {again}"
    yield from (f"{shown(file.path)} sets disableAllHooks." for file in files if file.values.get("disableAllHooks"))
