"""One thing that a query asks for."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["request", "member", "example", "period", "region", "format", "audience", "asker", "limit"]


@dataclass(frozen=True)
class Part:
    """`text` is the item that checks it, and `quote` the query's exact words. Members of one list share a `group`."""

    role: Role
    text: str
    quote: str
    group: str = ""
