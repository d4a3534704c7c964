"""One fault of a checklist."""

from dataclasses import dataclass
from typing import Literal

ComplaintKind = Literal[
    "compound", "vague", "duplicate", "unanswerable", "uncovered", "misquoted",
    "always_passed", "always_failed", "not_separating", "disputed",
]  # fmt: skip


@dataclass(frozen=True)
class Complaint:
    """`item` is an item's id, or empty where the fault is the whole checklist's."""

    task: str
    item: str
    kind: ComplaintKind
    message: str
    remedy: str

    def __str__(self) -> str:
        place = f"query {self.task}, item {self.item}" if self.item else f"query {self.task}"
        return f"{place}: {self.kind.replace('_', ' ')}: {self.message} {self.remedy}"


def quoted(words: str, most: int = 80) -> str:
    words = " ".join(words.split())
    return f'"{words if len(words) <= most else words[: most - 3].rstrip() + "..."}"'
