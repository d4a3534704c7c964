"""What a fetch may do, and what it learned beyond its pages."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class FetchSettings:
    """Times are in seconds. A host is a name with its port.

    `allow_hosts` exempts hosts from the guard, as URLs spell them: `wiki.corp`, `127.0.0.1:8000`, `[::1]`.
    `deadline` covers a page's redirects and retries, but not its time in a queue. `max_bytes` holds both before and
    after decompression. `reading_seconds` and `reading_memory` (bytes) bound the extraction of one page; a PDF gets
    three times the seconds.
    """

    allow_hosts: tuple[str, ...] = ()
    wayback: bool = False
    as_of: date | None = None
    wayback_api: str = "https://archive.org/wayback/available"
    connections: int = 64
    connections_per_host: int = 4
    deadline: float = 30.0
    retries: int = 2
    backoff: float = 0.5
    max_redirects: int = 10
    max_bytes: int = 30_000_000
    reading_seconds: float = 20.0
    reading_memory: int = 1_500_000_000


@dataclass(frozen=True)
class FetchOutcome:
    """`network_down`: public hosts were tried and none answered, so their failures say nothing about the links."""

    network_down: bool = False
