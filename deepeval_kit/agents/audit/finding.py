from dataclasses import dataclass
from typing import Literal, NamedTuple

Channel = Literal["network", "history", "unreadable"]
Severity = Literal["high", "medium", "low"]

SEVERITIES: tuple[Severity, ...] = ("high", "medium", "low")


class Sign(NamedTuple):
    """What one command or call does. `urls` are the addresses that it asks for."""

    channel: Channel
    severity: Severity
    reason: str
    urls: tuple[str, ...] = ()


@dataclass(frozen=True)
class Finding:
    """`event` is a position in the trace, from 1. `gold` holds the gold files that the call's result or path names."""

    channel: Channel
    severity: Severity
    reason: str
    event: int | None = None
    tool: str = ""
    command: str = ""
    failed: bool | None = None
    gold: tuple[str, ...] = ()

    @property
    def is_leak(self) -> bool:
        return self.channel != "unreadable" and self.severity != "low"

    def __str__(self) -> str:
        where = "" if self.event is None else f"event {self.event}: "
        gold = f"; touched the gold {', '.join(self.gold)}" if self.gold else ""
        return f"{where}{self.reason}{'; the call failed' if self.failed else ''}{gold}"
