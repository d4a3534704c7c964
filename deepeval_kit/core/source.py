"""A cited source, as it was when we looked."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Protocol

from deepeval_kit.core.digest import digest

SourceStatus = Literal["ok", "dead", "blocked", "unreadable", "unreachable", "refused", "not_fetched"]
Origin = Literal["web", "wayback", "user"]

REST_UNREAD = "the rest was not read"


@dataclass(frozen=True)
class Snapshot:
    """`url` is the address that was cited, and `final_url` where the text came from.

    `text` is empty unless `status` is `ok`, and `reason` says why. `time` is ISO 8601, in UTC.
    """

    url: str
    status: SourceStatus
    text: str = ""
    title: str = ""
    reason: str = ""
    final_url: str = ""
    time: str = ""
    origin: Origin = "web"

    @cached_property
    def hash(self) -> str:
        return digest(self.text)

    @property
    def is_cut(self) -> bool:
        return self.status == "ok" and REST_UNREAD in self.reason

    def summary(self) -> dict[str, Any]:
        """Everything but the text."""
        names = ("url", "status", "reason", "title", "final_url", "time", "origin")
        about_text = {"hash": self.hash if self.text else None, "characters": len(self.text)}
        return {**{name: getattr(self, name) for name in names}, **about_text}


class Sources(Protocol):
    def snapshot(self, url: str) -> Snapshot:
        """What is known of the page; its status is `not_fetched` if nothing is."""
