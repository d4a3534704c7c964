"""What reading has to tell the user."""

from collections import Counter
from dataclasses import replace

from deepeval_kit.core.errors import Problems

_REPEATS_SHOWN = 10


class Remarks(Problems):
    """Problems, which stop the run, and notes, which do not. A note that recurs is kept once."""

    def __init__(self) -> None:
        super().__init__()
        self.notes: dict[str, None] = {}

    def note(self, place: str, message: str) -> None:
        self.notes[f"{place}: {message}"] = None

    def raise_any(self) -> None:
        """A fault that recurs on line after line of a file is shown a few times, and then counted."""
        problems = list(dict.fromkeys(self.found))
        totals = Counter((problem.place, problem.message) for problem in problems)
        seen: Counter[tuple[str, str]] = Counter()
        self.found = []
        for problem in problems:
            seen[fault := (problem.place, problem.message)] += 1
            if seen[fault] == _REPEATS_SHOWN and (more := totals[fault] - _REPEATS_SHOWN):
                self.found.append(replace(problem, message=f"{problem.message} (and so on {more} more lines)"))
            elif seen[fault] <= _REPEATS_SHOWN:
                self.found.append(problem)
        super().raise_any()


def listing(names: list[str], most: int = 5) -> str:
    """The first few of `names`, and how many more there are."""
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
