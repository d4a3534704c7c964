"""Failures that the user can mend, each with its place and remedy."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass


class DeepevalKitError(Exception):
    """Base of every error whose message is written for the user."""


@dataclass(frozen=True)
class Problem:
    """One fault in the input. `place` is a file or an option; `line` counts from 1."""

    place: str
    message: str
    remedy: str
    line: int | None = None

    def __str__(self) -> str:
        where = self.place if self.line is None else f"{self.place}:{self.line}"
        return f"{where}: {self.message.rstrip('.')}. {self.remedy}"


class InputError(DeepevalKitError):
    """Bad input, with every problem that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class JudgeError(DeepevalKitError):
    """No call to a judge can succeed, as with a bad key or an exhausted quota."""


class StoreError(DeepevalKitError):
    """The database cannot be opened or written."""


class Problems:
    """Gathers problems, so that the user sees them all at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, place: object, message: str, remedy: str, line: int | None = None) -> None:
        self.found.append(Problem(str(place), message, remedy, line))

    def extend(self, problems: Iterable[Problem]) -> None:
        self.found.extend(problems)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Record an `InputError` raised in the block, and carry on after it."""
        try:
            yield
        except InputError as error:
            self.extend(error.problems)

    def raise_any(self) -> None:
        if self.found:
            raise InputError(*dict.fromkeys(self.found))
