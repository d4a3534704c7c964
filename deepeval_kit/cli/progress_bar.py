"""Shows a run's progress on standard error."""

import time
from typing import Self

import typer
from rich import progress
from rich.console import Console

from deepeval_kit.cli.terminal import Exit, tell
from deepeval_kit.run.progress import Progress

_SECONDS_BETWEEN_LINES = 15


class ProgressBar(Progress):
    """A bar on a terminal. In a log, a line now and then."""

    def __init__(self, things: str = "Reports") -> None:
        console = Console(stderr=True)
        columns = (progress.TextColumn("{task.description}"), progress.BarColumn(), progress.MofNCompleteColumn())
        clocks = (progress.TimeElapsedColumn(), progress.TimeRemainingColumn())
        self._bar = progress.Progress(*columns, *clocks, console=console, transient=True, redirect_stdout=False)
        self._live = console.is_terminal
        self._things = things
        self._tasks: dict[str, progress.TaskID] = {}
        self._last_line = time.monotonic()
        self._told: dict[str, float] = {}

    def __enter__(self) -> Self:
        if self._live:
            self._bar.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if self._live:
            self._bar.stop()
        if kind is KeyboardInterrupt:
            tell("Stopped. Everything finished is saved; repeat the command to carry on.")
            raise typer.Exit(Exit.INTERRUPTED)

    def advance(self, done: int, total: int) -> None:
        self._show(f"{self._things} done", done, total)

    def fetched(self, done: int, total: int) -> None:
        self._show("Pages fetched", done, total)

    def checklists(self, done: int, total: int) -> None:
        self._show("Checklists done", done, total)

    def _show(self, label: str, done: int, total: int) -> None:
        if label not in self._tasks:
            self._tasks[label] = self._bar.add_task(label)
        self._bar.update(self._tasks[label], completed=done, total=total)
        if not self._live and (done == total or time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES):
            self._last_line = time.monotonic()
            tell(f"{label}: {done:,} of {total:,}")

    def note(self, message: str) -> None:
        now = time.monotonic()
        if message not in self._told or now - self._told[message] > _SECONDS_BETWEEN_LINES:
            self._told[message] = now
            tell(message)
