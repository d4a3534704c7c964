"""What is asked of a system, and what it returned."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from deepeval_kit.core.compact import compact_text
from deepeval_kit.core.digest import digest


@dataclass(frozen=True)
class Item:
    """One checklist entry. A negative weight marks a fault: meeting the item subtracts.

    `kind` says where it comes from: `explicit` in the query, `implied` by it, or a `fact` or `pitfall` of a
    reference. `quote` holds the words that it rests on, and `source` names the reference that has them.
    """

    id: str
    text: str
    weight: float = 1.0
    category: str = ""
    kind: str = ""
    quote: str = ""
    source: str = ""

    def __post_init__(self) -> None:
        # A weight of 2 must hash as one of 2.0 does.
        object.__setattr__(self, "weight", float(self.weight))


@dataclass(frozen=True)
class Task:
    """A query with its checklist, which may be empty. `attributes` holds other facts, such as a topic."""

    id: str
    query: str
    checklist: tuple[Item, ...] = ()
    attributes: Mapping[str, str] = field(default_factory=dict)

    @property
    def checklist_hash(self) -> str:
        return digest([(item.id, item.text, item.weight) for item in self.checklist])


@compact_text
@dataclass(frozen=True)
class Attempt:
    """One system's report for a task and seed. `text` has `\\n` line ends; `origin` says where it was read."""

    task: str
    system: str
    text: str
    seed: int = 0
    origin: str = ""
