"""The record of one request to a judge."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Prompt:
    """A request in the order sent. `system` and `shared` are the same for every call about a document."""

    system: str
    shared: str
    question: str

    @property
    def text(self) -> str:
        return self.system + self.shared + self.question


@dataclass(frozen=True)
class Usage:
    """Tokens and US dollars. Cached tokens are part of the input; reasoning tokens are part of the output.

    `unpriced` counts the calls whose cost is unknown and so is not in `priced`.
    """

    calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    priced: float = 0.0
    unpriced: int = 0

    @property
    def cost(self) -> float | None:
        """The whole cost, or None if any part of it is unknown."""
        return None if self.unpriced else self.priced

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.calls + other.calls,
            self.input_tokens + other.input_tokens,
            self.cached_tokens + other.cached_tokens,
            self.output_tokens + other.output_tokens,
            self.priced + other.priced,
            self.unpriced + other.unpriced,
        )


@dataclass(frozen=True)
class Call:
    """What was sent and what came back. `problem` says why all or part of the reply was of no use."""

    judge: str
    system: str
    prompt: Prompt
    reply: str
    usage: Usage
    parameters: Mapping[str, Any] = field(default_factory=dict)
    problem: str = ""
