"""Tells a wasted second reading of a file from a useful one."""

import posixpath
from dataclasses import dataclass

from deepeval_kit.agents.actions import Action
from deepeval_kit.agents.event import Event
from deepeval_kit.agents.shell.effect import WHOLE


@dataclass(slots=True)
class _Reading:
    """`programs` is how many had run by then. `results` is None once a result is missing or not comparable."""

    programs: int
    call: str
    results: set[int] | None


class Readings:
    """What has been shown of each file since it last changed. `doubtful` means that a repeat may have been missed."""

    def __init__(self) -> None:
        self.doubtful = False
        self._programs = 0
        # By the file's bare name first: a write may spell the path in another way than the read did.
        self._seen: dict[str, dict[tuple[str, str], _Reading]] = {}
        self._of_unknown_part: set[str] = set()
        self._of_known_part: set[str] = set()

    def repeats(self, event: Event, action: Action) -> bool:
        """Take in the next call, and say whether it showed again what had already been shown."""
        if not action.looks_first:
            self._forget(action)
        is_repeat = False
        if not event.failed:
            for path, span in action.shown:
                is_repeat |= self._show(path, span, event)
        if action.looks_first and (action.writes or action.runs):
            self._forget(action)
        return is_repeat

    def _forget(self, action: Action) -> None:
        self._programs += action.runs
        for path in action.written_paths + action.named:
            self._seen.pop(_name(path), None)

    def _show(self, path: str, span: str | None, event: Event) -> bool:
        if not path:
            self.doubtful = True
            return False
        if "./" in path:
            path = posixpath.normpath(path)
        if span != WHOLE:
            (self._of_unknown_part if span is None else self._of_known_part).add(path)
            self.doubtful |= path in self._of_unknown_part and path in self._of_known_part
        parts, part = self._seen.setdefault(_name(path), {}), (path, span or WHOLE)
        result = hash(event.text) if event.text else None
        earlier = parts.get(part)
        if earlier is None:
            parts[part] = _Reading(self._programs, event.target, None if result is None else {result})
            return False
        has_changed = False
        if result is None or earlier.results is None or earlier.call != event.target:
            earlier.results = None
        else:
            has_changed = earlier.programs < self._programs and result not in earlier.results
            earlier.results.add(result)
        earlier.programs = self._programs
        return not has_changed


def _name(path: str) -> str:
    return path.rpartition("/")[2]
