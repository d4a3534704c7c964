"""What people labelled."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LabelledClaim:
    id: str
    claim: str
    source: str
    supported: bool

    @property
    def texts(self) -> dict[str, str]:
        """What was asked, by item."""
        return {self.id: self.claim}


@dataclass(frozen=True)
class LabelledFact:
    """Each vote says whether the summary states the fact. Who cast it is not known."""

    text: str
    votes: tuple[bool, ...]


@dataclass(frozen=True)
class LabelledSummary:
    task: str
    system: str
    text: str
    facts: tuple[LabelledFact, ...]

    @property
    def id(self) -> str:
        return f"{self.task}/{self.system}"

    @property
    def texts(self) -> dict[str, str]:
        """What was asked, by item, in the order of `facts`."""
        return {f"{self.id}/{number}": fact.text for number, fact in enumerate(self.facts, 1)}


Example = LabelledClaim | LabelledSummary


@dataclass(frozen=True)
class Examples:
    """`left_out` counts the publisher's claims that have no source text or no usable label."""

    labelled: tuple[Example, ...]
    left_out: int = 0
