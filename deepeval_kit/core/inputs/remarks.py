"""What reading has to tell the user."""

from deepeval_kit.core.errors import Problems


class Remarks(Problems):
    """Problems, which stop the run, and notes, which do not. A note that recurs is kept once."""

    def __init__(self) -> None:
        super().__init__()
        self.notes: dict[str, None] = {}

    def note(self, place: str, message: str) -> None:
        self.notes[f"{place}: {message}"] = None


def listing(names: list[str], most: int = 5) -> str:
    """The first few of `names`, and how many more there are."""
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
